//! What the program has answered.

use std::collections::HashSet;

use super::candidates::Candidates;
use crate::facts::Answer;
use crate::puzzle::Puzzle;

/// A case that the program answered with a number.
pub(super) struct Observation<P: Puzzle> {
    pub(super) case: P::Case,
    pub(super) right: Answer,
    pub(super) given: Answer,
}

impl<P: Puzzle> Observation<P> {
    pub(super) fn fits(&self, candidates: &Candidates<P>, rules: &P::Rules) -> bool {
        candidates.answer(rules, &self.case) == self.given
    }
}

pub(super) struct Observations<P: Puzzle> {
    answered: Vec<Observation<P>>,
    /// Every case that was run, answered or not.
    run: HashSet<P::Case>,
}

impl<P: Puzzle> Observations<P> {
    pub(super) fn new(seen: &[(P::Case, Option<Answer>)]) -> Self {
        let mut observed = Self { answered: Vec::new(), run: HashSet::new() };
        for &(case, given) in seen {
            observed.add(case, given);
        }
        observed
    }

    pub(super) fn add(&mut self, case: P::Case, given: Option<Answer>) {
        let (true, Some(given)) = (self.run.insert(case), given) else { return };
        self.answered.push(Observation { case, right: P::answer(&case), given: comparable(given) });
    }

    /// Oldest first.
    pub(super) fn all(&self) -> &[Observation<P>] {
        &self.answered
    }

    pub(super) fn wrong(&self) -> impl Iterator<Item = &Observation<P>> {
        self.answered.iter().filter(|seen| seen.given != seen.right)
    }

    pub(super) fn is_new(&self, case: &P::Case) -> bool {
        !self.run.contains(case)
    }

    pub(super) fn compared(&self) -> usize {
        self.run.len()
    }

    /// All, as a test of changes to `rules`: first those that `rules` miss, quickest to solve
    /// first, and then the others, latest first. Most changes fail on the very first.
    pub(super) fn missed_first(
        &self,
        candidates: &Candidates<P>,
        rules: &P::Rules,
    ) -> Vec<&Observation<P>> {
        let mut sorted: Vec<_> = self.answered.iter().rev().collect();
        sorted.sort_by_cached_key(|seen| {
            let (answer, effort) = candidates.answer_with_effort(rules, &seen.case);
            let is_missed = answer != seen.given;
            (!is_missed, is_missed.then_some(effort))
        });
        sorted
    }
}

/// A program that finds no play prints whatever its best score began as, and altered rules give 0.
pub(super) fn comparable(answer: Answer) -> Answer {
    answer.max(Answer(0))
}
