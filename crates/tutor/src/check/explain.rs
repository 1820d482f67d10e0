//! What follows a confirmed failure: the search for its cause, and for a simpler case.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use super::judging::Answers;
use super::session::Session;
use crate::cause;
use crate::note::Note;
use crate::program::Program;
use crate::puzzle::Puzzle;
use crate::report::{Searched, Stage};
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
    pub(super) async fn explain(
        &mut self,
        mut answers: Answers<P>,
        only_these: bool,
    ) -> Result<(), R::Error> {
        let Some(failure) = self.report.failure.clone() else { return Ok(()) };
        self.begin(Stage::Cause, 0, None);
        if only_these {
            self.note_tendency(&answers);
        } else if failure.earlier.is_empty() && !self.is_unstable() {
            let is_beside_the_point =
                async |it: &mut Self| it.is_beside_the_point(&mut answers).await;
            if self.briefly(&failure, is_beside_the_point).await? {
                return Ok(());
            }
            let searched = self.infer(&mut answers).await?;
            self.shrink_on_rules(&failure).await?;
            if self.report.has_exact_cause() {
                return self.find_step().await;
            }
            if self.unlike_repeat(&failure).await?.is_some() {
                (self.report.diagnosis, self.report.shrunk) = (None, None);
            } else {
                self.shrink_on_program(&failure, &mut answers).await?;
                if failure.answer.is_some() {
                    self.report.searched = Some(searched);
                    self.find_tendency(&mut answers).await?;
                }
            }
        }
        self.find_step().await?;
        let simplest = self.report.counterexample().cloned().unwrap_or(failure);
        self.sanitize(&simplest).await
    }

    fn is_unstable(&self) -> bool {
        self.report.notes.iter().any(|note| matches!(note, Note::Unstable(_)))
    }

    async fn infer(&mut self, answers: &mut Answers<P>) -> Result<Searched, R::Error> {
        let (program, deadline, seen) = (self.program, self.deadline(CAUSE_TIME), answers.clone());
        let mut result = Ok(Searched::Wholly);
        let ask = async |cases: &[P::Case]| {
            let before = answers.len();
            if matches!(result, Ok(Searched::Wholly)) {
                let runs = self.trials(cases.iter().copied(), deadline, |_, trial| {
                    answers.push((trial.case, trial.answer));
                    Continue(())
                });
                result = runs.await.map(|()| Searched::Wholly);
                if result.is_ok() && answers.len() - before < cases.len() {
                    result = Ok(Searched::Partly);
                }
            }
            answers[before..].iter().map(|&(_, answer)| answer).collect()
        };
        let diagnosis = cause::infer::<P>(&seen, ask, &|| program.go_on().is_err()).await;
        self.report.diagnosis = diagnosis;
        program.go_on().and(result)
    }

    /// The inferred rules stand in for the program, which only has to confirm the result.
    async fn shrink_on_rules(&mut self, failure: &Trial<P>) -> Result<(), R::Error> {
        let Some(diagnosis) = &self.report.diagnosis else { return Ok(()) };
        let shows = |case: &P::Case| diagnosis.answer(case) != P::answer(case);
        let first_showing = async |cases: &[P::Case]| {
            self.program.go_on().map(|()| cases.iter().copied().find(shows))
        };
        let simplest = descend::<P, _>(failure.case, FRESH_FOR_RULES, first_showing).await?;
        if simplest == failure.case {
            return Ok(());
        }
        let trial = self.trial(&[simplest]).await?;
        if let Some(diagnosis) = &mut self.report.diagnosis {
            let matches = trial.answer.is_some_and(|answer| diagnosis.gives(&simplest, answer));
            diagnosis.compared += 1;
            diagnosis.matched += usize::from(matches);
            diagnosis.exact &= matches;
        }
        self.keep_if_alike(trial, failure);
        Ok(())
    }

    async fn shrink_on_program(
        &mut self,
        failure: &Trial<P>,
        answers: &mut Answers<P>,
    ) -> Result<(), R::Error> {
        if failure.run.time > SHRINK_TIME / 2 {
            return Ok(());
        }
        self.begin(Stage::Shrink, 0, None);
        let deadline = self.deadline(SHRINK_TIME);
        let start = self.report.shrunk.as_ref().unwrap_or(failure).case;
        descend::<P, _>(start, FRESH_FOR_PROGRAM, async |cases: &[P::Case]| {
            let mut found = None;
            self.trials(cases.iter().copied(), deadline, |_, trial| {
                answers.push((trial.case, trial.answer));
                found = fails_alike(&trial, failure).then_some(trial.case);
                if found.is_some() { Break(()) } else { Continue(()) }
            })
            .await?;
            let Some(case) = found else { return Ok(None) };
            let alone = self.trial(&[case]).await?;
            Ok(self.keep_if_alike(alone, failure).then_some(case))
        })
        .await?;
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
