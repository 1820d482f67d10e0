//! Finds out how a program takes its input, so that its logic can be judged whatever its habits.
//!
//! It is first run as a judge would run it. Only if that fails is it offered a file or a count of
//! cases, and a habit is named only if the offer changed what it did.

use super::output::has_label;
use super::session::Session;
use crate::gist::missing_file;
use crate::habit::Habit;
use crate::language::Language;
use crate::program::{Ending, Program};
use crate::puzzle::Puzzle;
use crate::source::InputFile;
use crate::trial::{Format, Trial};

/// Each costs a run or two.
const MOST_FILES: usize = 3;

impl<P: Puzzle, R: Program> Session<'_, P, R> {
    /// The trial of `case`, in the setup that the program turns out to need. `known` are two cases
    /// that most programs get right.
    pub(super) fn settle_in(
        &mut self,
        case: P::Case,
        known: [P::Case; 2],
    ) -> Result<Trial<P>, R::Error> {
        let as_a_judge = self.trial(&[case])?;
        let wanted = self.setup.format;
        let is_mislabelled = wanted == Format::Baekjoon && has_label(&as_a_judge.run.stdout, 1);
        if as_a_judge.is_right && !is_mislabelled {
            return Ok(as_a_judge);
        }
        self.briefly(&as_a_judge, |session| session.try_habits(&as_a_judge, known))
    }

    fn try_habits(
        &mut self,
        as_a_judge: &Trial<P>,
        known: [P::Case; 2],
    ) -> Result<Trial<P>, R::Error> {
        let (case, wanted) = (as_a_judge.case, self.setup.format);
        let own_file = self.setup.file.clone();
        for file in self.suspected_files(as_a_judge) {
            self.setup.file = Some(file.path);
            let with_file = self.trial(&[case])?;
            let is_needed = !with_file.run.is_like(&as_a_judge.run)
                || missing_file(&with_file.run.stderr) != missing_file(&as_a_judge.run.stderr);
            // A program that also wants a count may fail alike, with the file and without.
            if is_needed || self.takes_other_format(known)? && self.needs_file(known[0])? {
                self.report.note(Habit::ReadsFile(file.written));
                return self.settle_format(with_file, wanted, known);
            }
            self.setup.format = wanted;
        }
        self.setup.file = own_file;
        self.settle_format(as_a_judge.clone(), wanted, known)
    }

    fn suspected_files(&self, trial: &Trial<P>) -> Vec<InputFile> {
        let in_source = self.report.source.iter().flat_map(|source| &source.input_files);
        let mut files: Vec<_> = in_source.take(MOST_FILES).cloned().collect();
        if let Some(name) = missing_file(&trial.run.stderr) {
            let path = name.replace("\\\\", "/");
            let known = files.iter().position(|file| file.path == path);
            let file =
                known.map_or(InputFile { written: name.into(), path }, |at| files.remove(at));
            files.insert(0, file);
        }
        files.retain(|file| Some(&file.path) != self.setup.file.as_ref());
        files
    }

    fn needs_file(&mut self, case: P::Case) -> Result<bool, R::Error> {
        let with = self.trial(&[case])?;
        let file = self.setup.file.take();
        let without = self.trial(&[case])?;
        self.setup.file = file;
        Ok(!with.run.is_like(&without.run))
    }

    fn settle_format(
        &mut self,
        trial: Trial<P>,
        wanted: Format,
        known: [P::Case; 2],
    ) -> Result<Trial<P>, R::Error> {
        // Only C and C++ go on without the numbers that they expect, and a try may cost a time-out.
        let language = self.report.source.as_ref().map(|source| source.language);
        let is_just_slow = trial.run.ending == Ending::OutOfTime
            && !matches!(language, None | Some(Language::C | Language::Cpp));
        let is_suspect = !is_just_slow && could_be_misfed(&trial, wanted);
        if self.setup.format == wanted && !(is_suspect && self.takes_other_format(known)?) {
            return Ok(trial);
        }
        self.report.fed = self.setup.format;
        self.report.note(if wanted == Format::Swea {
            Habit::IgnoresCount
        } else {
            Habit::ReadsCount
        });
        self.trial(&[trial.case])
    }

    /// Tries the format that is not in use, and keeps it if the program evidently expects it.
    fn takes_other_format(&mut self, known: [P::Case; 2]) -> Result<bool, R::Error> {
        let in_use = self.setup.format;
        self.setup.format = if in_use == Format::Swea { Format::Baekjoon } else { Format::Swea };
        let one = self.trial(&known[..1])?;
        let labels_one = has_label(&one.run.stdout, 1) && !has_label(&one.run.stdout, 2);
        // Labels that follow the count show it even in a program whose answers are wrong.
        let takes_it = one.is_right && self.trial(&known[1..])?.is_right
            || in_use == Format::Baekjoon
                && labels_one
                && has_label(&self.trial(&known)?.run.stdout, 2);
        if !takes_it {
            self.setup.format = in_use;
        }
        Ok(takes_it)
    }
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
