//! What the program has answered.

use std::collections::HashSet;

use super::suspects::Lineup;
use crate::facts::Answer;
use crate::puzzle::Puzzle;

/// The most runs that an account of one cause takes. It leaves a check four more within forty.
pub(super) const RUNS_FOR_ONE: usize = 36;
/// The most runs that any search takes.
pub(super) const MOST_RUNS: usize = 76;

/// Runs a program on some cases, and gives its answers in order: `None` for a crash or no answer.
/// It gives fewer answers than there are cases when no more runs are to be had.
pub type Ask<'a, Case> = &'a mut dyn FnMut(&[Case]) -> Vec<Option<Answer>>;

/// A case that the program answered with a number.
#[derive(Clone, Copy)]
pub(super) struct Trial<Case> {
    pub(super) case: Case,
    pub(super) right: Answer,
    pub(super) given: Answer,
}

pub(super) struct Evidence<'a, P: Puzzle> {
    /// Oldest first.
    pub(super) trials: Vec<Trial<P::Case>>,
    /// Every case that was run, answered or not.
    known: HashSet<P::Case>,
    ask: Ask<'a, P::Case>,
    runs: usize,
    time_is_up: bool,
}

impl<'a, P: Puzzle> Evidence<'a, P> {
    pub(super) fn new(seen: &[(P::Case, Option<Answer>)], ask: Ask<'a, P::Case>) -> Self {
        let (trials, known) = Default::default();
        let mut evidence = Self { trials, known, ask, runs: 0, time_is_up: false };
        for &(case, given) in seen {
            evidence.note(case, given);
        }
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

    pub(super) fn wrong(&self) -> impl Iterator<Item = &Trial<P::Case>> {
        self.trials.iter().filter(|trial| trial.given != trial.right)
    }

    /// The trials that `rules` get wrong, quickest to solve first, and then those that they match.
    pub(super) fn sorted_for(
        &self,
        lineup: &Lineup<P>,
        rules: &P::Rules,
    ) -> [Vec<Trial<P::Case>>; 2] {
        let (mut missed, mut matched) = (Vec::new(), Vec::new());
        for &trial in &self.trials {
            match lineup.answer_with_effort(rules, &trial.case) {
                (answer, _) if answer == trial.given => matched.push(trial),
                (_, effort) => missed.push((effort, trial)),
            }
        }
        missed.sort_by_key(|&(effort, _)| effort);
        [missed.into_iter().map(|(_, trial)| trial).collect(), matched]
    }

    fn note(&mut self, case: P::Case, given: Option<Answer>) {
        let (true, Some(given)) = (self.known.insert(case), given) else { return };
        // Programs that find no play print whatever their best score began as. The models print 0.
        self.trials.push(Trial { case, right: P::answer(&case), given: given.max(Answer(0)) });
    }
}
