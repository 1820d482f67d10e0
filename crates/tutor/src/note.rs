//! What a check has to say besides its verdict and the cause.

use crate::build_note::BuildNote;
use crate::error_summary::ErrorSummary;
use crate::facts::Answer;
use crate::habit::Habit;

/// One thing that a check noticed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Something about the form of its source, input or output, and not its logic.
    Habit(Habit),
    /// Something about the tool, or why it refused the source.
    Build(BuildNote),
    /// Its label, as in this line, is not exactly the judge's `#1 33`.
    LabelForm(String),
    /// It prints the answers to several cases on one line.
    AnswersOnOneLine,
    /// Several numbers in its output could be the answer.
    AmbiguousAnswer,
    /// The compiler warns of undefined behaviour here.
    UndefinedBehaviour(ErrorSummary),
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
    Exception(ErrorSummary),
    /// A sanitizer found this.
    Sanitizer(ErrorSummary),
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
            Self::Build(note) => note.id(),
            Self::LabelForm(_) => "label-form",
            Self::AnswersOnOneLine => "answers-on-one-line",
            Self::AmbiguousAnswer => "ambiguous-answer",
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

    /// Whether it accounts for a failure, or is likely to.
    pub fn explains_failure(&self) -> bool {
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
            || matches!(self, Self::LabelForm(_) | Self::AnswersOnOneLine)
    }
}

impl From<Habit> for Note {
    fn from(habit: Habit) -> Self {
        Self::Habit(habit)
    }
}
