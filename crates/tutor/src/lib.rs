//! Finds out whether a program is wrong, where, and why.
//!
//! It touches no file, process, thread or clock, and its findings are data: `views` words them.

pub mod cause;
mod check;
mod facts;
mod gist;
mod habit;
mod language;
mod note;
mod program;
mod puzzle;
mod report;
mod shark;
mod shrink;
mod simpler;
mod source;
pub mod step;
mod trial;
mod verdict;
mod yut;

pub use check::{Cases, Plan, check};
pub use facts::{Answer, Facts, Name};
pub use gist::Gist;
pub use habit::Habit;
pub use language::Language;
pub use note::Note;
pub use program::{Crash, Ending, Feed, Program, Run};
pub use puzzle::{Effort, Kind, Puzzle, Surprise};
pub use report::{Event, Report, Stage};
pub use shark::Shark;
pub use source::{InputFile, Source};
pub use trial::{Format, Trial};
pub use verdict::Verdict;
pub use yut::Yut;
