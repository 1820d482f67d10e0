//! The board: its squares, and where each roll leads from each.

use std::fmt;

use crate::Roll;

pub(crate) const SQUARES: usize = 33;

/// A square of the board. It displays as its [name](Square::name).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

#[rustfmt::skip]
const NAMES_AND_POINTS: [(&str, u8); SQUARES] = [
    ("start", 0), ("2", 2), ("4", 4), ("6", 6), ("8", 8),
    ("10", 10), ("12", 12), ("14", 14), ("16", 16), ("18", 18),
    ("20", 20), ("22", 22), ("24", 24), ("26", 26), ("28", 28),
    ("30", 30), ("32", 32), ("34", 34), ("36", 36), ("38", 38),
    ("L13", 13), ("L16", 16), ("L19", 19),
    ("B22", 22), ("B24", 24),
    ("R28", 28), ("R27", 27), ("R26", 26),
    ("C25", 25), ("C30", 30), ("C35", 35),
    ("40", 40), ("finish", 0),
];

/// By roll and square.
pub(crate) static LANDINGS: [[Square; SQUARES]; 5] = {
    let mut landings = [[Square::FINISH; SQUARES]; 5];
    let mut from = 0;
    while from < SQUARES {
        let mut to = match Square(from as u8).shortcut() {
            Some(lane) => lane,
            None => Square(from as u8).onward(),
        };
        let mut roll = 0;
        while roll < 5 {
            landings[roll][from] = to;
            to = to.onward();
            roll += 1;
        }
        from += 1;
    }
    landings
};

impl Square {
    /// Where the pieces begin.
    pub const START: Self = Self(0);
    /// Where the pieces end.
    pub const FINISH: Self = Self(32);

    const CENTRE: Self = Self(28);
    pub(crate) const FORTY: Self = Self(31);

    /// Every square: start, the rim up to 38, the lanes L, B, R and C, then 40 and finish.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SQUARES as u8).map(Self)
    }

    /// A name that no other square has: `start`, `finish`, the number of a rim square, or a
    /// lane's letter and the number. The lanes are `L` (left, from 10), `B` (bottom, from 20),
    /// `R` (right, from 30) and `C` (centre).
    pub const fn name(self) -> &'static str {
        NAMES_AND_POINTS[self.index()].0
    }

    /// What a move that ends here scores.
    pub const fn points(self) -> u8 {
        const POINTS: [u8; SQUARES] = {
            let mut points = [0; SQUARES];
            let mut index = 0;
            while index < SQUARES {
                points[index] = NAMES_AND_POINTS[index].1;
                index += 1;
            }
            points
        };
        POINTS[self.index()]
    }

    /// The next square for a piece that passes over this one. Finish leads to itself.
    #[must_use]
    pub const fn onward(self) -> Self {
        match self.name().as_bytes() {
            b"L19" | b"B24" => Self::CENTRE,
            b"38" => Self::FORTY,
            b"finish" => self,
            _ => Self(self.0 + 1),
        }
    }

    /// For a blue square, the first step of a move that begins on it.
    pub const fn shortcut(self) -> Option<Self> {
        match self.name().as_bytes() {
            b"10" => Some(Self(20)),
            b"20" => Some(Self(23)),
            b"30" => Some(Self(25)),
            _ => None,
        }
    }

    /// The square with this name, for constants.
    pub(crate) const fn named(name: &str) -> Self {
        let mut square = Self::START;
        while !same_bytes(square.name().as_bytes(), name.as_bytes()) {
            square.0 += 1;
        }
        square
    }

    /// Where a move from here ends.
    pub(crate) fn landing(self, roll: Roll) -> Self {
        LANDINGS[roll.index()][self.index()]
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

const fn same_bytes(left: &[u8], right: &[u8]) -> bool {
    match (left, right) {
        ([a, left @ ..], [b, right @ ..]) => *a == *b && same_bytes(left, right),
        _ => left.is_empty() && right.is_empty(),
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Square({self})")
    }
}
