//! The search for the shark's suite.

use std::sync::LazyLock;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::SeedableRng;
use teen_shark::model::{self, Rules};
use teen_shark::{Case, best_score, cases};

use super::{Puzzle, Slip, Test, below};

pub(super) struct Shark;

const ANNEALING_STEPS: usize = 4000;
/// How many boards a hunt tries before it gives up.
const HUNT: u64 = 40_000;

/// A board on which nearly every fish is eaten, and often all: [`cases::hard`], climbed further.
pub(crate) fn deep_board(seed: u64) -> Case {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let mut best = Test::new::<Shark>(cases::hard(seed));
    for step in 0..ANNEALING_STEPS {
        let next = Test::new::<Shark>(Shark::mutate(&best.case, rng));
        // A small loss is accepted early on, to get off a local peak.
        let slack = 4 * (ANNEALING_STEPS - step) / ANNEALING_STEPS;
        if usize::from(next.answer) + slack >= usize::from(best.answer) {
            best = next;
        }
    }
    best.case
}

impl Puzzle for Shark {
    type Case = Case;
    const CRATE: &str = "teen-shark";
    const ROOM: usize = 36;
    const STEPS: u64 = 6000;

    fn answer(case: &Case) -> u16 {
        best_score(case).get()
    }

    fn samples() -> [Case; 4] {
        cases::samples()
    }

    fn slips() -> Vec<Slip<Case>> {
        let program = |slip| {
            let rules = Rules::with(&[slip]);
            Slip::new(format!("{slip:?}"), move |case| rules.answer(case).get())
        };
        model::Slip::all().into_iter().map(program).collect()
    }

    fn candidate(seed: u64) -> Case {
        match seed % 16 {
            0 => deep_board(seed),
            1..8 => cases::hard(seed),
            _ => cases::uniform(seed),
        }
    }

    fn mutate(case: &Case, rng: &mut Pcg64Mcg) -> Case {
        let mut numbers = case.numbers();
        match below(rng, 2) {
            0 => numbers.swap(2 * below(rng, 16), 2 * below(rng, 16)),
            _ => numbers[2 * below(rng, 16) + 1] = below(rng, 8) as u8 + 1,
        }
        Case::new(numbers).expect("the fish are only reordered")
    }

    fn hunt(slip: &Slip<Case>, most: usize) -> Vec<Case> {
        static BOARDS: LazyLock<Vec<Test<Case>>> = LazyLock::new(|| {
            (0..HUNT).map(|seed| Test::new::<Shark>(cases::hard(!seed))).collect()
        });
        BOARDS.iter().filter(|test| test.catches(slip)).map(|test| test.case).take(most).collect()
    }
}
