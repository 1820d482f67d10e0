//! Seeded cases, the same on every system.

use std::array;

use grid_core::Direction;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::solver::ends_at_once;
use crate::{Case, Fish, best_score};

/// How many small changes [`hard`] tries. More give deeper boards, at a cost to each.
const CLIMB_STEPS: usize = 120;

/// A board drawn evenly from all boards. Most end after one meal.
pub fn uniform(seed: u64) -> Case {
    draw(&mut Pcg64Mcg::seed_from_u64(seed))
}

/// A board with a long game, found by climbing towards a higher score.
pub fn hard(seed: u64) -> Case {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let mut case = draw(rng);
    while ends_at_once(&case) {
        case = draw(rng);
    }
    let mut score = best_score(&case);
    for _ in 0..CLIMB_STEPS {
        let mut changed = case;
        match below(rng, 2) {
            0 => changed.fish.swap(below(rng, 16), below(rng, 16)),
            _ => changed.directions[below(rng, 16)] = Direction::ALL[below(rng, 8)],
        }
        let changed_score = best_score(&changed);
        if changed_score >= score {
            (case, score) = (changed, changed_score);
        }
    }
    case
}

fn draw(rng: &mut Pcg64Mcg) -> Case {
    let mut fish = array::from_fn(Fish::from_index);
    for last in 1..16 {
        fish.swap(last, below(rng, last + 1));
    }
    Case { fish, directions: array::from_fn(|_| Direction::ALL[below(rng, 8)]) }
}

fn below(rng: &mut Pcg64Mcg, bound: usize) -> usize {
    (rng.next_u64() % bound as u64) as usize
}
