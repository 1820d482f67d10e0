//! Seeded cases, the same on every system.

use std::array;
use std::sync::LazyLock;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::model::{Rules, Slip, Zone};
use crate::{Case, Roll, best_score};

/// Rolls drawn evenly from all rolls.
pub fn uniform(seed: u64) -> Case {
    draw(&mut Pcg64Mcg::seed_from_u64(seed))
}

/// Rolls on which the pieces get in each other's way: without blocking, the answer would be higher.
pub fn hard(seed: u64) -> Case {
    static NO_BLOCKING: LazyLock<Rules> =
        LazyLock::new(|| Rules::with(&[Slip::NeverBlocks(Zone::Everywhere)]));
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    loop {
        let case = draw(rng);
        if NO_BLOCKING.answer(&case) > best_score(&case) {
            return case;
        }
    }
}

fn draw(rng: &mut Pcg64Mcg) -> Case {
    Case { rolls: array::from_fn(|_| Roll::ALL[(rng.next_u64() % 5) as usize]) }
}
