//! One run, judged.

use crate::facts::Answer;
use crate::program::{Ending, Run};
use crate::puzzle::Puzzle;
use crate::verdict::Verdict;

/// The form of a judge's input and output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One case, and its answer alone.
    Baekjoon,
    /// A count and that many cases, and a line such as `#1 33` for each.
    Swea,
}

impl Format {
    /// The text that a program reads.
    pub fn input(self, cases: &[impl ToString]) -> String {
        let count = (self == Self::Swea).then(|| format!("{}\n", cases.len()));
        count.into_iter().chain(cases.iter().map(ToString::to_string)).collect()
    }

    /// The text that it must print.
    pub fn output<P: Puzzle>(self, cases: &[P::Case]) -> String {
        let line = |(number, case)| match self {
            Self::Baekjoon => format!("{}\n", P::answer(case)),
            Self::Swea => format!("#{number} {}\n", P::answer(case)),
        };
        (1_usize..).zip(cases).map(line).collect()
    }
}

/// What a program did with some cases: one, unless it is tested on several to a run.
#[derive(Debug)]
pub struct Trial<P: Puzzle> {
    /// The cases before [`Self::case`] in the same run.
    pub earlier: Vec<P::Case>,
    /// The last case.
    pub case: P::Case,
    /// The right answer to it.
    pub expected: Answer,
    /// The program's answer, wherever it stood in the output.
    pub answer: Option<Answer>,
    /// The line in which that was read.
    pub answer_line: Option<String>,
    /// Whether another number in the output could as well be the answer.
    pub is_ambiguous: bool,
    /// Whether the middle of a long output is left out of [`Self::run`].
    pub is_clipped: bool,
    /// Whether every answer was right and the program ended by itself, in whatever form.
    pub is_right: bool,
    /// The run.
    pub run: Run,
}

impl<P: Puzzle> Trial<P> {
    /// Every case of the run, in order.
    pub fn cases(&self) -> Vec<P::Case> {
        [&self.earlier[..], &[self.case]].concat()
    }

    /// Keeps about `bytes` of each output: the start and the end, with a line `...` between.
    pub(crate) fn clip(&mut self, bytes: usize) {
        for text in [&mut self.run.stdout, &mut self.run.stderr] {
            if text.len() > bytes {
                let head =
                    (0..=bytes / 2).rev().find_map(|end| text.get(..end)).unwrap_or_default();
                let tail =
                    (text.len() - bytes / 2..).find_map(|at| text.get(at..)).unwrap_or_default();
                let head = head.rsplit_once('\n').map_or(head, |(lines, _)| lines);
                let tail = tail
                    .trim_end()
                    .split_once('\n')
                    .map_or(tail, |(part, _)| &tail[part.len() + 1..]);
                (*text, self.is_clipped) = (format!("{head}\n...\n{tail}"), true);
            }
        }
    }

    /// The verdict on its ending and its answers. The form of the output is a matter for notes.
    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::Success if self.is_right => Verdict::Accepted,
            Ending::Success => Verdict::WrongAnswer,
            Ending::Status(_) | Ending::Crash(_) => Verdict::RuntimeError,
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::Flooded => Verdict::OutputLimit,
        }
    }
}

impl<P: Puzzle> Clone for Trial<P> {
    fn clone(&self) -> Self {
        Self {
            earlier: self.earlier.clone(),
            answer_line: self.answer_line.clone(),
            run: self.run.clone(),
            ..*self
        }
    }
}
