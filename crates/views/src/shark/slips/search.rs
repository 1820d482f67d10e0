//! What a program does that backtracks or scores wrongly.

use teen_shark::model::{Scoring, Undo};

use crate::{Lang, say};

pub(super) fn undo(slip: Undo, lang: Lang) -> String {
    match slip {
        Undo::Everything => say!(
            lang,
            "A later branch starts from the board that an earlier branch left: nothing is \
             restored.",
            "백트래킹할 때 판을 되돌리지 않아서, 앞 분기가 남긴 판에서 다음 분기를 시작합니다."
        ),
        Undo::Round => say!(
            lang,
            "A later branch starts from the board after an earlier branch's first meal and round.",
            "앞 분기에서 물고기를 한 번 먹고 물고기들이 이동한 판에서 다음 분기를 시작합니다."
        ),
        Undo::Swims => say!(
            lang,
            "Backtracking puts the eaten fish back, but leaves the others where an earlier branch \
             moved them.",
            "백트래킹할 때 먹은 물고기만 되살리고, 앞 분기에서 이동한 물고기들은 되돌리지 \
             않습니다."
        ),
        Undo::OneBackup | Undo::OneBackupOfRound => say!(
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
            "Backtracking restores the table of fish but not the board, so a later branch starts \
             from an earlier branch's board.",
            "백트래킹할 때 물고기 정보만 되돌리고 판은 되돌리지 않아서, 앞 분기의 판에서 다음 \
             분기를 시작합니다."
        ),
        Undo::Records => say!(
            lang,
            "Backtracking restores the board, but not the table of fish.",
            "백트래킹할 때 판만 되돌리고 물고기 정보는 되돌리지 않습니다."
        ),
        Undo::Directions => say!(
            lang,
            "Backtracking restores the fish's cells, but not their directions.",
            "백트래킹할 때 물고기의 위치만 되돌리고 방향은 되돌리지 않습니다."
        ),
        Undo::Positions => say!(
            lang,
            "Backtracking restores the board, but not the fish's recorded positions.",
            "백트래킹할 때 판은 되돌리지만 물고기의 위치 기록은 되돌리지 않습니다."
        ),
        Undo::Eaten => say!(
            lang,
            "A fish that an earlier branch ate is still marked as eaten in later ones.",
            "앞 분기에서 먹은 물고기가 다음 분기에서도 먹힌 것으로 표시되어 있습니다."
        ),
        Undo::DirectionsAndEaten => say!(
            lang,
            "Backtracking restores the fish's cells, but neither their directions nor which were \
             eaten.",
            "백트래킹할 때 물고기의 위치만 되돌리고, 방향과 먹혔는지 여부는 되돌리지 않습니다."
        ),
        Undo::Shark => say!(
            lang,
            "Backtracking does not restore the shark's cell and direction.",
            "백트래킹할 때 상어의 위치와 방향을 되돌리지 않습니다."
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
        Scoring::AtMost(most) => {
            say!(lang, "A score above {most} is lost.", "{most}점을 넘는 점수는 기록되지 않습니다.")
        }
    }
}
