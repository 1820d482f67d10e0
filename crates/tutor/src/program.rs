//! A learner's program, as the tutor sees it: text goes in, and a run comes out.

use std::ops::ControlFlow;
use std::time::Duration;

/// Something that answers inputs. In tests it is only a function.
pub trait Program {
    /// Why the check cannot go on, an interruption included. What the program does wrong is no
    /// error, but part of its [`Run`].
    type Error;

    /// Runs it once, with no other run beside it.
    ///
    /// # Errors
    /// If it cannot be started, or the check is interrupted.
    fn run(&self, feed: &Feed) -> Result<Run, Self::Error>;

    /// Time since some fixed moment, by which the stages of a check keep to their budgets.
    fn clock(&self) -> Duration;

    /// Hands `take` the run of each feed with its tag, in order, until it breaks. Runs may overlap.
    ///
    /// # Errors
    /// As for [`Self::run`].
    fn run_each<Tag>(
        &self,
        feeds: impl Iterator<Item = (Tag, Feed)>,
        mut take: impl FnMut(Tag, Run) -> ControlFlow<()>,
    ) -> Result<(), Self::Error> {
        for (tag, feed) in feeds {
            if take(tag, self.run(&feed)?).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// What the tracer saw of its boards within `time`, if it can be traced.
    ///
    /// # Errors
    /// As for [`Self::run`].
    fn trace(&self, _feed: &Feed, _time: Duration) -> Result<Option<String>, Self::Error> {
        Ok(None)
    }

    /// A run under the sanitizers, if its language and compiler have them.
    ///
    /// # Errors
    /// As for [`Self::run`].
    fn run_sanitized(&self, _feed: &Feed) -> Result<Option<Run>, Self::Error> {
        Ok(None)
    }
}

/// What one run is given.
#[derive(Clone, Debug)]
pub struct Feed {
    /// Its stdin.
    pub text: String,
    /// A relative path at which it also finds that text.
    pub file: Option<String>,
    /// How many cases the text holds. Each has its own share of time.
    pub cases: u32,
    /// The most time that a case may take, if that is less than the limit.
    pub patience: Option<Duration>,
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
    /// The file that `stdout` was taken from, if it wrote there and printed nothing.
    pub output_file: Option<String>,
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
