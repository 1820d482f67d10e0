//! Every modelled way to get one thing wrong in yut.

use dice_yut::model::{self, Rules};
use dice_yut::{Case, Mistake};

use super::Slip;

pub(super) fn all() -> Vec<Slip<Case>> {
    let named = Mistake::all().iter().map(|mistake| Slip {
        is_named: true,
        ..modelled(mistake.id().to_owned(), model::slips_of(mistake))
    });
    let is_named = |slip| Mistake::all().iter().any(|mistake| model::slips_of(mistake) == [slip]);
    let unnamed = model::Slip::all().into_iter().filter(|&slip| !is_named(slip));
    named.chain(unnamed.map(|slip| modelled(format!("{slip:?}"), &[slip]))).collect()
}

fn modelled(name: String, slips: &[model::Slip]) -> Slip<Case> {
    let rules = Rules::with(slips);
    let plain = rules.is_plain_search().then(|| rules.clone());
    Slip { rules: plain, ..Slip::new(name, move |case: &Case| rules.answer(case).get()) }
}
