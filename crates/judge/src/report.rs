//! What a check tells its caller.

use std::time::Duration;

use crate::{Answer, Problem, Verdict};

/// The result of a check.
pub struct Report<P: Problem> {
    /// The verdict.
    pub verdict: Verdict,
    /// How many cases were judged, up to the first failure. Shrinking and diagnosis are not counted.
    pub cases: u64,
    /// The longest that one of those took.
    pub slowest: Duration,
    /// The simplest case found that gets the verdict.
    pub counterexample: Option<Counterexample<P::Case>>,
    /// The known mistake that the answers match, exactly or nearly.
    pub diagnosis: Option<Diagnosis<P::Mistake>>,
    /// What several wrong answers had in common.
    pub trend: Option<Trend>,
    /// The compiler's errors, or after a crash or a time-out its warnings.
    pub compiler_message: Option<String>,
    /// A file that the source seems to read its input from, if nothing shows that it reads stdin.
    pub opened_file: Option<String>,
}

/// A case, and what the program did with it.
#[derive(Clone, Debug)]
pub struct Counterexample<Case> {
    /// The input.
    pub case: Case,
    /// The right answer.
    pub expected: Answer,
    /// The end of the program's stdout.
    pub stdout: String,
    /// The end of its stderr.
    pub stderr: String,
    /// How it ended, if by itself and not with status 0.
    pub crash: Option<String>,
}

/// A known mistake that gives the program's answers.
#[derive(Debug)]
pub struct Diagnosis<Mistake: 'static> {
    /// The mistake.
    pub mistake: &'static Mistake,
    /// Whether it alone matches every case, several wrong answers among them. If not, it is a guess.
    pub exact: bool,
    /// On how many cases it gives the program's answer.
    pub matched: usize,
    /// How many cases were compared.
    pub compared: usize,
}

/// Which way a program errs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    /// Each of this many wrong answers was too high.
    TooHigh(usize),
    /// Each of this many was too low.
    TooLow(usize),
    /// This many went both ways.
    Mixed(usize),
}

/// How far a check has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// How many cases of this stage are done.
    pub done: u64,
    /// The most that this stage will run, where that is known.
    pub total: Option<u64>,
}

/// A part of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Compiling the source.
    Build,
    /// The samples and the stored cases.
    Suite,
    /// Seeded random cases.
    Random,
    /// Comparing the program with known mistakes.
    Diagnose,
    /// Looking for a simpler failure.
    Shrink,
}
