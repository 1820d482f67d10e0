//! Finds witnesses, on which a theory predicts a wrong answer.

use std::cmp::max_by_key;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::candidates::{Candidates, Part, without};
use super::observations::Observations;
use super::theories::Theory;
use crate::puzzle::{Kind, Puzzle};

/// How many seeded cases are in the pool.
const SEEDED: u64 = 300;
/// No check's default series, so the pool's cases are new to the program.
const SEED: u64 = 0xCA05E;
/// The edits in one walk. It takes that many to stray from where it began.
const WALK: usize = 400;
const MOST_WALKS: usize = 20;
/// How many witnesses are chosen for the part to matter as much as it can.
const EXTREMES: usize = 3;

/// The witnesses of one part of a theory that have been met so far.
pub(super) struct WitnessSet<'a, P: Puzzle> {
    candidates: &'a Candidates<'a, P>,
    with_part: &'a P::Rules,
    without_part: P::Rules,
    /// Oldest first.
    cases: Vec<P::Case>,
}

impl<'a, P: Puzzle> WitnessSet<'a, P> {
    pub(super) fn new(
        candidates: &'a Candidates<'a, P>,
        observed: &Observations<P>,
        theory: &'a Theory<P>,
        part: Part,
    ) -> Self {
        let without_part = candidates.rules(&without(&theory.parts, part));
        let mut set =
            Self { candidates, with_part: &theory.rules, without_part, cases: Vec::new() };
        for seen in observed.wrong() {
            set.offer(&seen.case);
        }
        set
    }

    /// Adds `case` if it is a witness that was not met before, and says whether it did.
    pub(super) fn offer(&mut self, case: &P::Case) -> bool {
        let is_added = self.effect(case) > 0 && !self.cases.contains(case);
        self.cases.extend(is_added.then_some(*case));
        is_added
    }

    /// How far the part moves the theory's answer, if `case` is a witness, and else 0.
    fn effect(&self, case: &P::Case) -> u64 {
        let answer = self.candidates.answer(self.with_part, case);
        let effect = answer.0.abs_diff(self.candidates.answer(&self.without_part, case).0);
        if effect > 0 && answer != P::answer(case) { effect } else { 0 }
    }
}

pub(super) struct CaseFinder<P: Puzzle> {
    pool: Vec<P::Case>,
    rng: Pcg64Mcg,
}

impl<P: Puzzle> CaseFinder<P> {
    pub(super) fn new() -> Self {
        let kind = |index| if index % 3 == 0 { Kind::Hard } else { Kind::Uniform };
        let seeded = (0..SEEDED).map(|index| P::seeded(kind(index), SEED, index));
        let pool = P::suite().into_iter().chain(seeded).chain(P::rare_cases()).collect();
        Self { pool, rng: Pcg64Mcg::seed_from_u64(SEED) }
    }

    /// Cases that owe nothing to the program's answers: the suite, seeded ones, and the rare ones.
    pub(super) fn pool(&self) -> &[P::Case] {
        &self.pool
    }

    /// An edit of a known witness: as often as not the latest, which makes a walk.
    pub(super) fn near(&mut self, known: &WitnessSet<P>) -> Option<P::Case> {
        let latest = known.cases.len().checked_sub(1)?;
        let index = if self.below(2) == 0 { latest } else { self.below(latest + 1) };
        Some(self.edit(&known.cases[index]))
    }

    /// About `wanted` witnesses that have not been run, as unlike those that have as can be found:
    /// from the pool, else from the ends of walks, else from a search of all cases.
    pub(super) fn witnesses(
        &mut self,
        mut known: WitnessSet<P>,
        observed: &Observations<P>,
        wanted: usize,
    ) -> Vec<P::Case> {
        let (candidates, wanted) = (known.candidates, wanted.max(EXTREMES));
        let is_short = |found: &[_]| found.len() < wanted && candidates.budget.has_effort_left();

        let unrelated = self.pool.iter().filter(|case| observed.is_new(case) && known.offer(case));
        let mut found: Vec<_> = unrelated.take(wanted).copied().collect();
        for _ in 0..MOST_WALKS {
            if !is_short(&found) {
                break;
            }
            for _ in 0..WALK {
                self.near(&known).inspect(|case| _ = known.offer(case));
            }
            let mut latest = known.cases.iter().rev().copied();
            found.extend(latest.find(|case| observed.is_new(case) && !found.contains(case)));
        }
        if is_short(&found) {
            let all = candidates.differences(known.with_part, &known.without_part);
            let mut all = all.unwrap_or_default();
            while is_short(&found) && !all.is_empty() {
                let case = all.swap_remove(self.below(all.len()));
                found.extend((observed.is_new(&case) && known.offer(&case)).then_some(case));
            }
        }
        for index in found.len().saturating_sub(EXTREMES)..found.len() {
            let extreme = self.extreme(&known, found[index]);
            if observed.is_new(&extreme) && !found.contains(&extreme) {
                found[index] = extreme;
            }
        }
        found
    }

    /// Walks from a witness to one on which the part matters more. A bug that only resembles the
    /// part is likeliest to answer otherwise there.
    fn extreme(&mut self, known: &WitnessSet<P>, witness: P::Case) -> P::Case {
        let mut best = (known.effect(&witness), witness);
        for _ in 0..WALK {
            let edit = self.edit(&best.1);
            best = max_by_key(best, (known.effect(&edit), edit), |&(effect, _)| effect);
        }
        best.1
    }

    /// `case` with one to three small changes.
    fn edit(&mut self, case: &P::Case) -> P::Case {
        let changes = [1, 1, 2, 3][self.below(4)];
        (0..changes).fold(*case, |case, _| P::edited(&case, self.rng.next_u64()))
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.rng.next_u64() % bound as u64) as usize
    }
}
