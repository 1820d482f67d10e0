//! What follows a confirmed failure: the search for its cause, and for a simpler case.

use std::convert::Infallible;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use super::judging::Evidence;
use super::session::Session;
use crate::cause;
use crate::note::Note;
use crate::program::Program;
use crate::puzzle::Puzzle;
use crate::report::Stage;
use crate::shrink::descend;
use crate::trial::Trial;

/// Long, as a Python program can take seconds a run, and the failure is on the screen already.
const CAUSE_TIME: Duration = Duration::from_secs(90);
const SHRINK_TIME: Duration = Duration::from_secs(6);
/// Unrelated cases of each size to try: few on a program, many on its rules, which are quick.
const FRESH_FOR_PROGRAM: usize = 16;
const FRESH_FOR_RULES: usize = 300;

impl<P: Puzzle, R: Program> Session<'_, P, R> {
    /// With `only_these`, no case is run but those that the user chose.
    pub(super) fn explain(
        &mut self,
        mut evidence: Evidence<P>,
        only_these: bool,
    ) -> Result<(), R::Error> {
        let Some(failure) = self.report.failure.clone() else { return Ok(()) };
        self.begin(Stage::Cause, 0, None);
        if !only_these && failure.earlier.is_empty() && !self.is_unstable() {
            if self.briefly(&failure, |session| session.is_beside_the_point(&mut evidence))? {
                return Ok(());
            }
            self.infer(&evidence)?;
            self.shrink_on_rules(&failure)?;
            if self.report.has_exact_cause() {
                return self.find_step();
            }
            if self.unlike_repeat(&failure)?.is_some() {
                (self.report.account, self.report.shrunk) = (None, None);
            } else {
                self.report.searched = failure.answer.is_some();
                self.shrink_on_program(&failure)?;
            }
        }
        self.find_step()?;
        let simplest = self.report.counterexample().cloned().unwrap_or(failure);
        self.sanitize(&simplest)
    }

    fn is_unstable(&self) -> bool {
        self.report.notes.iter().any(|note| matches!(note, Note::Unstable(_)))
    }

    fn infer(&mut self, evidence: &Evidence<P>) -> Result<(), R::Error> {
        let (deadline, mut result) = (self.deadline(CAUSE_TIME), Ok(()));
        let account = cause::infer::<P>(evidence, &mut |cases| {
            let mut answers = Vec::new();
            if result.is_ok() {
                result = self.trials(cases.iter().copied(), deadline, |_, trial| {
                    answers.push(trial.answer);
                    Continue(())
                });
            }
            answers
        });
        self.report.account = account;
        result
    }

    /// The inferred rules stand in for the program, which only has to confirm the result.
    fn shrink_on_rules(&mut self, failure: &Trial<P>) -> Result<(), R::Error> {
        let Some(account) = &self.report.account else { return Ok(()) };
        let shows = |case: &P::Case| account.answer(case) != P::answer(case);
        let first_showing =
            |cases: &[P::Case]| Ok::<_, Infallible>(cases.iter().copied().find(shows));
        let Ok(simplest) = descend::<P, _>(failure.case, FRESH_FOR_RULES, first_showing);
        if simplest == failure.case {
            return Ok(());
        }
        let trial = self.trial(&[simplest])?;
        if let Some(account) = &mut self.report.account {
            let matches = trial.answer == Some(account.answer(&simplest));
            account.compared += 1;
            account.matched += usize::from(matches);
            account.exact &= matches;
        }
        self.keep_if_alike(trial, failure);
        Ok(())
    }

    fn shrink_on_program(&mut self, failure: &Trial<P>) -> Result<(), R::Error> {
        if failure.run.time > SHRINK_TIME / 2 {
            return Ok(());
        }
        self.begin(Stage::Shrink, 0, None);
        let deadline = self.deadline(SHRINK_TIME);
        let start = self.report.shrunk.as_ref().unwrap_or(failure).case;
        descend::<P, _>(start, FRESH_FOR_PROGRAM, |cases| {
            let mut found = None;
            self.trials(cases.iter().copied(), deadline, |_, trial| {
                found = fails_alike(&trial, failure).then_some(trial.case);
                if found.is_some() { Break(()) } else { Continue(()) }
            })?;
            let Some(case) = found else { return Ok(None) };
            let alone = self.trial(&[case])?;
            Ok(self.keep_if_alike(alone, failure).then_some(case))
        })?;
        Ok(())
    }

    fn keep_if_alike(&mut self, trial: Trial<P>, failure: &Trial<P>) -> bool {
        let is_alike = fails_alike(&trial, failure);
        if is_alike {
            self.report.shrunk = Some(trial);
        }
        is_alike
    }
}

fn fails_alike<P: Puzzle>(trial: &Trial<P>, failure: &Trial<P>) -> bool {
    !trial.is_right && trial.verdict() == failure.verdict()
}
