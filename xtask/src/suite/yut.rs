//! What yut's suite must catch.

use std::sync::LazyLock;

use dice_yut::model::{self, Rules, Slip};
use dice_yut::{Case, Mistake};
use rand_pcg::Pcg64Mcg;
use tutor::{Answer, Yut};

use super::{Plan, Program, below};
use crate::domain::{self, INPUTS};

/// Shares no factor with the number of inputs, so stepping by it visits each once, well mixed.
const STRIDE: usize = 6_035_477;

pub(super) fn plan() -> Plan<Yut> {
    let single = Slip::all().into_iter().map(|slip| program(format!("{slip:?}"), &[slip]));
    let compound = Mistake::all().iter().filter(|mistake| model::slips_of(mistake).len() > 1);
    let compound = compound.map(|mistake| program(mistake.id().into(), model::slips_of(mistake)));
    let programs = single.chain(compound).collect();
    Plan { krate: "dice-yut", room: 100, steps: 1500, programs, mutate }
}

fn program(name: String, slips: &[Slip]) -> Program<Yut> {
    let (rules, slips) = (Rules::with(slips), slips.to_vec());
    Program {
        name,
        answer: Box::new(move |case| Answer(rules.answer(case).get().into())),
        hunt: Box::new(move |most| hunt(&Rules::with(&slips), most)),
    }
}

/// Searches the whole domain, so a slip with no witness is harmless.
fn hunt(rules: &Rules, most: usize) -> Vec<Case> {
    static RIGHT: LazyLock<Vec<u16>> = LazyLock::new(|| domain::answers(&Rules::correct()));
    let wrong = rules.is_plain_search().then(|| domain::answers(rules));
    if wrong.as_ref() == Some(&RIGHT) {
        return Vec::new();
    }
    let shows = |&index: &usize| match &wrong {
        Some(wrong) => wrong[index] != RIGHT[index],
        None => rules.answer(&domain::input(index)).get() != RIGHT[index],
    };
    let mixed = std::iter::successors(Some(0), |index| Some((index + STRIDE) % INPUTS));
    mixed.take(INPUTS).filter(shows).take(most).map(domain::input).collect()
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
