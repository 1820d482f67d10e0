//! The verdict on one run.

use crate::Answer;
use crate::process::{Ending, Run};

/// What a judge says of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every answer is right.
    Accepted,
    /// An answer is wrong, missing or unreadable.
    WrongAnswer,
    /// The last word is always the right answer, but stdout has more.
    PresentationError,
    /// The program died of a signal, or ended with a status other than 0.
    RuntimeError,
    /// It ran past the time limit.
    TimeLimit,
    /// It used more than the memory limit.
    MemoryLimit,
    /// It flooded stdout.
    OutputLimit,
    /// It does not compile.
    CompileError,
}

impl Verdict {
    /// Its usual short name, such as `WA`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    /// Whether judging stops here. After stray output it goes on, as a wrong answer matters more.
    pub(crate) fn is_final(self) -> bool {
        !matches!(self, Self::Accepted | Self::PresentationError)
    }

    /// The verdict on a run, and the answer that it gave, if it gave one.
    pub(crate) fn of(run: &Run, expected: Answer) -> (Self, Option<Answer>) {
        match run.ending {
            Ending::Exited(status) if status.success() => Self::of_output(&run.stdout, expected),
            Ending::Exited(_) => (Self::RuntimeError, None),
            Ending::OutOfTime | Ending::Cancelled => (Self::TimeLimit, None),
            Ending::OutOfMemory => (Self::MemoryLimit, None),
            Ending::Flooded => (Self::OutputLimit, None),
        }
    }

    fn of_output(stdout: &str, expected: Answer) -> (Self, Option<Answer>) {
        let mut words = stdout.split_whitespace();
        // Judges compare text, so `+33` and `033` are not 33.
        let answer = words.next_back().and_then(|word| {
            word.parse().ok().filter(|number: &i64| number.to_string() == word).map(Answer)
        });
        let verdict = match (answer == Some(expected), words.next()) {
            (true, None) => Self::Accepted,
            (true, Some(_)) => Self::PresentationError,
            (false, _) => Self::WrongAnswer,
        };
        (verdict, answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_word_is_the_answer() {
        for (stdout, code, answer) in [
            ("33", "AC", Some(33)),
            ("\r\n 33 \r\n\r\n", "AC", Some(33)),
            ("debug 7\n33\n", "PE", Some(33)),
            ("33\n34\n", "WA", Some(34)),
            ("", "WA", None),
            ("33.0", "WA", None),
            ("033", "WA", None),
            ("answer=33", "WA", None),
        ] {
            let (verdict, given) = Verdict::of_output(stdout, Answer(33));
            assert_eq!((verdict.code(), given), (code, answer.map(Answer)), "{stdout:?}");
        }
    }
}
