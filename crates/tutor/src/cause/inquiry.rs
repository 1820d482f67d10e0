//! The state of one search: the evidence, and the theories that fit it.

use std::collections::HashSet;

use super::evidence::{Ask, Evidence, MOST_RUNS, RUNS_FOR_ONE, Trial};
use super::scout::Scout;
use super::suspects::{Lineup, Part, Theory, with, without};
use crate::facts::Answer;
use crate::puzzle::Puzzle;

pub(super) struct Inquiry<'a, P: Puzzle> {
    pub(super) lineup: Lineup<P>,
    pub(super) evidence: Evidence<'a, P>,
    pub(super) scout: Scout<P>,
    /// The theories found that fit every trial, simplest first. The first is the *leader*.
    pub(super) theories: Vec<Theory<P::Rules>>,
    /// Refuted leaders and other near misses, oldest first.
    pub(super) leads: Vec<Theory<P::Rules>>,
    /// Evidence only grows, so a second sweep of one base could find nothing new.
    swept: HashSet<Vec<Part>>,
}

/// Another theory leads now, or none is left.
pub(super) struct Overtaken;

/// How one part of a theory has fared on the trials where it changes the answer.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    /// Wrong answers that the theory gives too.
    pub(super) explained: usize,
    /// Those of them on cases that were chosen after it was found.
    pub(super) foretold: usize,
    /// Those of them on cases from the pool, which are not edits of one another.
    pub(super) unrelated: usize,
    /// Answers that the theory does not give.
    pub(super) missed: usize,
}

impl<'a, P: Puzzle> Inquiry<'a, P> {
    pub(super) fn new(seen: &[(P::Case, Option<Answer>)], ask: Ask<'a, P::Case>) -> Self {
        let (theories, leads, swept) = Default::default();
        let (lineup, evidence, scout) = (Lineup::new(), Evidence::new(seen, ask), Scout::new());
        Self { lineup, evidence, scout, theories, leads, swept }
    }

    pub(super) fn theory(&self, parts: Vec<Part>) -> Theory<P::Rules> {
        Theory { rules: self.lineup.rules(&parts), parts, found_at: self.evidence.trials.len() }
    }

    /// Tries `base` with each suspect added, and keeps what fits. Says whether any theory stands.
    pub(super) fn sweep(&mut self, base: &[Part]) -> bool {
        if self.swept.insert(base.to_vec()) {
            // Most suspects change nothing in one game, so the first trial refutes nearly all.
            let trials = self.evidence.sorted_for(&self.lineup, &self.lineup.rules(base)).concat();
            for part in self.lineup.beside(base) {
                if !self.lineup.has_effort_left() {
                    break;
                }
                let parts = with(base, part);
                if self.fits(&parts, &trials) {
                    self.keep(parts);
                }
            }
            self.theories
                .sort_by_key(|theory| (self.lineup.surprise(&theory.parts), theory.parts.clone()));
        }
        !self.theories.is_empty()
    }

    /// Keeps a theory that fits, less any part that it fits without.
    fn keep(&mut self, mut parts: Vec<Part>) {
        for part in parts.clone() {
            let fewer = without(&parts, part);
            if !fewer.is_empty() && self.fits(&fewer, &self.evidence.trials) {
                parts = fewer;
            }
        }
        if self.theories.iter().all(|theory| theory.parts != parts) {
            self.theories.push(self.theory(parts));
        }
    }

    pub(super) fn fits(&self, parts: &[Part], trials: &[Trial<P::Case>]) -> bool {
        let rules = self.lineup.rules(parts);
        trials.iter().all(|trial| self.lineup.answer(&rules, &trial.case) == trial.given)
    }

    /// The runs that a search may take while its leader is what it is.
    pub(super) fn run_limit(&self) -> usize {
        match self.theories.first() {
            Some(leader) if leader.parts.len() == 1 => RUNS_FOR_ONE,
            _ => MOST_RUNS,
        }
    }

    pub(super) fn room(&self) -> usize {
        self.evidence.room(self.run_limit())
    }

    /// Runs `cases`, and drops the theories that they refute.
    pub(super) fn run(&mut self, cases: &[P::Case]) -> Result<(), Overtaken> {
        let before = self.evidence.trials.len();
        self.evidence.run(cases, self.run_limit());
        let (lineup, new) = (&self.lineup, &self.evidence.trials[before..]);
        let stands = |theory: &Theory<P::Rules>| {
            new.iter().all(|trial| lineup.answer(&theory.rules, &trial.case) == trial.given)
        };
        let fallen = self.theories.first().filter(|leader| !stands(leader)).cloned();
        self.theories.retain(stands);
        fallen.map_or(Ok(()), |leader| {
            self.leads.push(leader);
            Err(Overtaken)
        })
    }

    pub(super) fn record(&self, theory: &Theory<P::Rules>, part: Part) -> Record {
        let others = self.lineup.rules(&without(&theory.parts, part));
        let mut record = Record::default();
        for (index, trial) in self.evidence.trials.iter().enumerate() {
            let answer = self.lineup.answer(&theory.rules, &trial.case);
            if answer == trial.right || answer == self.lineup.answer(&others, &trial.case) {
                continue;
            }
            if answer == trial.given {
                record.explained += 1;
                record.unrelated += usize::from(self.scout.pool.contains(&trial.case));
                record.foretold += usize::from(index >= theory.found_at);
            } else {
                record.missed += 1;
            }
        }
        record
    }
}
