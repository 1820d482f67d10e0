//! Finds cases worth running, by solving them under theories.

use std::cmp::max_by_key;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::evidence::Evidence;
use super::suspects::{Lineup, Part, Theory, without};
use crate::puzzle::{Kind, Puzzle};

/// How many seeded cases follow the suite in the pool.
const SEEDED: u64 = 300;
/// No check's default series, so the pool's cases are new to the program.
const SEED: u64 = 0xCA05E;
/// The edits that a walk tries before it hands over a witness, so that it strays from the last.
const STRIDE: usize = 120;
/// The edits that are tried in all, for a part whose witnesses are scarce.
const MOST_EDITS: usize = 8000;
/// How many of a batch of witnesses are pushed to an extreme, and by how many edits.
pub(super) const EXTREMES: usize = 3;
const CLIMB: usize = 400;

pub(super) struct Scout<P: Puzzle> {
    pub(super) suite: Vec<P::Case>,
    /// Cases that owe nothing to the program's answers: the suite, then seeded ones.
    pub(super) pool: Vec<P::Case>,
    rng: Pcg64Mcg,
}

/// One part of a theory. Its *witnesses* are the cases on which it makes the theory's answer wrong.
pub(super) struct Quarry<'a, P: Puzzle> {
    lineup: &'a Lineup<P>,
    rules: &'a P::Rules,
    others: P::Rules,
    /// The witnesses met so far.
    trail: Vec<P::Case>,
}

impl<'a, P: Puzzle> Quarry<'a, P> {
    pub(super) fn new(
        lineup: &'a Lineup<P>,
        theory: &'a Theory<P::Rules>,
        part: Part,
        evidence: &Evidence<'_, P>,
    ) -> Self {
        let others = lineup.rules(&without(&theory.parts, part));
        let mut quarry = Self { lineup, rules: &theory.rules, others, trail: Vec::new() };
        evidence.wrong().for_each(|trial| _ = quarry.sights(&trial.case));
        quarry
    }

    /// How far the part moves the theory's answer, if `case` is a witness, and else 0.
    fn effect(&self, case: &P::Case) -> u64 {
        let answer = self.lineup.answer(self.rules, case);
        let effect = answer.0.abs_diff(self.lineup.answer(&self.others, case).0);
        if effect > 0 && answer != P::answer(case) { effect } else { 0 }
    }

    /// Whether `case` is a witness that was not met before.
    pub(super) fn sights(&mut self, case: &P::Case) -> bool {
        let is_fresh = self.effect(case) > 0 && !self.trail.contains(case);
        self.trail.extend(is_fresh.then_some(*case));
        is_fresh
    }
}

impl<P: Puzzle> Scout<P> {
    pub(super) fn new() -> Self {
        let suite = P::suite();
        let kind = |index| if index % 3 == 0 { Kind::Hard } else { Kind::Uniform };
        let seeded = (0..SEEDED).map(|index| P::seeded(kind(index), SEED, index));
        let pool = suite.iter().copied().chain(seeded).collect();
        Self { suite, pool, rng: Pcg64Mcg::seed_from_u64(SEED) }
    }

    /// `case` with one to three small changes.
    pub(super) fn edit(&mut self, case: &P::Case) -> P::Case {
        let changes = [1, 1, 2, 3][self.below(4)];
        (0..changes).fold(*case, |case, _| P::edited(&case, self.rng.next_u64()))
    }

    /// An edit of a known witness: as often as not the latest, which makes a walk.
    pub(super) fn near(&mut self, quarry: &Quarry<'_, P>) -> Option<P::Case> {
        let latest = quarry.trail.len().checked_sub(1)?;
        let index = if self.below(2) == 0 { latest } else { self.below(latest + 1) };
        Some(self.edit(&quarry.trail[index]))
    }

    /// Up to `wanted` witnesses that have not been run, as unlike those that have as can be found:
    /// from the pool, else by a walk of edits, else from a search of all cases.
    pub(super) fn witnesses(
        &mut self,
        mut quarry: Quarry<'_, P>,
        evidence: &Evidence<'_, P>,
        wanted: usize,
    ) -> Vec<P::Case> {
        let unrelated =
            self.pool.iter().filter(|case| evidence.is_new(case) && quarry.sights(case));
        let mut found: Vec<_> = unrelated.take(wanted).copied().collect();
        let walk_begins = quarry.trail.len();
        for _ in 0..MOST_EDITS / STRIDE {
            if found.len() == wanted || !quarry.lineup.has_effort_left() {
                break;
            }
            for _ in 0..STRIDE {
                self.near(&quarry).inspect(|case| _ = quarry.sights(case));
            }
            let mut walked = quarry.trail[walk_begins..].iter().rev();
            found.extend(
                walked.find(|case| evidence.is_new(case) && !found.contains(case)).copied(),
            );
        }
        if found.len() < wanted && quarry.lineup.has_effort_left() {
            let mut all = quarry.lineup.differences(quarry.rules, &quarry.others);
            while found.len() < wanted && !all.is_empty() {
                let case = all.swap_remove(self.below(all.len()));
                found.extend((evidence.is_new(&case) && quarry.sights(&case)).then_some(case));
            }
        }
        for index in found.len().saturating_sub(EXTREMES)..found.len() {
            let extreme = self.extreme(&quarry, found[index]);
            if evidence.is_new(&extreme) && !found.contains(&extreme) {
                found[index] = extreme;
            }
        }
        found
    }

    /// Climbs from a witness to one on which the part matters more. A bug that only resembles the
    /// part is likeliest to answer otherwise there.
    fn extreme(&mut self, quarry: &Quarry<'_, P>, witness: P::Case) -> P::Case {
        let mut best = (quarry.effect(&witness), witness);
        for _ in 0..CLIMB {
            let edit = self.edit(&best.1);
            best = max_by_key(best, (quarry.effect(&edit), edit), |&(effect, _)| effect);
        }
        best.1
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.rng.next_u64() % bound as u64) as usize
    }
}
