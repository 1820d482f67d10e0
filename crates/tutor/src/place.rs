//! Where in a source to look for a mistake.

use std::ops::{Range, RangeInclusive};

/// Lines of a source, counted from 1.
pub type Lines = RangeInclusive<usize>;

/// A part of the learner's source that the failure concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// All of it: twenty lines at most.
    pub lines: Lines,
    /// The one among them to show if there is room for no more.
    pub focus: usize,
    /// What kind of code it is.
    pub topic: Topic,
}

/// What the code at a [`Place`] does. Only a wrong entry is seen to be wrong; the rest say where
/// to look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The loop over the pieces, or over the shark's prey.
    Choice,
    /// An entry of a table.
    WrongEntry {
        /// As it is written.
        written: String,
        /// As it should be.
        right: String,
        /// Its bytes in the line of the focus.
        span: Range<usize>,
    },
    /// A table of directions, or of the yut board.
    Table,
    /// The test for a blue square.
    Shortcut,
    /// Where the best score is recorded.
    Score,
    /// The test that refuses a move.
    Blocking,
    /// The loop that turns or moves a fish.
    FishMove,
    /// The function that turns a fish.
    FishTurn,
    /// The copy before the recursive call.
    Copy,
    /// The undo after the recursive call.
    Undo,
    /// An early exit that compares with the best score so far, or looks up a memo.
    EarlyExit,
}
