//! Simpler rolls: more of them 1, and the rest lower.

use std::array;

use dice_yut::Case;
use dice_yut::cases::uniform;

const TURNS: usize = 10;

/// Cases with fewer rolls above 1, fewest first: `fresh` new ones of each size, and edits of `case`.
pub(crate) fn smaller(case: &Case, fresh: usize) -> Vec<Case> {
    let limit = size(case);
    let new = (0..limit).flat_map(|size| (0..fresh as u64).map(move |seed| thinned(seed, size)));
    let edited = (0..TURNS).map(|turn| with(case, turn, 1));
    let mut cases: Vec<_> = edited.chain(new).filter(|other| size(other) < limit).collect();
    cases.sort_by_key(size);
    cases
}

/// Edits of `case` with one roll lowered.
pub(crate) fn tidier(case: &Case) -> Vec<Case> {
    let edits = (1..5).flat_map(|roll| (0..TURNS).map(move |turn| (turn, roll)));
    let lowered = edits.filter(|&(turn, roll)| roll < case.numbers()[turn]);
    lowered.map(|(turn, roll)| with(case, turn, roll)).collect()
}

fn size(case: &Case) -> usize {
    case.numbers().into_iter().filter(|&roll| roll != 1).count()
}

fn with(case: &Case, turn: usize, roll: u8) -> Case {
    let mut rolls = case.numbers();
    rolls[turn] = roll;
    Case::new(rolls).expect("every roll is 1 to 5")
}

/// Random rolls, all but `size` of them set to 1.
fn thinned(seed: u64, size: usize) -> Case {
    let keys = uniform(!seed).numbers();
    let mut turns: [usize; TURNS] = array::from_fn(|turn| turn);
    turns.sort_by_key(|&turn| keys[turn]);
    turns[size..].iter().fold(uniform(seed), |case, &turn| with(&case, turn, 1))
}
