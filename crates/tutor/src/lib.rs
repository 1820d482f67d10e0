//! Finds out whether a program is wrong, where, and why.
//!
//! It touches no file, process, thread or clock, and its findings are data: `views` words them.

pub mod cause;
mod facts;
mod language;
mod puzzle;
mod shark;
mod yut;

pub use facts::{Answer, Facts, Name};
pub use language::Language;
pub use puzzle::{Effort, Kind, Puzzle, Surprise};
pub use shark::Shark;
pub use yut::Yut;
