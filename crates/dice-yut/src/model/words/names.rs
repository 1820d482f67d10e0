//! Names for parts of the board. In Korean, a square's is read as ending in 칸, and a route's in 경로.

use std::fmt::Display;

use slip_core::{Text, text};

use crate::Square;
use crate::model::{Origin, Place, Route, Zone};

/// `square 36`, `square L19` or `finish`.
pub fn square(square: Square) -> Text {
    let points = square.points();
    match square {
        Square::START => text!("start", "시작 칸"),
        Square::FINISH => text!("finish", "도착 칸"),
        _ if square.name().starts_with(char::is_numeric) => {
            text!("square {square}", "{points}점 칸")
        }
        _ => text!("square {square}", "{points}점 칸({square})"),
    }
}

pub(super) fn place(place: Place) -> Text {
    let at = square(place.square);
    match place.route {
        Some(_) => text!("{at} (by {by})", "{by}의 {at}", at = at, by = route(place.route)),
        None => at,
    }
}

/// This one, or any.
pub(super) fn blue(blue: Option<Square>) -> Text {
    blue.map_or_else(|| zone(Zone::Blue), square)
}

pub(super) fn route(route: Option<Route>) -> Text {
    match route {
        Some(Route::Rim) => text!("the ring", "바깥 경로"),
        Some(Route::From10) => text!("the shortcut from 10", "10 지름길 경로"),
        Some(Route::From20) => text!("the shortcut from 20", "20 지름길 경로"),
        Some(Route::From30) => text!("the shortcut from 30", "30 지름길 경로"),
        None => text!("another route", "다른 경로"),
    }
}

pub(super) fn zone(zone: Zone) -> Text {
    match zone {
        Zone::Everywhere => text!("a numbered square", "숫자가 적힌 칸"),
        Zone::Blue => text!("a blue square", "파란색 칸"),
        Zone::Plain => text!("a square that is not blue", "파란색이 아닌 칸"),
        Zone::Rim => text!("a square of the ring before 40", "바깥 경로의 2~38점 칸"),
        Zone::PlainRim => {
            text!("a plain square of the ring before 40", "바깥 경로의 파란색이 아닌 2~38점 칸")
        }
        Zone::Lanes => text!("a square of a shortcut before C25", "25점 칸 전의 지름길 칸"),
        Zone::Centre => text!("C25, C30 or C35", "가운데 25, 30, 35점 칸"),
        Zone::HomeStretch => text!("C25, C30, C35 or 40", "가운데 25, 30, 35점 칸이나 40점 칸"),
        Zone::BeforeMerging => text!("a square before the routes merge", "경로가 합쳐지기 전의 칸"),
        Zone::At(at) => place(at),
    }
}

pub(super) fn origin(origin: Origin) -> Text {
    match origin {
        Origin::Start => square(Square::START),
        Origin::NotStart => text!("anywhere but start", "시작 칸이 아닌 칸"),
        Origin::Blue => zone(Zone::Blue),
        Origin::NotBlue => zone(Zone::Plain),
    }
}

pub(super) fn listed(items: impl Iterator<Item = impl Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
