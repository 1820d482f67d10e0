//! A validated input.

use std::fmt;

pub(crate) const TURNS: usize = 10;

/// A throw of the die, 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Roll(u8);

impl Roll {
    /// Every roll, lowest first.
    pub const ALL: [Self; 5] = [Self(0), Self(1), Self(2), Self(3), Self(4)];

    /// The roll with this number, if it is 1 to 5.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=5 => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// How many squares it moves a piece.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Why numbers make no [`Case`]. An index counts from 0 among the ten numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CaseError {
    /// A roll is not 1 to 5.
    #[error("number {} is out of range: rolls are 1 to 5", index + 1)]
    OutOfRange {
        /// Where the number stands.
        index: usize,
    },
}

/// The ten rolls of a game.
///
/// It displays in the judge's layout: one line, ended by a line feed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub(crate) rolls: [Roll; TURNS],
}

impl Case {
    /// A case from its rolls, in order.
    ///
    /// # Errors
    /// If a roll is out of range.
    #[inline]
    pub fn new(numbers: [u8; 10]) -> Result<Self, CaseError> {
        let mut rolls = [Roll(0); TURNS];
        for (index, number) in numbers.into_iter().enumerate() {
            rolls[index] = Roll::new(number).ok_or(CaseError::OutOfRange { index })?;
        }
        Ok(Self { rolls })
    }

    /// The numbers that [`Case::new`] takes.
    pub fn numbers(&self) -> [u8; 10] {
        self.rolls.map(Roll::number)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, rest @ ..] = self.rolls;
        write!(f, "{first}")?;
        rest.iter().try_for_each(|roll| write!(f, " {roll}"))?;
        writeln!(f)
    }
}
