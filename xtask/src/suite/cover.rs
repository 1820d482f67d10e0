//! Adds a few cases that between them catch every target.
//!
//! Each starts from a witness of the rarest slips still open, and climbs by small changes towards
//! catching more, rare slips counting most.

use std::cmp::Reverse;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;
use tutor::Puzzle;

use super::survey::Target;
use super::{Plan, Test};

/// How many open slips a climb aims at. Commoner ones tend to fall by the way.
const AIMS: usize = 250;
const CLIMBS: usize = 4;
const STARTS: usize = 100;

/// Adds to `tests` until they catch all of `open`, which is rarest first.
pub(super) fn extend<P: Puzzle>(
    plan: &Plan<P>,
    tests: &mut Vec<Test<P::Case>>,
    mut open: Vec<Target<'_, P>>,
) {
    while !open.is_empty() {
        eprintln!("{}: {} cases, {} slips to catch", P::NAME, tests.len(), open.len());
        let aims: Vec<_> = open.iter().take(AIMS).collect();
        let test = best_for(plan, &aims, tests.len());
        open.retain(|target| !test.catches(target.program));
        tests.push(test);
    }
}

/// The best case that a few climbs find for `aims`. It catches at least one.
fn best_for<P: Puzzle>(plan: &Plan<P>, aims: &[&Target<'_, P>], seed: usize) -> Test<P::Case> {
    let starts: Vec<_> = aims.iter().flat_map(|aim| &aim.witnesses).take(STARTS).collect();
    let mut starts: Vec<_> =
        starts.into_par_iter().map(|&test| Foothold::new(test, aims)).collect();
    starts.sort_by_key(|start| Reverse(start.worth()));
    let climb = |index: usize| {
        let rng = &mut Pcg64Mcg::seed_from_u64((seed * CLIMBS + index) as u64);
        let mut here = Foothold::new(starts[index % starts.len()].test, aims);
        let mut best = (here.test, here.worth());
        for step in 0..plan.steps {
            let test = Test::new::<P>(P::edited(&here.test.case, rng.next_u64()));
            if !here.is_mostly_kept_by(&test) {
                continue;
            }
            // A loss of up to a fifth is accepted early on, to get off a local peak.
            let (next, record) = (Foothold::new(test, aims), best.1);
            if next.worth() + record * (plan.steps - step) / (5 * plan.steps) >= record {
                here = next;
            }
            if here.worth() > record {
                best = (here.test, here.worth());
            }
        }
        best
    };
    let summits = (0..CLIMBS).into_par_iter().map(climb);
    summits.max_by_key(|&(_, worth)| worth).expect("there is at least one climb").0
}

/// A test on the way up, and the aims that it catches, rarest first.
struct Foothold<'a, P: Puzzle> {
    test: Test<P::Case>,
    caught: Vec<&'a Target<'a, P>>,
}

impl<'a, P: Puzzle> Foothold<'a, P> {
    fn new(test: Test<P::Case>, aims: &[&'a Target<'a, P>]) -> Self {
        Self {
            caught: aims.iter().copied().filter(|aim| test.catches(aim.program)).collect(),
            test,
        }
    }

    fn worth(&self) -> u64 {
        self.caught.iter().map(|aim| aim.weight).sum()
    }

    /// Most changes lose much of what was caught, and this spots them after a few solves.
    fn is_mostly_kept_by(&self, test: &Test<P::Case>) -> bool {
        let bearable = self.worth() / 3;
        let mut lost = self.caught.iter().filter(|aim| !test.catches(aim.program));
        lost.try_fold(0, |sum, aim| Some(sum + aim.weight).filter(|&sum| sum <= bearable)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::{shark, survey};

    #[test]
    fn a_few_cases_catch_what_the_samples_miss() {
        let mut plan = Plan { steps: 100, ..shark::plan() };
        plan.programs.retain(|program| program.name.starts_with("Table(Shark, Entry"));
        let mut tests = Plan::<tutor::Shark>::stored()[..4].to_vec();
        let open = plan.survivors(&tests);
        assert!(open.len() > 2);
        extend(&plan, &mut tests, survey::targets(&plan, &open));
        assert!(plan.survivors(&tests).is_empty() && tests.len() < 4 + open.len());
    }
}
