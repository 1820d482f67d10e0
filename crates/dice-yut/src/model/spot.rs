//! The board as learners write it: one list of squares for each route.

use super::place::Route;
use crate::Square;

#[rustfmt::skip]
const NAMES: [&str; Spot::COUNT] = [
    "start", "2", "4", "6", "8", "10", "12", "14", "16", "18", "20",
    "22", "24", "26", "28", "30", "32", "34", "36", "38", "40",
    "L13", "L16", "L19", "C25", "C30", "C35", "40",
    "B22", "B24", "C25", "C30", "C35", "40",
    "R28", "R27", "R26", "C25", "C30", "C35", "40",
    "finish", "finish",
];

/// Each spot's square, and the number in its name.
const SQUARES_AND_POINTS: [(Square, i16); Spot::COUNT] = {
    let mut table = [(Square::START, 0); Spot::COUNT];
    let mut spot = 0;
    while spot < Spot::COUNT {
        let points = match *NAMES[spot].as_bytes() {
            [.., tens @ b'0'..=b'9', ones] => (tens - b'0') * 10 + ones - b'0',
            [ones] => ones - b'0',
            _ => 0,
        };
        table[spot] = (Square::named(NAMES[spot]), points as i16);
        spot += 1;
    }
    table
};

/// A square as reached by one route. The centre lane has three spots a square, and 40 has four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(pub(super) u8);

impl Spot {
    pub(super) const COUNT: usize = 43;
    /// Where the pieces begin.
    pub const START: Self = Self(0);
    /// Where the pieces end. It sorts last, as the pieces that do not play wait here.
    pub const FINISH: Self = Self(42);
    /// Where a piece ends that lands exactly on finish, if a program tells that apart.
    pub(super) const EXACT_FINISH: Self = Self(41);

    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its square's name.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// Its square's number.
    pub fn points(self) -> i16 {
        SQUARES_AND_POINTS[self.index()].1
    }

    /// Where a move of this many steps ends.
    #[must_use]
    pub fn landing(self, steps: u8) -> Self {
        (1..steps).fold(self.shortcut().unwrap_or(self.onward()), |spot, _| spot.onward())
    }

    pub(super) const fn square(self) -> Square {
        SQUARES_AND_POINTS[self.index()].0
    }

    pub(super) fn route(self) -> Route {
        match self.0 {
            21..=27 => Route::From10,
            28..=33 => Route::From20,
            34..=40 => Route::From30,
            _ => Route::Rim,
        }
    }

    /// The next spot for a piece that passes over this one.
    pub(super) fn onward(self) -> Self {
        if matches!(self.0, 20 | 27 | 33 | 40..) { Self::FINISH } else { Self(self.0 + 1) }
    }

    /// The spot from which a piece steps on to this numbered one.
    pub(super) fn before(self) -> Self {
        Self::all().find(|blue| blue.shortcut() == Some(self)).unwrap_or(Self(self.0 - 1))
    }

    /// For a blue square, the first step of a move that begins on it.
    pub(super) fn shortcut(self) -> Option<Self> {
        match self.0 {
            5 => Some(Self(21)),
            10 => Some(Self(28)),
            15 => Some(Self(34)),
            _ => None,
        }
    }

    /// The spot of `square` for a piece that comes from here: its own route's, if there is one.
    pub(super) fn towards(self, square: Square) -> Self {
        let route = self.shortcut().unwrap_or(self).route();
        let copies =
            Self::all().filter(|copy| copy.square() == square && *copy != Self::EXACT_FINISH);
        copies.min_by_key(|copy| copy.route() != route).expect("every square has a spot")
    }

    /// Where it stands in its route's list. That of a shortcut begins on start if `from_start`, and
    /// else on its blue square.
    pub(super) fn list_index(self, from_start: bool) -> usize {
        let turning =
            |blue: &Self| blue.shortcut().is_some_and(|lane| lane.route() == self.route());
        let lane = Self::all().find(turning).and_then(|blue| Some((blue, blue.shortcut()?)));
        match lane {
            Some((blue, first)) => {
                self.index() - first.index() + 1 + if from_start { blue.index() } else { 0 }
            }
            None if !from_start && self.shortcut().is_some() => 0,
            None => self.index(),
        }
    }

    /// How far a piece that stands here is from finish.
    pub(super) fn steps_left(self) -> usize {
        let path = std::iter::successors(Some(self.landing(1)), |spot| Some(spot.onward()));
        1 + path.take_while(|&spot| spot != Self::FINISH).count()
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}
