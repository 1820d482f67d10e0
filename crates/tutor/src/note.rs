//! What a check has to say besides its verdict and the cause.

use crate::facts::Answer;
use crate::gist::Gist;
use crate::habit::Habit;

/// One thing that a check noticed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Something about the form of its source, input or output, and not its logic.
    Habit(Habit),
    /// The compiler warns of undefined behaviour here.
    UndefinedBehaviour(Gist),
    /// It gave both of these on the same input; `None` is a run with no answer.
    Unstable([Option<Answer>; 2]),
    /// A run failed beside other jobs, and never alone.
    OnlyBesideOthers,
    /// It gave this answer to every one of several cases with different answers.
    NeverChanges(Answer),
    /// It gave this answer, which no input has.
    OutOfRange(Answer),
    /// It answers the other puzzle's samples.
    OtherPuzzle,
    /// It ends with this status after printing right answers.
    ExitStatus(i32),
    /// It printed no number.
    NoAnswer,
    /// It died of this exception.
    Exception(Gist),
    /// A sanitizer found this.
    Sanitizer(Gist),
    /// It is C++, and its failure comes, or may well come, from a function that lacks a `return`.
    MissingReturn,
    /// Cases that it gets right alone go wrong in one run.
    StateNotReset,
    /// It is over the original time limit, or ran out of time.
    Slow,
}

impl Note {
    /// A name that stays the same in every release.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Habit(habit) => habit.id(),
            Self::UndefinedBehaviour(_) => "undefined-behaviour",
            Self::Unstable(_) => "unstable",
            Self::OnlyBesideOthers => "only-beside-other-jobs",
            Self::NeverChanges(_) => "constant-answer",
            Self::OutOfRange(_) => "out-of-range",
            Self::OtherPuzzle => "other-puzzle",
            Self::ExitStatus(_) => "exit-status",
            Self::NoAnswer => "no-answer",
            Self::Exception(_) => "exception",
            Self::Sanitizer(_) => "sanitizer",
            Self::MissingReturn => "missing-return",
            Self::StateNotReset => "state-not-reset",
            Self::Slow => "slow",
        }
    }

    pub(crate) fn explains_failure(&self) -> bool {
        matches!(
            self,
            Self::Unstable(_)
                | Self::NeverChanges(_)
                | Self::OtherPuzzle
                | Self::NoAnswer
                | Self::Exception(_)
                | Self::Sanitizer(_)
                | Self::MissingReturn
                | Self::StateNotReset
        )
    }

    /// Whether a judge would refuse right answers for this alone.
    pub fn is_wrong_form(&self) -> bool {
        matches!(self, Self::Habit(habit) if !habit.may_pass())
    }
}

impl From<Habit> for Note {
    fn from(habit: Habit) -> Self {
        Self::Habit(habit)
    }
}
