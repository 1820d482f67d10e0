//! The cases that a program failed before it was last changed.

use crate::puzzle::Puzzle;
use crate::report::Report;

/// Older failures are long mended, and would only delay the rest.
const MOST: usize = 8;

/// What to run first in the next check of the same program.
pub struct EarlierFailures<P: Puzzle>(Vec<P::Case>);

impl<P: Puzzle> Default for EarlierFailures<P> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<P: Puzzle> From<Vec<P::Case>> for EarlierFailures<P> {
    fn from(cases: Vec<P::Case>) -> Self {
        Self(cases)
    }
}

impl<P: Puzzle> EarlierFailures<P> {
    /// Takes on the failures of a check, whole or cut short.
    pub fn add(&mut self, report: &Report<P>) {
        for trial in [&report.failure, &report.shrunk].into_iter().flatten() {
            self.0.retain(|case| *case != trial.case);
            self.0.insert(0, trial.case);
            self.0.truncate(MOST);
        }
    }

    /// The latest first.
    pub fn cases(&self) -> Vec<P::Case> {
        self.0.clone()
    }
}
