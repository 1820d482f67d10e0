//! Gets a look at a shark program's boards, by tracing it or from what it printed.

use super::session::Session;
use crate::program::{Ending, Program, Run, Trace};
use crate::puzzle::Puzzle;
use crate::step::{BestPlay, Find, Finding, Gap, Observation, Steps};
use crate::trial::Trial;
use crate::verdict::Verdict;

impl<P: Puzzle, R: Program> Session<'_, P, R> {
    /// Tries the simplest failure, and then the first, whose longer game may show more.
    pub(super) async fn find_step(&mut self) -> Result<(), R::Error> {
        let Some(find) = P::Steps::FIND else { return Ok(()) };
        let failures = [self.report.shrunk.clone(), self.report.failure.clone()];
        for trial in failures.iter().flatten().filter(|trial| has_boards_to_compare(trial)) {
            let finding = self.finding(trial, find).await?;
            let is_futile = matches!(finding, Finding::Inconclusive(Gap::NotBuilt | Gap::TooSlow));
            self.report.step = match (self.report.step.take(), finding) {
                (earlier, Finding::Wrong(step)) => {
                    let step = match self.report.diagnosis.as_ref().filter(|it| it.exact) {
                        Some(diagnosis) => P::Steps::beside(*step, diagnosis),
                        None => Some(*step),
                    };
                    step.map(|step| Finding::Wrong(Box::new(step))).or(earlier)
                }
                (
                    Some(Finding::AllRight(BestPlay::Seen)),
                    Finding::AllRight(BestPlay::Unseen(_)),
                ) => Some(Finding::AllRight(BestPlay::UnseenElsewhere)),
                // Boards were read, but what they show is not about the counterexample.
                (Some(earlier), finding) if earlier.lacks_boards() && !finding.lacks_boards() => {
                    Some(Finding::Inconclusive(Gap::Unclear))
                }
                (None, finding) if self.is_counterexample(trial) => Some(finding),
                (earlier, _) => earlier,
            };
            if is_futile || self.report.wrong_step().is_some() {
                break;
            }
        }
        Ok(())
    }

    fn is_counterexample(&self, trial: &Trial<P>) -> bool {
        self.report.counterexample().is_some_and(|it| it.case == trial.case)
    }

    /// From a trace, or else from what the program printed.
    async fn finding(&self, trial: &Trial<P>, find: Find<P::Case>) -> Result<Finding, R::Error> {
        let gap = Finding::Inconclusive;
        let traced = match self.program.trace(&self.setup.feed(&[&trial.case])).await? {
            None => gap(Gap::NotTraced),
            Some(Trace::NotBuilt) => gap(Gap::NotBuilt),
            Some(Trace::Ran { run, records }) if ends_alike(&trial.run, &run) => {
                find(&trial.case, Observation::Traced(&records))
            }
            Some(Trace::Ran { run, .. }) if run.ending == Ending::OutOfTime => gap(Gap::TooSlow),
            Some(Trace::Ran { .. }) => gap(Gap::AnswersOtherwise),
        };
        let outputs = [&trial.run.stderr, &trial.run.stdout].into_iter();
        let printed = outputs.map(|output| find(&trial.case, Observation::Printed(output)));
        let read = [traced.clone()].into_iter().chain(printed).find(|it| !it.lacks_boards());
        Ok(match read.unwrap_or(traced) {
            Finding::AllRight(_) if trial.run.ending != Ending::Success => gap(Gap::Cut),
            // A play that is missed explains only an answer that is too low.
            Finding::AllRight(BestPlay::Unseen(_)) if !is_too_low(trial) => gap(Gap::Unclear),
            finding => finding,
        })
    }
}

fn has_boards_to_compare<P: Puzzle>(trial: &Trial<P>) -> bool {
    let verdicts = [Verdict::WrongAnswer, Verdict::RuntimeError, Verdict::OutputLimit];
    trial.earlier.is_empty() && verdicts.contains(&trial.verdict())
}

fn is_too_low<P: Puzzle>(trial: &Trial<P>) -> bool {
    trial.answer.is_some_and(|answer| answer < P::answer(&trial.case))
}

/// Whether the traced copy did as the program did, which undefined behaviour can prevent.
fn ends_alike(program: &Run, copy: &Run) -> bool {
    if program.ending != Ending::Success {
        // A copy is slower and has larger frames, so a search without end may stop in another way.
        return copy.ending != Ending::Success;
    }
    // Only the numbers count, as debug output can hold addresses.
    let numbers = |run: &Run| -> Vec<i64> {
        run.stdout.split_whitespace().filter_map(|word| word.parse().ok()).collect()
    };
    copy.ending == Ending::Success && numbers(program) == numbers(copy)
}
