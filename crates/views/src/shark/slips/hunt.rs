//! What a program does whose shark hunts wrongly.

use teen_shark::model::{Hunt, Key, Rank};

use super::named;
use crate::{Lang, Look, say};

pub(super) fn habit(slip: Hunt, look: Look) -> String {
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
