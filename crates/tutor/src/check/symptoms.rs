//! Failures that need no search: the run itself shows what is wrong.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use super::judging::Answers;
use super::output;
use super::session::Session;
use crate::error_summary::ErrorSummary;
use crate::facts::{Answer, Name};
use crate::language::Language;
use crate::note::Note;
use crate::program::{Ending, Program};
use crate::puzzle::Puzzle;
use crate::shark::Shark;
use crate::tendency::Tendency;
use crate::trial::Trial;
use crate::verdict::Verdict;
use crate::yut::Yut;

/// How many different right answers must all get the same one, before it is said never to change.
const ENOUGH_ALIKE: usize = 6;
const TIME: Duration = Duration::from_secs(5);

impl<P: Puzzle, R: Program> Session<'_, P, R> {
    /// Notes what the run that shows the verdict says by itself.
    pub(super) fn read_counterexample(&mut self) {
        let report = &mut *self.report;
        let Some(trial) = report.counterexample() else { return };
        let note = match (trial.run.ending, trial.answer) {
            (Ending::OutOfTime, _) if report.notes.contains(&Note::MissingReturn) => None,
            (Ending::OutOfTime, _) => Some(Note::Slow),
            (Ending::Success, None) if trial.earlier.is_empty() => Some(Note::NoAnswer),
            (Ending::Success, _) if trial.is_ambiguous && !trial.is_right => {
                (!report.has_exact_cause()).then_some(Note::AmbiguousAnswer)
            }
            (Ending::Success, Some(answer)) if !P::NAME.facts().answers.contains(&answer) => {
                Some(Note::OutOfRange(answer))
            }
            _ => report.exception(trial).map(Note::Exception),
        };
        if let Some(note) = note {
            report.note(note);
        }
    }

    /// Whether the program is not an attempt at this puzzle's rules at all. It notes why.
    pub(super) async fn is_beside_the_point(
        &mut self,
        answers: &mut Answers<P>,
    ) -> Result<bool, R::Error> {
        let is_other = self.report.right == 0
            && match P::NAME.other() {
                Name::Shark => self.solves::<Shark>().await?,
                Name::Yut => self.solves::<Yut>().await?,
            };
        let is_ambiguous = self.report.failure.as_ref().is_some_and(|it| it.is_ambiguous);
        let note = if is_other {
            Some(Note::OtherPuzzle)
        } else {
            self.only_answer(answers).await?.map(|answer| {
                if is_ambiguous { Note::AmbiguousAnswer } else { Note::NeverChanges(answer) }
            })
        };
        Ok(note.map(|note| self.report.note(note)).is_some())
    }

    async fn solves<Other: Puzzle>(&mut self) -> Result<bool, R::Error> {
        for sample in &Other::samples()[..2] {
            let (run, expected) =
                (self.program.run(&self.setup.feed(&[sample])).await?, Other::answer(sample));
            if output::answer(&run.stdout).is_none_or(|read| read.printed.answer != expected) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn only_answer(&mut self, answers: &mut Answers<P>) -> Result<Option<Answer>, R::Error> {
        let only = answers[0].1;
        if only.is_none() || answers.iter().any(|&(_, answer)| answer != only) {
            return Ok(None);
        }
        let mut covered: Vec<_> = answers.iter().map(|(case, _)| P::answer(case)).collect();
        let mut cases = P::suite();
        cases.retain(|case| {
            let is_new = covered.len() < ENOUGH_ALIKE && !covered.contains(&P::answer(case));
            covered.extend(is_new.then(|| P::answer(case)));
            is_new
        });
        let mut alike = 0;
        self.trials(cases.iter().copied(), self.deadline(TIME), |_, trial| {
            answers.push((trial.case, trial.answer));
            alike += usize::from(trial.answer == only);
            if trial.answer == only { Continue(()) } else { Break(()) }
        })
        .await?;
        Ok(only.filter(|_| alike == cases.len()))
    }

    /// Notes what the wrong answers have in common, after a few more if there are too few.
    pub(super) async fn find_tendency(&mut self, answers: &mut Answers<P>) -> Result<(), R::Error> {
        let mut cases = P::suite();
        cases.retain(|case| answers.iter().all(|(seen, _)| seen != case));
        cases.truncate(Tendency::ENOUGH.saturating_sub(answers.len()));
        self.trials(cases.into_iter(), self.deadline(TIME), |_, trial| {
            answers.push((trial.case, trial.answer));
            Continue(())
        })
        .await?;
        self.note_tendency(answers);
        Ok(())
    }

    pub(super) fn note_tendency(&mut self, answers: &Answers<P>) {
        let Some(shown) = self.report.counterexample().filter(|it| !it.is_ambiguous) else {
            return;
        };
        let Some(given) = shown.answer else { return };
        let others = answers.iter().filter(|(case, _)| *case != shown.case);
        let others = others.filter_map(|(case, given)| Some(((*given)?, P::answer(case))));
        let pairs: Vec<_> = [(given, shown.expected)].into_iter().chain(others).collect();
        self.report.tendency = Tendency::of(&pairs);
    }

    /// Tries the failure under the sanitizers, and notes a fault that they find in the source.
    pub(super) async fn sanitize(&mut self, failure: &Trial<P>) -> Result<(), R::Error> {
        let run = self.program.run_sanitized(&self.setup.feed(&failure.cases())).await?;
        let lacks_return = match run {
            Some(run) => {
                let error = ErrorSummary::of(&run.stderr, self.report.source_name());
                let error = error.filter(|error| error.line.is_some());
                let lacks_return = error.as_ref().is_some_and(ErrorSummary::is_missing_return);
                self.report.notes.extend(error.map(Note::Sanitizer));
                lacks_return
            }
            // MinGW has no sanitizers.
            None => self.is_warned_of_return() && failure.verdict() != Verdict::WrongAnswer,
        };
        self.report.notes.extend(lacks_return.then_some(Note::MissingReturn));
        Ok(())
    }

    /// In C it does no harm unless the value is used.
    fn is_warned_of_return(&self) -> bool {
        let is_warning = |note: &Note| matches!(note, Note::UndefinedBehaviour(error) if error.is_missing_return());
        self.report.source.as_ref().is_some_and(|source| {
            source.language == Language::Cpp && source.notes.iter().any(is_warning)
        })
    }
}
