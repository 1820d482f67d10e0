//! The core in a browser, where a learner's program is a worker.
//!
//! This crate decides and words everything. The scripts in `page/` edit the source, run what they
//! are told to through a [`Host`], and show the results.

mod build;
mod check;
mod guess;
mod host;
mod input;
mod page;
mod program;
mod remarks;
mod words;

pub use check::{Conclusion, Request, check};
pub use host::Host;
pub use page::{answer, examples, language_of, open, rules, words};
