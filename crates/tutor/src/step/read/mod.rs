//! Finds a program's boards in what a run showed.
//!
//! Nothing is known of the program's names or types. A board is known by its contents: of all the
//! ways to read the numbers, the right one is that which gives most true positions.

mod directions;
mod follow;
mod layout;
mod output;
mod printed;
mod table;
mod traced;

use super::board::Board;
use super::game::Game;

/// What a run showed of its boards.
#[derive(Clone, Copy)]
pub enum Observation<'a> {
    /// What a tracer wrote.
    Traced(&'a str),
    /// The stdout or the stderr of a run.
    Printed(&'a str),
}

/// The boards of one run.
pub(super) struct Observed {
    pub(super) boards: Vec<ObservedBoard>,
    pub(super) extent: Extent,
}

/// How much of a run its boards cover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Whole,
    /// They stop before its end.
    Cut,
    /// Something that may be a board was left out.
    SomeUnread,
}

/// One state of a program's board.
#[derive(Clone, Copy)]
pub(super) struct ObservedBoard {
    pub(super) board: Board,
    pub(super) object: Object,
    /// The line that made it so, and how deep in calls that was.
    pub(super) line: Option<usize>,
    pub(super) depth: Option<usize>,
}

/// Which of a program's boards. Printed ones all count as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
pub(super) struct Object(u64);

pub(super) fn boards(observation: Observation<'_>, game: &Game) -> Observed {
    match observation {
        Observation::Traced(records) => traced::boards(records, game),
        Observation::Printed(output) => printed::boards(output, game),
    }
}
