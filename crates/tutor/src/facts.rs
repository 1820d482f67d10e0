//! What the two problems' statements fix: input, answers and limits.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use reader::{Field, Form};

/// The number that a program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Answer(pub i64);

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Which puzzle. It displays as its subcommand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// Teen Shark.
    Shark,
    /// Dice Yut.
    Yut,
}

/// The fixed facts of one puzzle.
#[derive(Debug)]
pub struct Facts {
    /// The layout of its input.
    pub form: Form,
    /// From its lowest answer to its highest.
    pub answers: RangeInclusive<Answer>,
    /// The original time limit.
    pub time_limit: Duration,
}

const SHARK: Facts = Facts {
    form: Form {
        numbers: 32,
        per_line: 8,
        fields: &[Field { highest: 16, unique: true }, Field { highest: 8, unique: false }],
        lowest_answer: 1,
    },
    answers: Answer(1)..=Answer(136),
    time_limit: Duration::from_secs(1),
};

const YUT: Facts = Facts {
    form: Form {
        numbers: 10,
        per_line: 10,
        fields: &[Field { highest: 5, unique: false }],
        lowest_answer: 113,
    },
    answers: Answer(113)..=Answer(284),
    time_limit: Duration::from_secs(2),
};

impl Name {
    /// Its facts.
    pub const fn facts(self) -> &'static Facts {
        match self {
            Self::Shark => &SHARK,
            Self::Yut => &YUT,
        }
    }

    /// The puzzle that it is mixed up with.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Shark => Self::Yut,
            Self::Yut => Self::Shark,
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Shark => "shark",
            Self::Yut => "yut",
        })
    }
}
