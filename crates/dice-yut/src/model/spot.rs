//! The board as learners write it: one list of squares for each route.

use std::fmt;

#[rustfmt::skip]
const NAMES: [&str; Spot::COUNT] = [
    "start", "2", "4", "6", "8", "10", "12", "14", "16", "18", "20",
    "22", "24", "26", "28", "30", "32", "34", "36", "38", "40",
    "L13", "L16", "L19", "C25", "C30", "C35", "40",
    "B22", "B24", "C25", "C30", "C35", "40",
    "R28", "R27", "R26", "C25", "C30", "C35", "40",
    "finish",
];

/// A square as reached by one route. The centre lane has three spots a square, and 40 has four.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(u8);

impl Spot {
    pub(super) const COUNT: usize = 42;
    /// Where the pieces begin.
    pub const START: Self = Self(0);
    /// Where the pieces end.
    pub const FINISH: Self = Self(41);

    /// Every spot.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The spots of one square.
    pub fn named(name: &str) -> impl Iterator<Item = Self> {
        Self::all().filter(move |spot| spot.name() == name)
    }

    /// Its square's name.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// Its square's number.
    pub fn points(self) -> i16 {
        self.name().trim_start_matches(char::is_alphabetic).parse().unwrap_or(0)
    }

    /// Whether it is on the route that takes no shortcut.
    pub fn on_rim(self) -> bool {
        self.0 <= 20
    }

    /// The next spot for a piece that passes over this one.
    #[must_use]
    pub fn onward(self) -> Self {
        if matches!(self.name(), "40" | "finish") { Self::FINISH } else { Self(self.0 + 1) }
    }

    /// The first step of a move that begins here.
    #[must_use]
    pub fn first_step(self) -> Self {
        match self.name() {
            "10" => Self(21),
            "20" => Self(28),
            "30" => Self(34),
            _ => self.onward(),
        }
    }

    /// Where a move of this many steps ends.
    #[must_use]
    pub fn landing(self, steps: u8) -> Self {
        (1..steps).fold(self.first_step(), |spot, _| spot.onward())
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Shows the square, and the route where several share it: `C25/L`, `40/rim`.
impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let route = match self.0 {
            20 => "/rim",
            24..=27 => "/L",
            30..=33 => "/B",
            37..=40 => "/R",
            _ => "",
        };
        write!(f, "{}{route}", self.name())
    }
}

/// A set of spots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spots(pub(super) u64);

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        Self(spots.into_iter().fold(0, |set, spot| set | 1 << spot.0))
    }
}
