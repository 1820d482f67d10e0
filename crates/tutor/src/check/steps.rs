//! Gets a look at a shark program's boards, by tracing it or from what it printed.

use std::any::Any;
use std::time::Duration;

use teen_shark::model::Slip;

use super::session::Session;
use crate::cause::Cause;
use crate::program::Program;
use crate::puzzle::Puzzle;
use crate::step::{self, Finding, Leak, Observation};
use crate::trial::Trial;
use crate::verdict::Verdict;

/// Shared by the cases that are traced. With the comparing, that stays under 3 s.
const TRACE_TIME: Duration = Duration::from_millis(2400);

impl<P: Puzzle, R: Program> Session<'_, P, R> {
    /// Tries the simplest failure, and then the first, whose longer game may show more.
    pub(super) fn find_step(&mut self) -> Result<(), R::Error> {
        let failures: Vec<_> =
            [&self.report.shrunk, &self.report.failure].into_iter().flatten().cloned().collect();
        for trial in failures.iter().filter(|trial| trial.earlier.is_empty()) {
            match self.boards_of(trial, TRACE_TIME / failures.len() as u32)? {
                Some(Finding::Wrong(mut step)) => {
                    step.leak = self.leak_by_cause(step.leak);
                    self.report.step = Some(Finding::Wrong(step));
                    break;
                }
                Some(right) if trial.verdict() == Verdict::WrongAnswer => {
                    self.report.step.get_or_insert(right);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// An exact cause outweighs what the boards only suggest.
    fn leak_by_cause(&self, leak: Leak) -> Leak {
        let account = self.report.account.as_ref().filter(|it| it.exact && leak != Leak::None);
        let Some(account) = account else { return leak };
        let is_leak =
            |slip: &P::Slip| matches!((slip as &dyn Any).downcast_ref(), Some(Slip::Undo(..)));
        let is_of_leaks = |cause: &Cause<_>| cause.suspect.slips.iter().any(is_leak);
        match account.causes.iter().filter(|cause| is_of_leaks(cause)).count() {
            0 => Leak::None,
            leaks if leaks == account.causes.len() => Leak::Likely,
            _ => leak,
        }
    }

    fn boards_of(&self, trial: &Trial<P>, time: Duration) -> Result<Option<Finding>, R::Error> {
        let has_ended = matches!(trial.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
        let Some(case) =
            (&trial.case as &dyn Any).downcast_ref::<teen_shark::Case>().filter(|_| has_ended)
        else {
            return Ok(None);
        };
        let trace = self.program.trace(&self.setup.feed(&[case]), time)?;
        let printed =
            [&trial.run.stderr, &trial.run.stdout].map(|output| Observation::Printed(output));
        let mut observations = trace.as_deref().map(Observation::Traced).into_iter().chain(printed);
        Ok(observations.find_map(|observation| step::find(case, observation)))
    }
}
