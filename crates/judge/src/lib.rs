//! Judges someone's program on a problem whose answer is one whole number.
//!
//! `check` builds the program, runs it on case after case, and turns the first failure into a
//! simple counterexample and, where it can, the name of the mistake. All that it knows of the
//! problem comes through `Problem`.
//!
//! This is no sandbox: the program runs with the caller's rights.
//!
//! The crate serves the `puzzles` command, and is not stable API.

#![doc(hidden)]

mod build;
mod check;
mod diagnose;
mod error;
mod options;
mod problem;
mod process;
mod program;
mod report;
mod session;
mod shrink;
mod text;
mod verdict;

pub use check::check;
pub use error::Error;
pub use options::{Options, Submission};
pub use problem::{Answer, Problem};
pub use process::interrupt;
pub use report::{Counterexample, Diagnosis, Progress, Report, Stage, Trend};
pub use verdict::Verdict;
