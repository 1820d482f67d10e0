//! Finds out whether a program is wrong, where, and why.
//!
//! It touches no file, process, thread or clock, and its findings are data: `views` words them.

mod build_note;
pub mod cause;
mod check;
mod earlier;
mod error_summary;
mod facts;
mod habit;
mod language;
pub mod limits;
mod note;
mod place;
mod program;
mod puzzle;
mod report;
mod shark;
mod shrink;
mod simpler;
mod source;
pub mod step;
mod tendency;
mod trial;
mod verdict;
mod yut;

pub use build_note::BuildNote;
pub use check::{Cases, Plan, check};
pub use earlier::EarlierFailures;
pub use error_summary::ErrorSummary;
pub use facts::{Answer, Facts, Name};
pub use habit::Habit;
pub use language::Language;
pub use note::Note;
pub use place::{Lines, Place, Topic};
pub use program::{Crash, Ending, Feed, Program, Run, Trace};
pub use puzzle::{Effort, Kind, Prior, Puzzle};
pub use report::{Coverage, Event, Report, Searched, Stage};
pub use shark::Shark;
pub use source::Source;
pub use tendency::Tendency;
pub use trial::{Format, Trial};
pub use verdict::Verdict;
pub use yut::Yut;
