//! Places in the input.

use std::ops::Range;
use std::sync::Arc;

/// A stretch of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    number: u64,
    line: Arc<str>,
    range: Range<usize>,
}

impl Place {
    pub(crate) fn whole_line(number: u64, text: &str) -> Self {
        Self { number, line: text.into(), range: 0..text.len() }
    }

    /// The number of its line, from 1.
    pub fn line(&self) -> u64 {
        self.number
    }

    /// What stands here.
    pub fn text(&self) -> &str {
        &self.line[self.range.clone()]
    }

    /// The rest of its line: what stands before it, and after it.
    pub fn surroundings(&self) -> (&str, &str) {
        (&self.line[..self.range.start], &self.line[self.range.end..])
    }

    /// The place of `slice`, which must be cut from this line's text.
    pub(crate) fn part(&self, slice: &str) -> Self {
        let start = slice.as_ptr().addr() - self.line.as_ptr().addr();
        Self { range: start..start + slice.len(), ..self.clone() }
    }

    /// From the start of `slice` to the end of this place.
    pub(crate) fn rest_from(&self, slice: &str) -> Self {
        Self { range: self.part(slice).range.start..self.range.end, ..self.clone() }
    }

    pub(crate) fn just_after(&self) -> Self {
        Self { range: self.range.end..self.range.end, ..self.clone() }
    }
}
