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
        let mut case = Self { fish: [Fish(0); 16], directions: [Direction::Up; 16] };
        let mut seen = 0_u16;
        for cell in 0..16 {
            let out_of_range = |offset| CaseError::OutOfRange { index: 2 * cell + offset };
            case.fish[cell] = Fish::new(numbers[2 * cell]).ok_or(out_of_range(0))?;
            case.directions[cell] = Direction::new(numbers[2 * cell + 1]).ok_or(out_of_range(1))?;
            seen |= 1 << case.fish[cell].index();
        }
        if seen == u16::MAX {
            return Ok(case);
        }
        Err(first_repeat(&case.fish, Fish(seen.trailing_ones() as u8)))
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
fn first_repeat(fish: &[Fish; 16], missing: Fish) -> CaseError {
    let (first, second) = (0..16)
        .flat_map(|second| (0..second).map(move |first| (first, second)))
        .find(|&(first, second)| fish[first] == fish[second])
        .expect("with one fish missing from sixteen cells, another is repeated");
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
