//! The rule that each of yut's slips breaks, and where it usually sits in the code.

use dice_yut::Square;
use dice_yut::model::{Place, Slip, Zone};

use crate::Lang;

#[allow(clippy::too_many_lines, reason = "one exhaustive match, so that no slip lacks its words")]
pub(super) fn rule(slip: Slip, lang: Lang) -> &'static str {
    match slip {
        Slip::Points { .. }
        | Slip::PointsShifted { .. }
        | Slip::PointsSwapped(..)
        | Slip::ScoresPassedSquares => lang.pick(
            "A move scores the number on the square where it ends. Finish scores nothing.",
            "이동을 마친 칸에 적힌 수만 점수에 더합니다. 도착 칸은 0점입니다.",
        ),
        Slip::Successor { from: Square::FINISH, .. }
        | Slip::StopsOnForty(_)
        | Slip::FinishRefused { .. }
        | Slip::OvershootRefused
        | Slip::NeverFinishes => lang.pick(
            "A piece that reaches finish stops there, with or without steps to spare.",
            "도착 칸에 닿은 말은 눈이 남았든 딱 맞든 거기서 이동을 마칩니다.",
        ),
        Slip::Shortcut { .. } | Slip::NotBlue(_) | Slip::TurnsWhenPassing(_) => lang.pick(
            "A move takes a shortcut if, and only if, it begins on a blue square: the ring's 10, \
             20 or 30. C30 is not blue.",
            "파란색 칸, 곧 바깥 길의 10, 20, 30에서 이동을 시작할 때만 지름길로 들어가고, 그때는 \
             반드시 들어갑니다. C30은 파란색 칸이 아닙니다.",
        ),
        Slip::Successor { .. }
        | Slip::LeftOut(_)
        | Slip::ShortcutFallsShort(_)
        | Slip::ShortcutOvershoots(_)
        | Slip::Landing { .. } => lang.pick(
            "A piece follows the arrows for exactly as many squares as the roll. `puzzles rules \
             yut` draws the board.",
            "말은 화살표를 따라 주사위 눈만큼 이동합니다. 판은 `puzzles rules yut` 명령으로 볼 수 \
             있습니다.",
        ),
        Slip::Refused { .. }
        | Slip::Frozen(_)
        | Slip::BlockedEndsSearch
        | Slip::FinishedEndsSearch
        | Slip::Pieces(_) => lang.pick(
            "Any of the four pieces may be picked, unless it is on finish or its move would end \
             on another piece.",
            "도착 칸에 있거나 이동을 마칠 칸에 다른 말이 있는 경우만 아니면, 말 4개 중 어느 \
             것이든 고를 수 있습니다.",
        ),
        Slip::FinishedPieceMoves | Slip::FinishedPieceReturns | Slip::FinishedPieceRestarts => lang
            .pick(
                "A piece that has finished may not be picked. Every roll must move another.",
                "도착 칸에 있는 말은 고를 수 없습니다. 매 턴 다른 말을 움직여야 합니다.",
            ),
        Slip::BlocksByNumber
        | Slip::BlocksByIndex { .. }
        | Slip::BlocksByStepsLeft
        | Slip::LookAlike { .. }
        | Slip::Confused { .. }
        | Slip::BlocksItself => lang.pick(
            "Only another piece on the very same square blocks a move. Two different squares \
             carry each of 16, 22, 24, 26, 28 and 30.",
            "바로 그 칸에 다른 말이 있을 때만 막힙니다. 16, 22, 24, 26, 28, 30은 서로 다른 두 \
             칸에 적혀 있습니다.",
        ),
        Slip::Unshared(_) | Slip::Blind { .. } => lang.pick(
            "The routes merge: there is one C25, one C30, one C35 and one 40, and each holds one \
             piece.",
            "길은 합쳐집니다. C25, C30, C35, 40은 어느 길로 오든 같은 칸이고, 말은 하나만 설 수 \
             있습니다.",
        ),
        Slip::HoldsOne(_)
        | Slip::FortyBlocksFinish
        | Slip::BlockedOnTheWay
        | Slip::LastRollUnchecked
        | Slip::NeverBlocks(_) => lang.pick(
            "A move may pass over another piece, but not end on one. Start and finish hold any \
             number.",
            "다른 말을 지나갈 수는 있지만, 다른 말이 있는 칸에서 이동을 마칠 수는 없습니다. 시작 \
             칸과 도착 칸은 예외입니다.",
        ),
        Slip::NeverFreed(_)
        | Slip::NotFreedOnFinishing
        | Slip::FinishedHoldsForty
        | Slip::UndoKeepsMark
        | Slip::UndoLosesMark => lang.pick(
            "A square is blocked for exactly as long as a piece stands on it.",
            "칸은 말이 서 있는 동안에만, 그리고 그동안에는 항상 막혀 있습니다.",
        ),
        Slip::BlockedSkipsTurn(_)
        | Slip::BlockedMovesUnscored
        | Slip::MayPass
        | Slip::DeadEndScores => lang.pick(
            "Each of the ten rolls must move a piece. A blocked piece may not be picked, and \
             there is no passing.",
            "열 번 모두 말을 움직여야 합니다. 막힌 말은 고를 수 없고, 턴을 넘길 수도 없습니다.",
        ),
        Slip::ScoreBits(_) => {
            lang.pick("A score can be as high as 284.", "점수는 284점까지 나올 수 있습니다.")
        }
        Slip::RollsReversed
        | Slip::RollsSorted
        | Slip::RollsSwapped { .. }
        | Slip::RollRepeated { .. }
        | Slip::RollLost { .. } => lang.pick(
            "The ten rolls are played once each, in the order given.",
            "주사위 눈 열 개는 주어진 순서대로 한 번씩 씁니다.",
        ),
    }
}

#[allow(clippy::too_many_lines, reason = "one exhaustive match, so that no slip lacks its words")]
pub(super) fn code(slip: Slip, lang: Lang) -> &'static str {
    match slip {
        Slip::Points { at: Place { square: Square::FINISH, .. }, .. } => lang.pick(
            "See what a move past the end scores: it may be cut back to the route's last square.",
            "길 끝을 넘어간 이동의 점수를 확인하세요. 마지막 칸의 점수를 더하고 있을 수 있습니다.",
        ),
        Slip::Points { .. } => lang.pick(
            "Look at that square's entry in the table of scores.",
            "점수 배열에서 그 칸의 값을 확인하세요.",
        ),
        Slip::PointsShifted { .. } | Slip::PointsSwapped(..) => lang.pick(
            "See that the table of scores lists the squares in the order of the moves, and counts \
             from the same index.",
            "점수 배열의 순서와 시작 인덱스가 이동 배열과 같은지 확인하세요.",
        ),
        Slip::StopsOnForty(_) => lang.pick(
            "See whether a move past the end of a route is cut back to its last square. The last \
             must be finish, not 40.",
            "경로의 끝을 넘어가는 이동을 마지막 칸에 맞추고 있다면, 마지막 칸은 40이 아니라 도착 \
             칸이어야 합니다.",
        ),
        Slip::LastRollUnchecked => lang.pick(
            "See that the last roll goes through the same check for another piece as the others, \
             before its score is recorded.",
            "마지막 턴에도 점수를 기록하기 전에 다른 말이 있는지 똑같이 검사하는지 확인하세요.",
        ),
        Slip::ScoresPassedSquares => lang.pick(
            "Add the score after the loop of steps, not inside it.",
            "점수는 한 칸씩 가는 반복문 안이 아니라, 반복문이 끝난 뒤에 더하세요.",
        ),
        Slip::Successor { .. } | Slip::LeftOut(_) | Slip::Landing { .. } | Slip::Refused { .. } => lang.pick(
            "Look at that square's entry in the table of moves, or in its route's list.",
            "이동 배열이나 경로 배열에서 그 칸에 해당하는 값을 확인하세요.",
        ),
        Slip::Shortcut { .. } | Slip::NotBlue(_) => lang.pick(
            "Look at where each shortcut begins. The test for a blue square must look at which \
             square it is, not at its score.",
            "지름길마다 첫 칸을 확인하세요. 파란색 칸인지는 점수가 아니라 어느 칸인지로 판단해야 \
             합니다.",
        ),
        Slip::TurnsWhenPassing(_) => lang.pick(
            "Test for a blue square once, before the first step, and not inside the loop of \
             steps.",
            "파란색 칸인지는 한 칸씩 가는 반복문 안이 아니라, 출발하기 전에 한 번만 검사하세요.",
        ),
        Slip::ShortcutFallsShort(_) | Slip::ShortcutOvershoots(_) => lang.pick(
            "Entering the shortcut is the move's first step. See that it is counted exactly once.",
            "지름길로 들어가는 것이 첫 한 칸입니다. 그 한 칸을 정확히 한 번 세는지 확인하세요.",
        ),
        Slip::Frozen(_) => lang.pick(
            "See whether the test for a finished piece is true on that square: look for >= where \
             > belongs.",
            "그 칸의 말을 도착한 말로 판단하지 않는지 확인하세요. >를 쓸 자리에 >=를 썼을 수 \
             있습니다.",
        ),
        Slip::FinishedPieceMoves | Slip::FinishedPieceReturns | Slip::FinishedPieceRestarts => lang.pick(
            "The loop over pieces must skip one that is on finish. Test for that before moving \
             it.",
            "말을 고르는 반복문에서 도착 칸의 말은 건너뛰어야 합니다. 움직이기 전에 검사하세요.",
        ),
        Slip::FinishRefused { .. } | Slip::OvershootRefused | Slip::NeverFinishes => lang.pick(
            "Look at the comparison with the route's length: a move to its end or beyond \
             finishes, and is not out of range.",
            "경로 길이와 비교하는 부분을 확인하세요. 끝에 닿거나 넘어가는 이동은 범위 밖이 아니라 \
             도착입니다.",
        ),
        Slip::BlocksByNumber | Slip::BlocksByIndex { .. } | Slip::BlocksByStepsLeft | Slip::LookAlike { .. } | Slip::Confused { .. } | Slip::BlocksItself => lang.pick(
            "See whether the check for another piece compares scores or indices. Give each square \
             one id, and compare those.",
            "다른 말이 있는지 검사할 때 점수나 인덱스만 비교하지 않는지 보세요. 칸마다 고유한 \
             번호를 붙여서 비교하세요.",
        ),
        Slip::HoldsOne(_) | Slip::FortyBlocksFinish | Slip::FinishedHoldsForty => lang.pick(
            "Leave start and finish out of the check for another piece, and give finish an id of \
             its own.",
            "다른 말이 있는지 검사할 때 시작 칸과 도착 칸은 빼고, 도착 칸에는 따로 번호를 주세요.",
        ),
        Slip::BlockedOnTheWay => lang.pick(
            "Check for another piece after the loop of steps, not inside it.",
            "다른 말이 있는지는 한 칸씩 가는 반복문이 끝난 뒤에 검사하세요.",
        ),
        Slip::NeverBlocks(Zone::Blue) => lang.pick(
            "A piece on a blue square may be stored as the start of its shortcut. Change its \
             route before the check for another piece.",
            "파란색 칸의 말을 지름길의 첫 위치로 바꿔 저장한다면, 바꾼 뒤에 다른 말이 있는지 \
             검사하세요.",
        ),
        Slip::NeverBlocks(_) => lang.pick(
            "See that the check for another piece covers every numbered square, and that squares \
             are marked before recursing.",
            "숫자가 적힌 모든 칸에서 다른 말이 있는지 검사하는지, 재귀 호출 전에 칸을 표시하는지 \
             확인하세요.",
        ),
        Slip::Unshared(_) | Slip::Blind { .. } => lang.pick(
            "See whether the check for another piece compares (route, index) pairs. Give each \
             square one id, whichever route reaches it.",
            "다른 말이 있는지 검사할 때 (경로, 인덱스)를 비교하지 않는지 보세요. 어느 길로 오든 \
             같은 칸에는 같은 번호를 붙이세요.",
        ),
        Slip::NeverFreed(_) | Slip::NotFreedOnFinishing | Slip::UndoKeepsMark | Slip::UndoLosesMark => lang.pick(
            "Before recursing, clear the old square's mark and set the new one's. Afterwards undo \
             both, in every branch.",
            "어느 경우든 재귀 호출 전에 떠난 칸의 표시를 지우고 새 칸을 표시한 뒤, 돌아와서 둘 다 \
             되돌리세요.",
        ),
        Slip::BlockedSkipsTurn(_) | Slip::BlockedMovesUnscored | Slip::MayPass | Slip::DeadEndScores => lang.pick(
            "When a piece cannot move, drop that choice: neither go on to the next roll nor \
             record the score.",
            "말이 움직일 수 없으면 그 선택은 버리세요. 다음 눈으로 넘어가거나 점수를 기록하면 안 \
             됩니다.",
        ),
        Slip::BlockedEndsSearch | Slip::FinishedEndsSearch => lang.pick(
            "In the loop over pieces, one that cannot move needs continue, not return or break.",
            "말을 고르는 반복문에서 움직일 수 없는 말은 return이나 break가 아니라 continue로 \
             넘겨야 합니다.",
        ),
        Slip::Pieces(_) => lang.pick(
            "Look at the bounds of the loop over pieces, and at any rule that skips a piece.",
            "말을 고르는 반복문의 범위와, 말을 건너뛰는 조건을 확인하세요.",
        ),
        Slip::ScoreBits(_) => lang.pick(
            "Look at the type of the score.",
            "점수의 자료형을 확인하세요.",
        ),
        Slip::RollsReversed | Slip::RollsSorted | Slip::RollsSwapped { .. } | Slip::RollRepeated { .. } | Slip::RollLost { .. } => lang.pick(
            "Look at how the rolls are read, at the index of the current one, and at the depth \
             where the search ends.",
            "주사위 눈을 읽는 부분, 현재 눈의 인덱스, 탐색을 끝내는 깊이를 확인하세요.",
        ),
    }
}
