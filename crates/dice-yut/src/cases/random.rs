//! Seeded cases, the same on every system.

use std::array;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::{Case, Obstacle, Roll, Square, best_play};

/// How many draws [`hard`] chooses among.
const DRAWS: usize = 4;

/// Rolls drawn evenly from all rolls.
pub fn uniform(seed: u64) -> Case {
    draw(&mut Pcg64Mcg::seed_from_u64(seed))
}

/// Rolls whose best play is crowded: its pieces often block each other, or finish.
pub fn hard(seed: u64) -> Case {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let mut draws: [Case; DRAWS] = array::from_fn(|_| draw(rng));
    draws.sort_by_cached_key(crowding);
    draws[DRAWS - 1]
}

/// Counts a block once however many pieces wait on start, and a finish once however early.
fn crowding(case: &Case) -> usize {
    let play = best_play(case);
    let finishes = play.moves().iter().filter(|turn| turn.to == Square::FINISH);
    let blocks = play.moves().iter().filter(|turn| {
        turn.stuck.iter().any(|(_, obstacle)| matches!(obstacle, Obstacle::Occupied { .. }))
    });
    finishes.count() + blocks.count()
}

fn draw(rng: &mut Pcg64Mcg) -> Case {
    Case { rolls: array::from_fn(|_| Roll::ALL[below(rng, 5)]) }
}

fn below(rng: &mut Pcg64Mcg, bound: usize) -> usize {
    (rng.next_u64() % bound as u64) as usize
}
