//! A report, and all else that its words depend on.

use std::time::Duration;

use tutor::{Format, Puzzle, Report};

use crate::{Lang, Look};

/// How the check was asked for.
#[derive(Clone, Copy)]
pub struct Setting {
    /// The reader's language.
    pub lang: Lang,
    /// The seed of the random cases.
    pub seed: u64,
    /// The time that one case may take.
    pub time_limit: Duration,
    /// The memory that one run may use, in MB.
    pub memory_limit: u64,
    /// The judge's form of input and output.
    pub format: Format,
    /// Whether the user chose the compiler or interpreter.
    pub has_own_tool: bool,
    /// Whether the check repeats on each save.
    pub watching: bool,
    /// Where the check runs.
    pub host: Host,
}

/// Where a check runs, which decides what the learner can do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// In a terminal, where this command starts the binary.
    Terminal(&'static str),
    /// In the web page.
    Browser,
}

/// One program's check.
pub struct Checked<'a, P: Puzzle> {
    /// What the user called the program.
    pub program: &'a str,
    /// What was found.
    pub report: &'a Report<P>,
    /// How the check was asked for.
    pub setting: Setting,
    /// Where the counterexample was saved, quoted for the user's shell.
    pub saved: Option<&'a str>,
}

impl<P: Puzzle> Checked<'_, P> {
    pub(super) fn look(&self) -> Look {
        Look { lang: self.setting.lang, ascii: false }
    }
}
