//! Several spots in one word: a set of them, or one for each piece.

use std::ops::{BitAnd, BitOr, Sub};

use super::place::{Place, Route, Zone};
use super::spot::Spot;
use crate::Square;
use crate::board::SQUARES;

/// Each square's spots.
const COPIES: [Spots; SQUARES] = {
    let mut copies = [Spots::NONE; SQUARES];
    let mut spot = 0;
    while spot < Spot::COUNT {
        copies[Spot(spot as u8).square().index()].0 |= 1 << spot;
        spot += 1;
    }
    copies
};

/// A set of spots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spots(u64);

impl Spots {
    pub(super) const NONE: Self = Self(0);
    /// All but start and finish.
    pub(super) const NUMBERED: Self = Self((1 << Spot::EXACT_FINISH.0) - 2);

    pub(super) fn only(spot: Spot) -> Self {
        Self(1 << spot.0)
    }

    pub(super) fn of(square: Square) -> Self {
        COPIES[square.index()]
    }

    pub(super) fn at(place: Place) -> Self {
        Self::of(place.square).filter(|spot| place.route.is_none_or(|route| route == spot.route()))
    }

    /// The numbered spots of one route, or of all.
    pub(super) fn along(route: Option<Route>) -> Self {
        Self::NUMBERED.filter(|spot| route.is_none_or(|route| route == spot.route()))
    }

    pub(super) fn within(zone: Zone) -> Self {
        let merged = |spot: Spot| Self::of(spot.square()) != Self::only(spot);
        let blue = |spot: Spot| spot.shortcut().is_some();
        let rim = |spot: Spot| spot.route() == Route::Rim && !merged(spot);
        Self::NUMBERED.filter(|spot| match zone {
            Zone::Everywhere => true,
            Zone::Blue => blue(spot),
            Zone::Plain => !blue(spot),
            Zone::Rim => rim(spot),
            Zone::PlainRim => rim(spot) && !blue(spot),
            Zone::Lanes => !rim(spot) && !merged(spot),
            Zone::Centre => merged(spot) && spot.onward() != Spot::FINISH,
            Zone::HomeStretch => merged(spot),
            Zone::BeforeMerging => !merged(spot),
            Zone::At(place) => Self::at(place).has(spot),
        })
    }

    pub(super) fn has(self, spot: Spot) -> bool {
        self & Self::only(spot) != Self::NONE
    }

    pub(super) fn filter(self, keep: impl Fn(Spot) -> bool) -> Self {
        self.iter().filter(|&spot| keep(spot)).collect()
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let lowest = (self != Self::NONE).then(|| Spot(self.0.trailing_zeros() as u8))?;
            self = self - Self::only(lowest);
            Some(lowest)
        })
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        spots.into_iter().map(Self::only).fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for Spots {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Spots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Spots {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Each piece's spot, a byte apiece. An array would be written by bytes and copied whole, which
/// stalls the processor at every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pieces(u64);

impl Pieces {
    pub(super) const MOST: usize = 5;
    pub(super) const FINISHED: Self = Self(0x01_0101_0101 * Spot::FINISH.0 as u64);

    pub(super) fn get(self, piece: usize) -> Spot {
        Spot((self.0 >> (8 * piece)) as u8)
    }

    pub(super) fn with(self, piece: usize, spot: Spot) -> Self {
        Self(self.0 & !(0xFF << (8 * piece)) | u64::from(spot.0) << (8 * piece))
    }

    pub(super) fn first(self, count: usize) -> impl Iterator<Item = Spot> {
        (0..count).map(move |piece| self.get(piece))
    }

    pub(super) fn sorted(self) -> Self {
        let mut bytes = self.0.to_le_bytes();
        bytes[..Self::MOST].sort_unstable();
        Self(u64::from_le_bytes(bytes))
    }
}
