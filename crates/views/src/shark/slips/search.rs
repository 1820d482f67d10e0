//! What a program does that backtracks or scores wrongly.

use teen_shark::model::{Scoring, Undo};

use crate::{Lang, say};

/// Beside a second slip less may be restored, so each says only what is not.
#[allow(clippy::too_many_lines, reason = "one exhaustive match, so that no slip lacks its words")]
pub(super) fn undo(slip: Undo, lang: Lang) -> String {
    match slip {
        Undo::Everything => say!(
            lang,
            "A later branch starts from the board that an earlier branch left: nothing is \
             restored.",
            "백트래킹할 때 보드를 되돌리지 않아서, 앞 분기가 남긴 보드에서 다음 분기를 시작합니다."
        ),
        Undo::Round => say!(
            lang,
            "A later branch starts from the board after an earlier branch's first meal and round.",
            "앞 분기에서 물고기를 한 번 먹고 물고기들이 이동한 보드에서 다음 분기를 시작합니다."
        ),
        Undo::Swims => say!(
            lang,
            "Backtracking puts the eaten fish back, but leaves the others where an earlier branch \
             moved them.",
            "백트래킹할 때 먹은 물고기만 되살리고, 앞 분기에서 이동한 물고기들은 되돌리지 \
             않습니다."
        ),
        Undo::SwimsAndMealsDirection => say!(
            lang,
            "Backtracking puts the eaten fish's number back, but not its direction, and leaves \
             the others where an earlier branch moved them.",
            "백트래킹할 때 먹은 물고기의 번호만 되돌리고, 그 물고기의 방향과 앞 분기에서 이동한 \
             물고기들은 되돌리지 않습니다."
        ),
        Undo::BackupSpoilt => say!(
            lang,
            "The third branch starts from a board that the second has changed, as if the backup \
             were put back without being copied.",
            "두 번째 분기가 바꿔 놓은 보드에서 세 번째 분기를 시작합니다. 백업을 복사하지 않고 \
             그대로 대입해서 되돌리는 것과 같습니다."
        ),
        Undo::OneBackup | Undo::OneBackupOfRound | Undo::OneBackupAfterRound => say!(
            lang,
            "Backtracking restores the board of a deeper call, as if one backup served all \
             depths.",
            "백트래킹할 때 더 깊은 호출의 판으로 되돌립니다. 모든 깊이가 백업 하나를 같이 쓰는 \
             것과 같습니다."
        ),
        Undo::Meal => say!(
            lang,
            "The fish that an earlier branch went for is still eaten in the next.",
            "앞 분기에서 먹은 물고기가 다음 분기에서도 먹힌 채로 남습니다."
        ),
        Undo::Grid => say!(
            lang,
            "Backtracking does not restore the board of numbers, so a later branch starts from an \
             earlier branch's board.",
            "백트래킹할 때 번호가 적힌 보드를 되돌리지 않아서, 앞 분기의 보드에서 다음 분기를 \
             시작합니다."
        ),
        Undo::GridButMeal => say!(
            lang,
            "All branches share the board of numbers: backtracking puts only the eaten fish back \
             on it, so it no longer agrees with the table of fish.",
            "번호가 적힌 보드를 모든 분기가 같이 씁니다. 백트래킹할 때 보드에는 먹은 물고기만 되돌려 \
             놓아서, 보드와 물고기 정보가 어긋납니다."
        ),
        Undo::AllButEaten => say!(
            lang,
            "Backtracking marks the eaten fish as alive again, but the board and the fish's \
             positions and directions stay as a deeper call left them.",
            "백트래킹할 때 먹힌 표시만 지우고, 보드와 물고기의 위치, 방향은 더 깊은 호출이 남긴 \
             그대로입니다."
        ),
        Undo::Records => say!(
            lang,
            "Backtracking does not restore the table of fish.",
            "백트래킹할 때 물고기 정보를 되돌리지 않습니다."
        ),
        Undo::RecordsButEaten => say!(
            lang,
            "Backtracking does not restore the positions and directions in the table of fish.",
            "백트래킹할 때 물고기 정보의 위치와 방향을 되돌리지 않습니다."
        ),
        Undo::LastRecord => say!(
            lang,
            "Backtracking does not restore fish 16's entry in the table of fish.",
            "백트래킹할 때 16번 물고기의 정보를 되돌리지 않습니다."
        ),
        Undo::Directions => say!(
            lang,
            "Backtracking does not restore the fish's directions.",
            "백트래킹할 때 물고기의 방향을 되돌리지 않습니다."
        ),
        Undo::Positions => say!(
            lang,
            "Backtracking does not restore the fish's recorded positions.",
            "백트래킹할 때 물고기의 위치 기록을 되돌리지 않습니다."
        ),
        Undo::Eaten => say!(
            lang,
            "A fish that an earlier branch ate is still marked as eaten in later ones.",
            "앞 분기에서 먹은 물고기가 다음 분기에서도 먹힌 것으로 표시되어 있습니다."
        ),
        Undo::DirectionsAndEaten => say!(
            lang,
            "Backtracking restores neither the fish's directions nor which were eaten.",
            "백트래킹할 때 물고기의 방향과 먹혔는지 여부를 되돌리지 않습니다."
        ),
        Undo::Shark => say!(
            lang,
            "Backtracking does not restore the shark's cell and direction.",
            "백트래킹할 때 상어의 위치와 방향을 되돌리지 않습니다."
        ),
        Undo::SharkCell => say!(
            lang,
            "Backtracking does not restore the shark's cell.",
            "백트래킹할 때 상어의 위치를 되돌리지 않습니다."
        ),
        Undo::Jump => say!(
            lang,
            "After trying one fish, the shark measures its next move from that fish's cell.",
            "상어가 한 물고기를 먹어 본 뒤, 다음 후보까지의 거리를 그 물고기의 칸에서부터 잽니다."
        ),
        Undo::Heading => say!(
            lang,
            "After trying one fish, the shark looks for the next in that fish's direction.",
            "상어가 한 물고기를 먹어 본 뒤, 다음 후보를 그 물고기의 방향에서 찾습니다."
        ),
        Undo::Score => say!(
            lang,
            "Backtracking does not restore the score, so the branches add up.",
            "백트래킹할 때 점수를 되돌리지 않아서 모든 분기의 점수가 쌓입니다."
        ),
        Undo::Points => say!(
            lang,
            "The fish that an earlier branch went for still counts in the next one's score.",
            "앞 분기에서 먹은 물고기의 번호가 다음 분기의 점수에도 더해져 있습니다."
        ),
    }
}

pub(super) fn scoring(slip: Scoring, lang: Lang) -> String {
    match slip {
        Scoring::OneMore(fish) => {
            let points = fish.number() + 1;
            say!(
                lang,
                "Your fish {fish} scores {points}.",
                "{fish}번 물고기를 {points}점으로 계산합니다."
            )
        }
        Scoring::OneLess => say!(
            lang,
            "Every fish scores one less than its number.",
            "모든 물고기를 번호보다 1점 적게 계산합니다."
        ),
        Scoring::FirstOmitted => say!(
            lang,
            "The first fish is left out of the sum.",
            "처음 먹은 물고기를 합에 넣지 않습니다."
        ),
        Scoring::FirstTwice => {
            say!(lang, "The first fish counts twice.", "처음 먹은 물고기를 두 번 더합니다.")
        }
        Scoring::NotSummed => say!(
            lang,
            "The meals are not added up: the answer is the biggest single fish eaten.",
            "먹은 물고기의 번호를 합하지 않고, 그중 가장 큰 번호 하나를 답으로 냅니다."
        ),
        Scoring::LastOmitted => say!(
            lang,
            "The last fish is left out of the sum.",
            "마지막에 먹은 물고기를 합에 넣지 않습니다."
        ),
        Scoring::OnlyAtWall => say!(
            lang,
            "A score counts only where the shark's line leaves the sea within three cells.",
            "상어 앞의 세 칸 중에 공간 밖이 있을 때만 점수를 기록합니다."
        ),
        Scoring::OnlyFacingWall => say!(
            lang,
            "A score counts only where the shark's very next cell is outside the sea, so a game \
             that ends with only empty cells ahead is lost.",
            "상어의 바로 앞 칸이 공간 밖일 때만 점수를 기록해서, 앞에 빈 칸만 남아 끝나는 게임을 \
             놓칩니다."
        ),
        Scoring::AtMost(most) => {
            say!(lang, "A score above {most} is lost.", "{most}점을 넘는 점수는 기록되지 않습니다.")
        }
    }
}
