//! The search for yut's suite.

use std::sync::LazyLock;

use dice_yut::model::Rules;
use dice_yut::{Case, best_score, cases};
use rand_pcg::Pcg64Mcg;

use super::{Puzzle, Slip, Test, below, yut_slips};
use crate::domain::{self, INPUTS};

pub(super) struct Yut;

/// Shares no factor with the number of inputs, so stepping by it visits each once, well mixed.
const STRIDE: usize = 6_035_477;

impl Puzzle for Yut {
    type Case = Case;
    const CRATE: &str = "dice-yut";
    const ROOM: usize = 76;
    const STEPS: u64 = 1500;

    fn answer(case: &Case) -> u16 {
        best_score(case).get()
    }

    fn samples() -> [Case; 4] {
        cases::samples()
    }

    fn slips() -> Vec<Slip<Case>> {
        yut_slips::all()
    }

    fn candidate(seed: u64) -> Case {
        if seed.is_multiple_of(2) { cases::uniform(seed) } else { cases::hard(seed) }
    }

    fn mutate(case: &Case, rng: &mut Pcg64Mcg) -> Case {
        let mut rolls = case.numbers();
        for _ in 0..=below(rng, 2) {
            match below(rng, 3) {
                0 => rolls.swap(below(rng, 10), below(rng, 10)),
                _ => rolls[below(rng, 10)] = below(rng, 5) as u8 + 1,
            }
        }
        Case::new(rolls).expect("every roll is 1 to 5")
    }

    /// Searches the whole domain, so a slip with no witness is harmless.
    fn hunt(slip: &Slip<Case>, most: usize) -> Vec<Case> {
        static RIGHT: LazyLock<Vec<u16>> = LazyLock::new(|| domain::answers(&Rules::correct()));
        let wrong = slip.rules.as_ref().map(domain::answers);
        if wrong.as_ref() == Some(&RIGHT) {
            return Vec::new();
        }
        let shows = |&index: &usize| match &wrong {
            Some(wrong) => wrong[index] != RIGHT[index],
            None => Test { case: domain::input(index), answer: RIGHT[index] }.catches(slip),
        };
        let mixed = std::iter::successors(Some(0), |index| Some((index + STRIDE) % INPUTS));
        mixed.take(INPUTS).filter(shows).take(most).map(domain::input).collect()
    }
}
