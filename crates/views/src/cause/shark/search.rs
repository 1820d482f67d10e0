//! What a program does whose shark hunts, backtracks or scores wrongly.

use teen_shark::model::{Hunt, Key, Rank, Scoring, Undo};

use super::named;
use crate::{Lang, Look, say};

pub(super) fn hunt(slip: Hunt, look: Look) -> String {
    let lang = look.lang;
    match slip {
        Hunt::StopsAtEmpty => say!(
            lang,
            "The shark does not look past an empty cell.",
            "상어가 빈 칸 너머의 물고기는 먹으러 가지 않습니다."
        ),
        Hunt::StopsAtEmptyIn(cell) => say!(
            lang,
            "The shark does not look past {cell} while that is empty.",
            "{cell}이(가) 비어 있으면 상어가 그 너머의 물고기는 먹으러 가지 않습니다."
        ),
        Hunt::LandsOnEmpty => {
            say!(lang, "The shark may stop on an empty cell.", "상어가 빈 칸으로도 이동합니다.")
        }
        Hunt::LandsOnEmptyIn(cell) => say!(
            lang,
            "The shark may stop on {cell} while that is empty.",
            "{cell}이(가) 비어 있어도 상어가 그 칸으로 이동합니다."
        ),
        Hunt::Reach(reach) => say!(
            lang,
            "The shark never goes further than distance {reach}.",
            "상어가 한 번에 {reach}칸까지만 이동합니다."
        ),
        Hunt::SkipsDistance(distance) => say!(
            lang,
            "The shark never eats the fish at distance {distance}.",
            "상어가 {distance}칸 앞의 물고기는 먹지 않습니다."
        ),
        Hunt::Misses(from, to) => say!(
            lang,
            "The shark never goes from {from} to {to}.",
            "상어가 {from}에서 {to}(으)로는 이동하지 않습니다."
        ),
        Hunt::Spares(fish) => say!(
            lang,
            "The shark never goes for fish {fish}.",
            "상어가 {fish}번 물고기는 먹으러 가지 않습니다."
        ),
        Hunt::Only(rank, count) => only(rank, count, lang),
        Hunt::Meals(meals) => say!(
            lang,
            "The search stops after meal {meals}.",
            "상어가 물고기를 {meals}마리 먹으면 탐색을 멈춥니다."
        ),
        Hunt::Remembers(Key::Depth) => say!(
            lang,
            "The search drops a position if one with the same shark's cell and number of meals \
             has scored as much.",
            "상어의 칸과 먹은 마릿수가 같은 상태를 같거나 높은 점수로 본 적이 있으면 탐색하지 \
             않습니다."
        ),
        Hunt::Remembers(Key::DepthAndHeading) => say!(
            lang,
            "The search drops a position if one with the same shark's cell, direction and number \
             of meals has scored as much.",
            "상어의 칸과 방향, 먹은 마릿수가 같은 상태를 같거나 높은 점수로 본 적이 있으면 \
             탐색하지 않습니다."
        ),
        Hunt::Remembers(Key::LivingFish) => say!(
            lang,
            "The search drops a position if it has seen one with the same shark's cell and the \
             same fish left.",
            "상어의 칸과 남은 물고기가 같은 상태를 본 적이 있으면 탐색하지 않습니다."
        ),
        Hunt::KeepsDirection => say!(
            lang,
            "The shark keeps the direction of its first fish for the whole game.",
            "상어가 처음 먹은 물고기의 방향을 끝까지 유지합니다."
        ),
        Hunt::NeverTakes(way) => {
            let way = named(way, look);
            say!(
                lang,
                "The shark does not take {way} from a fish that it eats.",
                "상어가 {way}인 물고기를 먹어도 그 방향을 갖지 않습니다."
            )
        }
        Hunt::EatsWhatItPasses => say!(
            lang,
            "The shark also eats the fish that it passes over.",
            "상어가 지나가는 칸의 물고기까지 먹습니다."
        ),
    }
}

fn only(rank: Rank, count: u8, lang: Lang) -> String {
    let rank = match rank {
        Rank::Nearest => lang.pick("nearest", "가까운"),
        Rank::Farthest => lang.pick("farthest", "먼"),
        Rank::Smallest => lang.pick("smallest", "번호가 작은"),
        Rank::Biggest => lang.pick("biggest", "번호가 큰"),
    };
    match count {
        1 => say!(
            lang,
            "The shark tries only the {rank} fish ahead.",
            "상어가 앞에 있는 물고기 중 가장 {rank} 것만 먹어 봅니다."
        ),
        _ => say!(
            lang,
            "The shark tries only the {count} {rank} fish ahead.",
            "상어가 앞에 있는 물고기 중 가장 {rank} {count}마리만 먹어 봅니다."
        ),
    }
}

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
