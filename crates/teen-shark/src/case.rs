//! A validated input.

use std::{array, fmt};

use grid_core::Direction;

/// One of the fish, 1 to 16.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fish(u8);

impl Fish {
    /// The fish with this number, if it is 1 to 16.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=16 => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// Its number, which is also what it scores.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        // The mask changes nothing, but lets the compiler drop bounds checks.
        (self.0 & 15) as usize
    }
}

impl fmt::Display for Fish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Fish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fish({self})")
    }
}

/// Why numbers make no [`Case`]. An index counts from 0 among the 32 numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CaseError {
    /// A fish is not 1 to 16, or a direction not 1 to 8.
    #[error("number {} is out of range: fish are 1 to 16, directions 1 to 8", index + 1)]
    OutOfRange {
        /// Where the number stands.
        index: usize,
    },
    /// One fish stands in two cells.
    #[error("fish {fish} appears twice, and fish {missing} is missing")]
    RepeatedFish {
        /// The repeated fish.
        fish: Fish,
        /// Where it first stands.
        first: usize,
        /// Where it stands again.
        second: usize,
        /// The lowest fish that stands nowhere.
        missing: Fish,
    },
}

/// A starting sea: each of the sixteen fish once, with its direction.
///
/// It displays in the judge's layout: four lines, each ended by a line feed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// With the fish first, a case is quicker to move out of a `Result`.
#[repr(C)]
pub struct Case {
    /// By cell, row by row.
    pub(crate) fish: [Fish; 16],
    pub(crate) directions: [Direction; 16],
}

impl Case {
    /// A case from its `fish direction` pairs, row by row.
    ///
    /// # Errors
    /// If a number is out of range, or a fish is repeated.
    #[inline]
    pub fn new(numbers: [u8; 32]) -> Result<Self, CaseError> {
        // A batch makes millions of cases, so no step here branches on one number. A pair is the
        // direction's index above the fish's: `0x0506` is fish 7, facing 6.
        let pairs: [u16; 16] = array::from_fn(|cell| {
            u16::from_le_bytes([numbers[2 * cell], numbers[2 * cell + 1]]).wrapping_sub(0x0101)
        });
        let in_range = pairs.iter().fold(0, |bits, pair| bits | pair) & !0x070F == 0;
        let seen = pairs.iter().fold(0_u32, |seen, pair| seen | 1 << (pair % 32));
        if !in_range || seen != 0xFFFF {
            return Err(first_error(numbers));
        }
        let direction = |pair| Direction::new((pair >> 8) as u8 % 8 + 1).unwrap_or(Direction::Up);
        Ok(Self { fish: pairs.map(|pair| Fish(pair as u8)), directions: pairs.map(direction) })
    }

    /// The numbers that [`Case::new`] takes.
    pub fn numbers(&self) -> [u8; 32] {
        array::from_fn(|index| match index % 2 {
            0 => self.fish[index / 2].number(),
            _ => self.directions[index / 2].number(),
        })
    }
}

#[cold]
fn first_error(numbers: [u8; 32]) -> CaseError {
    let in_range = |index: usize| match index % 2 {
        0 => Fish::new(numbers[index]).is_some(),
        _ => Direction::new(numbers[index]).is_some(),
    };
    if let Some(index) = (0..32).find(|&index| !in_range(index)) {
        return CaseError::OutOfRange { index };
    }
    let fish: [_; 16] = array::from_fn(|cell| Fish(numbers[2 * cell] - 1));
    let missing = (0..16).map(Fish).find(|missing| !fish.contains(missing));
    let repeat = (0..16)
        .flat_map(|second| (0..second).map(move |first| (first, second)))
        .find(|&(first, second)| fish[first] == fish[second]);
    let (missing, (first, second)) =
        missing.zip(repeat).expect("with one fish missing from sixteen cells, another is repeated");
    CaseError::RepeatedFish { fish: fish[first], first: 2 * first, second: 2 * second, missing }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, number) in self.numbers().into_iter().enumerate() {
            write!(f, "{number}{}", if index % 8 == 7 { '\n' } else { ' ' })?;
        }
        Ok(())
    }
}
