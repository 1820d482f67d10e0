//! What to judge, and how.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

/// The program to judge.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A source file to build, or an executable to run as it is.
    File(PathBuf),
    /// A program and its arguments, run with no shell.
    Command(OsString, Vec<OsString>),
}

/// The settings of a check.
#[derive(Clone, Debug)]
pub struct Options {
    /// Picks the random cases.
    pub seed: u64,
    /// Exactly how many random cases to run. With `None`: 1,000, or as many as fit in 20 s.
    pub random_cases: Option<u64>,
    /// How many cases run at once.
    pub jobs: NonZeroUsize,
    /// The wall time that one case may take.
    pub time_limit: Duration,
    /// The resident memory that one case may use, in bytes. Windows does not enforce it.
    pub memory_limit: u64,
    /// A relative file name under which the program also finds each case.
    pub input_file: Option<PathBuf>,
}
