//! What the program has answered.

use std::collections::HashSet;

use super::Ask;
use super::suspects::Lineup;
use crate::facts::Answer;
use crate::puzzle::Puzzle;

/// A case that the program answered with a number.
#[derive(Clone, Copy)]
pub(super) struct Trial<Case> {
    pub(super) case: Case,
    pub(super) right: Answer,
    pub(super) given: Answer,
}

impl<Case> Trial<Case> {
    pub(super) fn is_wrong(&self) -> bool {
        self.given != self.right
    }
}

pub(super) struct Evidence<'a, P: Puzzle> {
    /// Oldest first.
    pub(super) trials: Vec<Trial<P::Case>>,
    /// The same, with those that last refuted a theory first: they are likely to refute the next.
    sharpest: Vec<Trial<P::Case>>,
    /// Every case that was run, answered or not.
    known: HashSet<P::Case>,
    ask: Ask<'a, P::Case>,
    runs: usize,
    time_is_up: bool,
}

impl<'a, P: Puzzle> Evidence<'a, P> {
    pub(super) fn new(seen: &[(P::Case, Option<Answer>)], ask: Ask<'a, P::Case>) -> Self {
        let (trials, sharpest, known) = Default::default();
        let mut evidence = Self { trials, sharpest, known, ask, runs: 0, time_is_up: false };
        seen.iter().for_each(|&(case, given)| evidence.note(case, given));
        evidence
    }

    /// How many more runs may be made, if there are to be `limit` in all.
    pub(super) fn room(&self, limit: usize) -> usize {
        if self.time_is_up { 0 } else { limit.saturating_sub(self.runs) }
    }

    /// Runs the new ones among `cases`, as far as `limit` allows.
    pub(super) fn run(&mut self, cases: &[P::Case], limit: usize) {
        let mut new = Vec::new();
        for case in cases {
            if self.is_new(case) && !new.contains(case) && new.len() < self.room(limit) {
                new.push(*case);
            }
        }
        if !new.is_empty() {
            let answers = (self.ask)(&new);
            self.runs += new.len();
            self.time_is_up = answers.len() < new.len();
            new.into_iter().zip(answers).for_each(|(case, given)| self.note(case, given));
        }
    }

    pub(super) fn is_new(&self, case: &P::Case) -> bool {
        !self.known.contains(case)
    }

    pub(super) fn compared(&self) -> usize {
        self.known.len()
    }

    pub(super) fn wrong(&self) -> impl DoubleEndedIterator<Item = &Trial<P::Case>> {
        self.trials.iter().filter(|trial| trial.is_wrong())
    }

    /// Whether `rules` give every number that the program gave.
    pub(super) fn fits(&mut self, lineup: &Lineup<P>, rules: &P::Rules) -> bool {
        let refutes = |trial: &Trial<_>| lineup.answer(rules, &trial.case) != trial.given;
        let Some(index) = self.sharpest.iter().position(refutes) else { return true };
        self.sharpest[..=index].rotate_right(1);
        false
    }

    fn note(&mut self, case: P::Case, given: Option<Answer>) {
        let (true, Some(given)) = (self.known.insert(case), given) else { return };
        // Programs that find no play print whatever their best score began as. The models print 0.
        let trial = Trial { case, right: P::answer(&case), given: given.max(Answer(0)) };
        self.trials.push(trial);
        self.sharpest.insert(if trial.is_wrong() { 0 } else { self.sharpest.len() }, trial);
    }
}
