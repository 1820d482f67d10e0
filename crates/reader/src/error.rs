//! Why input is refused, as data.

use std::io;

use crate::place::Place;

/// Why reading stopped.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The bytes could not be had.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// They make no case.
    #[error(transparent)]
    Bad(#[from] BadInput),
}

/// What is wrong with the input, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause:?} at {places:?}")]
pub struct BadInput {
    /// The likeliest cause.
    pub cause: Cause,
    /// Where it shows, in order. Input without a case has no such place.
    pub places: Vec<Place>,
    /// A line that may have shifted the numbers after it.
    pub odd_row: Option<OddRow>,
}

/// A line with a number or two more, or fewer, than the judge's layout has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OddRow {
    /// Its number, from 1.
    pub line: u64,
    /// How many numbers it has.
    pub count: usize,
}

/// What is wrong. An `index` counts the numbers of a case from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment names its fields")]
pub enum Cause {
    /// There is no byte at all.
    Empty,
    /// There is text, but no case in it.
    NoCase,
    /// There is a NUL byte.
    Binary,
    /// A line is longer than [`LONGEST_LINE`](crate::LONGEST_LINE).
    LongLine,
    /// A case is ended `by` something after only `count` numbers.
    CutShort { by: Break, count: usize },
    /// A line takes a case past its end, to `count` numbers.
    Overrun { count: usize },
    /// The number at `index` is 0.
    Zero { index: usize },
    /// The number at `index` is too high.
    TooHigh { index: usize },
    /// The number at `index` has a sign.
    Signed { index: usize },
    /// A `value` that must be unique comes twice, and another is `missing`.
    Repeated { value: u8, missing: u8 },
    /// The numbers fit the other form.
    OtherForm,
    /// The numbers have no spaces between them.
    RunTogether,
    /// A number has a line to itself: perhaps a count or an answer.
    Lone,
    /// A comment holds what could be part of a case.
    CommentedData,
    /// A number has a decimal point.
    Fraction,
    /// A word stands among numbers.
    Word,
    /// Something that is neither a word nor a number does.
    Typo,
}

/// What ends a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Break {
    /// The end of the input.
    End,
    /// A label, such as `Test 2` or `입력:`.
    Label,
    /// A comment that is a title, such as `### 2`.
    Heading,
    /// A code fence or a ruled line.
    Divider,
    /// The next item of a list.
    Item,
    /// An answer, or its title.
    Answer,
}

impl Cause {
    pub(crate) fn at(self, places: impl IntoIterator<Item = Place>) -> BadInput {
        BadInput { cause: self, places: places.into_iter().collect(), odd_row: None }
    }
}
