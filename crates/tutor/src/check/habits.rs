//! Finds out how a program takes its input, so that its logic can be judged whatever its habits.
//!
//! It is first run as a judge would run it. Only if that fails is it offered the file that it
//! tried to read, or a count of cases, and a habit is named only if it evidently needs the offer.

use super::output::has_label;
use super::session::Session;
use crate::error_summary::missing_file;
use crate::habit::Habit;
use crate::program::{Ending, Program};
use crate::puzzle::Puzzle;
use crate::trial::{Format, Trial};

impl<P: Puzzle, R: Program> Session<'_, P, R> {
    /// The trial of `case`, in the setup that the program turns out to need. `known` are two cases
    /// that most programs get right.
    pub(super) async fn settle_in(
        &mut self,
        case: P::Case,
        known: [P::Case; 2],
    ) -> Result<Trial<P>, R::Error> {
        let mut as_a_judge = self.trial(&[case]).await?;
        // The file that the judge supplies is found at any path, so another name must do without.
        if let (Some(supplied), Some(opened)) = (&self.setup.file, &as_a_judge.run.input_file)
            && !parts(supplied).eq(parts(opened))
        {
            self.setup.file = None;
            as_a_judge = self.trial(&[case]).await?;
        }
        let wanted = self.setup.format;
        let is_mislabelled = wanted == Format::Baekjoon && has_label(&as_a_judge.run.stdout, 1);
        if as_a_judge.is_right && !is_mislabelled {
            return Ok(as_a_judge);
        }
        self.briefly(&as_a_judge, async |session| {
            let trial = session.settle_file(&as_a_judge).await?;
            session.settle_format(trial, known).await
        })
        .await
    }

    async fn settle_file(&mut self, without: &Trial<P>) -> Result<Trial<P>, R::Error> {
        // A command's opens are not caught, but its error may name the file.
        let tried = without.run.input_file.as_deref().or_else(|| missing_file(&without.run.stderr));
        let Some(name) = tried.filter(|_| self.setup.file.is_none() && !without.is_right) else {
            return Ok(without.clone());
        };
        self.setup.file = Some(name.replace("\\\\", "/"));
        let with = self.trial(&[without.case]).await?;
        // C and C++ go on without their file, and may then crash just as they do with it.
        let is_needed = self.is_c_family() && !without.run.read_stdin
            || !with.run.is_like(&without.run)
            || self.report.exception(&with) != self.report.exception(without);
        if is_needed {
            self.report.note(Habit::ReadsFile(name.to_owned()));
            return Ok(with);
        }
        self.setup.file = None;
        Ok(without.clone())
    }

    async fn settle_format(
        &mut self,
        trial: Trial<P>,
        known: [P::Case; 2],
    ) -> Result<Trial<P>, R::Error> {
        // Only C and C++ go on without the numbers that they expect, and a try may cost a time-out.
        let is_just_slow = trial.run.ending == Ending::OutOfTime
            && self.report.source.is_some()
            && !self.is_c_family();
        let wanted = self.setup.format;
        let is_suspect = !is_just_slow && could_be_misfed(&trial, wanted);
        if !(is_suspect && self.takes_other_format(known).await?) {
            return Ok(trial);
        }
        self.report.fed = self.setup.format;
        self.report.note(if wanted == Format::Swea {
            Habit::IgnoresCount
        } else {
            Habit::ReadsCount
        });
        self.trial(&[trial.case]).await
    }

    /// Tries the format that is not in use, and keeps it if the program evidently expects it.
    async fn takes_other_format(&mut self, known: [P::Case; 2]) -> Result<bool, R::Error> {
        let in_use = self.setup.format;
        self.setup.format = if in_use == Format::Swea { Format::Baekjoon } else { Format::Swea };
        let one = self.trial(&known[..1]).await?;
        let labels_one = has_label(&one.run.stdout, 1) && !has_label(&one.run.stdout, 2);
        // Labels that follow the count show it even in a program whose answers are wrong.
        let takes_it = one.is_right && self.trial(&known[1..]).await?.is_right
            || in_use == Format::Baekjoon
                && labels_one
                && has_label(&self.trial(&known).await?.run.stdout, 2);
        if !takes_it {
            self.setup.format = in_use;
        }
        Ok(takes_it)
    }
}

fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."))
}

/// A program that prints one number for a case has read one case, unless the case begins with a 1
/// that it could take for a count.
fn could_be_misfed<P: Puzzle>(trial: &Trial<P>, wanted: Format) -> bool {
    let (output, facts) = (&trial.run.stdout, P::NAME.facts());
    let is_plain_answer = trial.run.ending == Ending::Success
        && output.split_whitespace().count() == 1
        && trial.answer.is_some_and(|answer| facts.answers.contains(&answer));
    match wanted {
        Format::Swea => !trial.is_right,
        Format::Baekjoon if trial.is_right => has_label(output, 1),
        Format::Baekjoon => !is_plain_answer || trial.case.to_string().starts_with("1 "),
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::convert::Infallible;
    use std::time::Duration;

    use pollster::block_on;

    use super::*;
    use crate::{
        Cases, ErrorSummary, Feed, Language, Note, Plan, Report, Run, Shark, Source, check,
    };

    /// C++ that never ends, with no sanitizers. It counts the runs that get the whole time limit.
    struct Endless(Cell<u32>);

    impl Program for Endless {
        type Error = Infallible;

        async fn run(&self, feed: &Feed) -> Result<Run, Infallible> {
            self.0.set(self.0.get() + u32::from(feed.time_limit.is_none()));
            Ok(Run { ending: Ending::OutOfTime, time: Duration::from_secs(10), ..Run::default() })
        }

        fn clock(&self) -> Duration {
            Duration::from_secs(10) * self.0.get()
        }
    }

    #[test]
    fn a_hang_is_waited_out_only_twice_and_a_missing_return_is_not_called_slow() {
        let what = "no return statement in function returning non-void".to_owned();
        let mut report = Report::<Shark>::new(Some(Source {
            name: "a.cpp".into(),
            language: Language::Cpp,
            text: String::new(),
            notes: vec![Note::UndefinedBehaviour(ErrorSummary { what, line: Some(1) })],
        }));
        let cases = Cases::Search { earlier: Vec::new(), seed: 1, random: Some(0) };
        let plan = Plan { cases, format: Format::Baekjoon, input_file: None, alone: false };
        let program = Endless(Cell::new(0));
        let Ok(()) = block_on(check(&program, &plan, &mut report, &mut |_, _| {}));
        let notes: Vec<_> = report.notes.iter().map(Note::id).collect();
        assert_eq!(notes, ["undefined-behaviour", "missing-return"]);
        assert_eq!(program.0.get(), 2);
    }
}
