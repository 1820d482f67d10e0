//! A learner's program, as the tutor sees it: text goes in, and a run comes out.

use std::ops::ControlFlow;
use std::time::Duration;

/// Something that answers inputs. It is awaited, so that a browser can be one.
#[expect(async_fn_in_trait, reason = "a check stays on one thread")]
pub trait Program {
    /// Why the check cannot go on, an interruption included. What the program does wrong is no
    /// error, but part of its [`Run`].
    type Error;

    /// Runs it once, with no other run beside it.
    ///
    /// # Errors
    /// If it cannot be started, or the check is interrupted.
    async fn run(&self, feed: &Feed) -> Result<Run, Self::Error>;

    /// Time since some fixed moment, by which the stages of a check keep to their budgets.
    fn clock(&self) -> Duration;

    /// Asked during long work that makes no run.
    ///
    /// # Errors
    /// If the check is interrupted.
    fn go_on(&self) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Hands `take` the run of each feed with its tag, in order, until it breaks. Runs may overlap.
    ///
    /// # Errors
    /// As for [`Self::run`].
    async fn run_each<Tag>(
        &self,
        feeds: impl Iterator<Item = (Tag, Feed)>,
        mut take: impl FnMut(Tag, Run) -> ControlFlow<()>,
    ) -> Result<(), Self::Error> {
        for (tag, feed) in feeds {
            if take(tag, self.run(&feed).await?).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// A run of a copy whose boards are watched, if its language can be traced.
    ///
    /// # Errors
    /// As for [`Self::run`].
    async fn trace(&self, _feed: &Feed) -> Result<Option<Trace>, Self::Error> {
        Ok(None)
    }

    /// A run under the sanitizers, if its language and compiler have them.
    ///
    /// # Errors
    /// As for [`Self::run`].
    async fn run_sanitized(&self, _feed: &Feed) -> Result<Option<Run>, Self::Error> {
        Ok(None)
    }
}

/// What one run is given.
#[derive(Clone, Debug)]
pub struct Feed {
    /// Its stdin.
    pub text: String,
    /// A file in which it also finds that text. A source finds it at any path that it reads.
    pub file: Option<String>,
    /// How many cases the text holds. Each has its own share of time.
    pub cases: u32,
    /// The most time that a case may take, if that is less than the limit.
    pub time_limit: Option<Duration>,
}

/// What one run did.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// How long it took.
    pub time: Duration,
    /// What it printed.
    pub stdout: String,
    /// Its stderr, with the source called by its own name.
    pub stderr: String,
    /// Whether it took anything from stdin.
    pub read_stdin: bool,
    /// The first file that it tried to read, as it named it.
    pub input_file: Option<String>,
    /// The file that `stdout` was taken from, if it opened that to write and printed nothing.
    pub output_file: Option<String>,
}

/// What came of watching a program's boards.
#[derive(Clone, Debug)]
pub enum Trace {
    /// The compiler refused the watched copy.
    NotBuilt,
    /// The copy ran.
    Ran {
        /// What it did.
        run: Run,
        /// What it noted, a JSON object a line.
        records: String,
    },
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with status 0.
    #[default]
    Success,
    /// By itself, with another status.
    Status(i32),
    /// The system ended it.
    Crash(Crash),
    /// It passed the time limit.
    OutOfTime,
    /// It passed the memory limit.
    OutOfMemory,
    /// It printed too much.
    Flooded,
}

/// Why the system ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// It touched memory that is not its own, or ran out of stack.
    BadAccess,
    /// It called `abort`, as a failed assertion or an uncaught C++ exception does.
    Abort,
    /// It divided by zero.
    Arithmetic,
    /// Windows did not find a DLL that it needs.
    MissingLibrary,
    /// Any other signal.
    Signal(i32),
}

impl Run {
    /// Whether a person would see no difference between the two runs' results.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.ending == other.ending && self.stdout == other.stdout
    }
}
