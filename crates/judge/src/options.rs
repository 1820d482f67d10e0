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

/// How programs are built and run.
#[derive(Clone, Debug)]
pub struct Options {
    /// How many runs may overlap.
    pub jobs: NonZeroUsize,
    /// The time that one case may take.
    pub time_limit: Duration,
    /// The resident memory that one run may use, in bytes.
    pub memory_limit: u64,
    /// A relative path at which the caller will supply each case.
    pub input_file: Option<String>,
    /// The compiler or interpreter to use, for the sources whose language it takes.
    pub tool: Option<OsString>,
}

/// Asked every few milliseconds. Once it is true, processes are killed and work ends with
/// [`Error::Stopped`](crate::Error::Stopped).
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);
