//! What wrong answers have in common, whatever their cause.

use crate::facts::Answer;

/// How a program's wrong answers stand to the right ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tendency {
    /// Every answer differs from the right one by this much.
    AlwaysOff(i64),
    /// None is above the best, so a legal play is missed, or is scored too low.
    NeverAbove,
    /// This one is above the best, so no legal play scores it.
    Above {
        /// What the program answered.
        given: Answer,
        /// The right answer.
        best: Answer,
    },
}

impl Tendency {
    /// Fewer answers say nothing of all answers.
    pub(crate) const ENOUGH: usize = 12;

    /// From each given answer with the right one. The first that is above is the one to be quoted.
    pub(crate) fn of(answers: &[(Answer, Answer)]) -> Option<Self> {
        let mut gaps = answers.iter().map(|(given, best)| given.0.saturating_sub(best.0));
        let (first, is_enough) = (gaps.next()?, answers.len() >= Self::ENOUGH);
        if is_enough && first != 0 && gaps.all(|gap| gap == first) {
            return Some(Self::AlwaysOff(first));
        }
        match answers.iter().find(|(given, best)| given > best) {
            Some(&(given, best)) => Some(Self::Above { given, best }),
            None => is_enough.then_some(Self::NeverAbove),
        }
    }
}
