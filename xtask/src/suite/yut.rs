//! What yut's suite must catch.

use std::sync::LazyLock;

use dice_yut::Case;
use dice_yut::model::domain::{self, INPUTS};
use dice_yut::model::{Rules, Slip};
use tutor::Yut;

use super::{Plan, Program};

/// Shares no factor with the number of inputs, so stepping by it visits each once, well mixed.
const STRIDE: usize = 6_035_477;

pub(super) fn plan() -> Plan<Yut> {
    // A case each for these would double the suite, so the rare cases have them.
    let slips = Slip::all().into_iter().filter(|slip| !matches!(slip, Slip::Unblocked { .. }));
    Plan {
        krate: "dice-yut",
        room: 100,
        steps: 1500,
        hunt,
        programs: slips.map(Program::with).collect(),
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
