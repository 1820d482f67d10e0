//! The theories that give every answer so far, and the sweep that finds them.

use std::collections::HashSet;

use super::candidates::{Candidates, Part, with, without};
use super::observations::{Observation, Observations};
use crate::puzzle::Puzzle;

/// The true rules with some suspects applied.
pub(super) struct Theory<P: Puzzle> {
    /// In order.
    pub(super) parts: Vec<Part>,
    pub(super) rules: P::Rules,
    /// How many answers there were when it was found. It has predicted only later ones.
    pub(super) found_at: usize,
}

impl<P: Puzzle> Theory<P> {
    pub(super) fn new(candidates: &Candidates<P>, parts: Vec<Part>, found_at: usize) -> Self {
        Self { rules: candidates.rules(&parts), parts, found_at }
    }
}

impl<P: Puzzle> Clone for Theory<P> {
    fn clone(&self) -> Self {
        Self { parts: self.parts.clone(), rules: self.rules.clone(), found_at: self.found_at }
    }
}

pub(super) struct Theories<P: Puzzle> {
    /// Likeliest first. The first is the leader.
    pub(super) fitting: Vec<Theory<P>>,
    /// Refuted leaders and other theories that came close, oldest first.
    pub(super) near_misses: Vec<Theory<P>>,
    /// Answers are only ever added, so a second sweep of one base could find nothing new.
    swept: HashSet<Vec<Part>>,
}

/// Another theory leads now, or none is left.
pub(super) struct Overtaken;

impl<P: Puzzle> Theories<P> {
    pub(super) fn new() -> Self {
        Self { fitting: Vec::new(), near_misses: Vec::new(), swept: HashSet::new() }
    }

    /// Tries `base` with each suspect added, and keeps what fits. Says whether any theory stands.
    pub(super) fn sweep(
        &mut self,
        candidates: &Candidates<P>,
        observed: &Observations<P>,
        base: &[Part],
    ) -> bool {
        if !self.swept.insert(base.to_vec()) {
            return !self.fitting.is_empty();
        }
        let tests = observed.missed_first(candidates, &candidates.rules(base));
        let fits = |parts: &[Part]| {
            let rules = candidates.rules(parts);
            tests.iter().all(|seen| seen.fits(candidates, &rules))
        };
        for mut parts in candidates.beside(base).map(|part| with(base, part)) {
            if !fits(&parts) {
                continue;
            }
            // A part that the theory fits without has no answer to show for itself.
            for part in parts.clone() {
                if fits(&without(&parts, part)) {
                    parts = without(&parts, part);
                }
            }
            if self.fitting.iter().all(|theory| theory.parts != parts) {
                self.fitting.push(Theory::new(candidates, parts, observed.all().len()));
            }
        }
        self.fitting.sort_by_key(|theory| (candidates.prior(&theory.parts), theory.parts.clone()));
        !self.fitting.is_empty()
    }

    /// Drops the theories that `new` answers refute.
    pub(super) fn refute(
        &mut self,
        candidates: &Candidates<P>,
        new: &[Observation<P>],
    ) -> Result<(), Overtaken> {
        let stands =
            |theory: &Theory<P>| new.iter().all(|seen| seen.fits(candidates, &theory.rules));
        let fallen = self.fitting.first().filter(|leader| !stands(leader)).cloned();
        self.fitting.retain(stands);
        let Some(fallen) = fallen else { return Ok(()) };
        self.near_misses.push(fallen);
        Err(Overtaken)
    }
}
