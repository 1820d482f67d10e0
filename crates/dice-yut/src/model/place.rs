//! The ways in which a slip names a part of the board.

use std::fmt;

use crate::Square;

/// One of the four ways from start to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Route {
    /// Round the rim, by no shortcut.
    Rim,
    /// By the shortcut from 10: the lane `L`.
    From10,
    /// By the shortcut from 20: the lane `B`.
    From20,
    /// By the shortcut from 30: the lane `R`.
    From30,
}

impl Route {
    /// Every route.
    pub const ALL: [Self; 4] = [Self::Rim, Self::From10, Self::From20, Self::From30];
}

/// The side from which a piece comes to 40.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Approach {
    /// Whichever.
    Either,
    /// From 38.
    Rim,
    /// From C35.
    Centre,
}

impl Approach {
    pub(super) fn includes(self, route: Route) -> bool {
        self == Self::Either || (self == Self::Rim) == (route == Route::Rim)
    }
}

/// Where a move begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    /// On start.
    Start,
    /// On any other square.
    NotStart,
    /// On a blue square.
    Blue,
    /// On any other square.
    NotBlue,
}

impl Origin {
    pub(super) fn includes(self, square: Square) -> bool {
        match self {
            Self::Start => square == Square::START,
            Self::NotStart => square != Square::START,
            Self::Blue => square.shortcut().is_some(),
            Self::NotBlue => square.shortcut().is_none(),
        }
    }
}

/// A square, or one route's copy of a square that several routes share.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The square.
    pub square: Square,
    /// Only for pieces that come by this route. Just C25, C30, C35 and 40 ever have one.
    pub route: Option<Route>,
}

impl Place {
    /// A square, by whichever route.
    pub const fn anyhow(square: Square) -> Self {
        Self { square, route: None }
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.route {
            Some(route) => write!(f, "{}/{route:?}", self.square),
            None => write!(f, "{}", self.square),
        }
    }
}

/// A part of the board. None includes start or finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Zone {
    /// Every numbered square.
    Everywhere,
    /// The rim's 10, 20 and 30.
    Blue,
    /// Every square that is not blue.
    Plain,
    /// The rim from 2 to 38.
    Rim,
    /// The rim from 2 to 38, without its blue squares.
    PlainRim,
    /// The lanes `L`, `B` and `R`.
    Lanes,
    /// C25, C30 and C35.
    Centre,
    /// C25, C30, C35 and 40.
    HomeStretch,
    /// Every square before the routes merge: the rim up to 38 and the lanes `L`, `B` and `R`.
    BeforeMerging,
    /// One place.
    At(Place),
}

/// Some of the four squares on which routes merge: C25, C30, C35 and 40.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Merged(u8);

impl Merged {
    pub(crate) const INNER_THIRTY: Self = Self(0b0010);
    pub(crate) const CENTRE: Self = Self(0b0111);
    pub(crate) const FORTY: Self = Self(0b1000);
    pub(crate) const ALL: Self = Self(0b1111);

    const SQUARES: [Square; 4] =
        [Square::named("C25"), Square::named("C30"), Square::named("C35"), Square::named("40")];

    /// Every choice of one or more.
    pub(super) fn choices() -> impl Iterator<Item = Self> {
        (1..=Self::ALL.0).map(Self)
    }

    /// The squares, in the order in which a piece meets them.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..4).filter(move |bit| self.0 >> bit & 1 == 1).map(|bit| Self::SQUARES[bit])
    }
}

impl fmt::Debug for Merged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.squares().map(Square::name).collect::<Vec<_>>().join("+"))
    }
}

/// Some of the six numbers that two squares carry: 16, 22, 24, 26, 28 and 30.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Twins(u8);

impl Twins {
    const NUMBERS: [u8; 6] = [16, 22, 24, 26, 28, 30];

    /// Every choice of one or more.
    pub(super) fn choices() -> impl Iterator<Item = Self> {
        (1..1 << Self::NUMBERS.len()).map(Self)
    }

    /// The numbers, lowest first.
    pub fn numbers(self) -> impl Iterator<Item = u8> {
        (0..6).filter(move |bit| self.0 >> bit & 1 == 1).map(|bit| Self::NUMBERS[bit])
    }
}

impl fmt::Debug for Twins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.numbers()).finish()
    }
}
