//! Builds a learner's source and runs it under limits, as a [`tutor::Program`].
//!
//! This is no sandbox: the program runs with the caller's rights.

mod build;
mod error;
mod error_words;
mod judge;
mod launch;
mod options;
mod process;
mod run_dir;
mod runner;
mod tracing;

pub use error::{Action, Error};
pub use judge::{Judge, Prepared};
pub use options::{Options, Stop, Submission};
pub use runner::Runner;
