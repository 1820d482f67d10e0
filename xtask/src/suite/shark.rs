//! What the shark's suite must catch.

use std::sync::LazyLock;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use teen_shark::model::Rules;
use teen_shark::{Case, best_score, cases};
use tutor::{Puzzle, Shark};

use super::{Plan, Program};

const ANNEALING_STEPS: usize = 4000;
/// How many boards a hunt tries before it gives up.
const HUNT: u64 = 40_000;

pub(super) fn plan() -> Plan<Shark> {
    let programs = Shark::slips().into_iter().map(Program::with).collect();
    Plan { krate: "teen-shark", room: 50, steps: 6000, hunt, programs }
}

fn hunt(rules: &Rules, most: usize) -> Vec<Case> {
    static BOARDS: LazyLock<Vec<Case>> = LazyLock::new(|| {
        let board = |seed: u64| {
            if seed.is_multiple_of(200) { deep_board(!seed) } else { cases::hard(!seed) }
        };
        (0..HUNT).map(board).collect()
    });
    BOARDS
        .iter()
        .copied()
        .filter(|case| rules.answer(case) != best_score(case))
        .take(most)
        .collect()
}

/// A board on which nearly every fish is eaten, and often all: [`cases::hard`], climbed further.
pub(crate) fn deep_board(seed: u64) -> Case {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let scored = |case| (case, usize::from(best_score(&case).get()));
    let mut best = scored(cases::hard(seed));
    for step in 0..ANNEALING_STEPS {
        let next = scored(Shark::edited(&best.0, rng.next_u64()));
        // A small loss is accepted early on, to get off a local peak.
        let slack = 4 * (ANNEALING_STEPS - step) / ANNEALING_STEPS;
        if next.1 + slack >= best.1 {
            best = next;
        }
    }
    best.0
}
