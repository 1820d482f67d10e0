//! The count that SW Expert Academy's form puts before its cases.

use crate::error::{BadInput, Cause};
use crate::grammar::Number;

/// What is known of a count, where one is allowed.
pub(crate) enum Count {
    /// No number has come yet.
    Awaited,
    /// The first number stood alone. It is a count if a whole row follows, and else it is data.
    Held(Number),
    Read(Number),
    Absent,
}

impl Count {
    /// Gives back the lines of numbers that are data: none, this one, or the held one and this.
    pub(crate) fn sift(&mut self, mut numbers: Vec<Number>, per_line: usize) -> Vec<Vec<Number>> {
        match std::mem::replace(self, Self::Absent) {
            Self::Awaited if numbers.len() == 1 => {
                *self = Self::Held(numbers.remove(0));
                return Vec::new();
            }
            Self::Held(first) if numbers.len() < per_line => return vec![vec![first], numbers],
            Self::Held(count) | Self::Read(count) => *self = Self::Read(count),
            Self::Awaited | Self::Absent => {}
        }
        vec![numbers]
    }

    pub(crate) fn is_settled(&self) -> bool {
        matches!(self, Self::Read(_) | Self::Absent)
    }

    /// A number that does not count the cases is only a number that stands alone.
    pub(crate) fn confirm(&self, cases: usize) -> Result<(), BadInput> {
        match self {
            Self::Held(count) | Self::Read(count) if count.place.text().parse() != Ok(cases) => {
                Err(Cause::Lone.at([count.place.clone()]))
            }
            _ => Ok(()),
        }
    }
}
