//! The rule that each of the shark's slips breaks.

use teen_shark::model::{Hunt, Scoring, Slip, Table};

use crate::Lang;

pub(super) fn of(slip: Slip, lang: Lang) -> &'static str {
    match slip {
        Slip::Table(_, Table::LosesTopAndLeft | Table::LosesBottomAndRight | Table::Wraps) => lang
            .pick(
                "The sea is rows 0 to 3 and columns 0 to 3, and nothing leaves it.",
                "공간은 0~3행, 0~3열이고, 그 밖으로는 나갈 수 없습니다.",
            ),
        Slip::Table(..) => lang.pick(
            "Directions 1 to 8 are up, up-left, left, down-left, down, down-right, right and \
             up-right.",
            "1번부터 8번 방향은 차례로 위, 왼쪽 위, 왼쪽, 왼쪽 아래, 아래, 오른쪽 아래, 오른쪽, \
             오른쪽 위입니다.",
        ),
        Slip::Turn(_) => lang.pick(
            "A fish looks ahead first. While it is blocked it turns counter-clockwise: to the \
             next number, and from 8 to 1.",
            "물고기는 먼저 앞을 보고, 막혀 있으면 갈 수 있을 때까지 반시계 방향으로 45도씩 \
             회전합니다. 8번 다음은 1번 방향입니다.",
        ),
        Slip::Block(_) => lang.pick(
            "A fish is blocked by the edge and by the cell that the shark is in now, and by \
             nothing else.",
            "물고기는 공간 밖과 상어가 지금 있는 칸으로는 갈 수 없고, 그 밖의 칸으로는 모두 갈 수 \
             있습니다.",
        ),
        Slip::Order(_) => lang.pick(
            "After every meal each living fish moves once, lowest number first, from wherever it \
             is by then.",
            "상어가 먹을 때마다 살아 있는 물고기가 번호가 작은 것부터, 그때 있는 칸에서 한 번씩 \
             이동합니다.",
        ),
        Slip::Swap(..) => lang.pick(
            "A fish trades places with the fish or the empty cell ahead. It keeps the direction \
             that it leaves in, and the other fish keeps its own.",
            "물고기는 앞의 물고기나 빈 칸과 자리를 바꿉니다. 이동한 물고기는 이동한 방향을, \
             상대는 원래 방향을 유지합니다.",
        ),
        Slip::Hunt(Hunt::Only(..) | Hunt::Meals(_) | Hunt::Remembers(_)) => lang.pick(
            "Any choice of prey may lead to the best total, so each must be searched to the end.",
            "어느 물고기를 먹는 쪽이 최선일지 알 수 없으므로, 모든 선택을 끝까지 탐색해야 합니다.",
        ),
        Slip::Hunt(_) => lang.pick(
            "The shark goes to any cell 1 to 3 ahead that holds a fish, over fish and empty cells \
             alike. It eats that fish alone, and takes its direction.",
            "상어는 1~3칸 앞의 물고기가 있는 칸으로만 이동하고, 중간의 물고기나 빈 칸은 \
             지나칩니다. 도착한 칸의 물고기만 먹고 그 방향을 갖습니다.",
        ),
        Slip::Undo(..) => lang.pick(
            "Each choice of prey starts from the same fish, directions, shark and score.",
            "어느 물고기를 먹어 보든 물고기의 위치와 방향, 상어, 점수가 똑같은 상태에서 시작해야 \
             합니다.",
        ),
        Slip::Scoring(Scoring::OnlyAtWall) => lang.pick(
            "The game also ends when all three cells ahead are in the sea but empty.",
            "상어 앞의 세 칸이 모두 공간 안의 빈 칸일 때도 게임이 끝납니다.",
        ),
        Slip::Scoring(Scoring::OnlyFacingWall) => lang.pick(
            "The game also ends when the cells ahead of the shark are all empty.",
            "상어 앞의 칸이 모두 빈 칸일 때도 게임이 끝납니다.",
        ),
        Slip::Scoring(_) => lang.pick(
            "The score is the sum of the numbers of all eaten fish, each once, from the first to \
             the last.",
            "점수는 처음부터 마지막까지 먹은 물고기의 번호를 한 번씩 더한 값입니다.",
        ),
    }
}
