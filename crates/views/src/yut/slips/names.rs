//! Names for parts of the board. In Korean, those of squares all end in 칸 and of routes in 길.

use dice_yut::Square;
use dice_yut::model::{Place, Route, Zone};

use crate::yut::words;
use crate::{Lang, say};

/// `square 36`, `square L19` or `finish`.
pub(super) fn square(square: Square, lang: Lang) -> String {
    match square {
        Square::START | Square::FINISH => words::place(square, lang).to_owned(),
        _ if square.name().starts_with(char::is_numeric) => {
            say!(lang, "square {square}", "{square}번 칸")
        }
        _ => say!(lang, "square {square}", "{square} 칸"),
    }
}

pub(super) fn place(place: Place, lang: Lang) -> String {
    let (square, by) = (square(place.square, lang), route(place.route, lang));
    match place.route {
        Some(_) => say!(lang, "{square} (by {by})", "{by}로 온 {square}"),
        None => square,
    }
}

/// This one, or any.
pub(super) fn blue_square(blue: Option<Square>, lang: Lang) -> String {
    blue.map_or_else(|| zone(Zone::Blue, lang), |blue| square(blue, lang))
}

pub(super) fn route(route: Option<Route>, lang: Lang) -> &'static str {
    match route {
        Some(Route::Rim) => lang.pick("the ring", "바깥 길"),
        Some(Route::From10) => lang.pick("the shortcut from 10", "10의 지름길"),
        Some(Route::From20) => lang.pick("the shortcut from 20", "20의 지름길"),
        Some(Route::From30) => lang.pick("the shortcut from 30", "30의 지름길"),
        None => lang.pick("any other route", "그 밖의 길"),
    }
}

pub(super) fn zone(zone: Zone, lang: Lang) -> String {
    match zone {
        Zone::Everywhere => say!(lang, "any numbered square", "숫자가 적힌 칸"),
        Zone::Blue => say!(lang, "a blue square", "파란색 칸"),
        Zone::Plain => say!(lang, "any square that is not blue", "파란색이 아닌 칸"),
        Zone::Rim => say!(lang, "a square of the ring from 2 to 38", "바깥 길의 2~38번 칸"),
        Zone::PlainRim => say!(
            lang,
            "a square of the ring from 2 to 38 that is not blue",
            "바깥 길의 2~38번 중 파란색이 아닌 칸"
        ),
        Zone::Lanes => say!(lang, "a square of the lanes L, B and R", "지름길 L, B, R의 칸"),
        Zone::Centre => say!(lang, "C25, C30 or C35", "C25, C30, C35 칸"),
        Zone::HomeStretch => say!(lang, "C25, C30, C35 or 40", "C25, C30, C35, 40번 칸"),
        Zone::BeforeMerging => {
            say!(lang, "any square before the routes merge", "길이 합쳐지기 전의 칸")
        }
        Zone::At(at) => place(at, lang),
    }
}
