//! Simpler cases to try in place of one that a program fails.

use std::array;

use super::uniform;
use crate::case::TURNS;
use crate::{Case, Roll};

const ONE: Roll = Roll::ALL[0];

/// Cases with fewer rolls above 1, fewest first: `fresh` new ones of each size, and edits of `case`.
pub fn smaller(case: &Case, fresh: usize) -> Vec<Case> {
    let limit = size(case);
    let new = (0..limit).flat_map(|size| (0..fresh as u64).map(move |seed| thinned(seed, size)));
    let edited = (0..TURNS).map(|turn| with(case, turn, ONE));
    let mut cases: Vec<_> = edited.chain(new).filter(|other| size(other) < limit).collect();
    cases.sort_by_key(size);
    cases
}

/// Edits of `case` with one roll lowered.
pub fn tidier(case: &Case) -> Vec<Case> {
    let edits = Roll::ALL.into_iter().flat_map(|roll| (0..TURNS).map(move |turn| (turn, roll)));
    let lowered = edits.filter(|&(turn, roll)| roll < case.rolls[turn]);
    lowered.map(|(turn, roll)| with(case, turn, roll)).collect()
}

fn size(case: &Case) -> usize {
    case.rolls.iter().filter(|&&roll| roll != ONE).count()
}

fn with(case: &Case, turn: usize, roll: Roll) -> Case {
    let mut rolls = case.rolls;
    rolls[turn] = roll;
    Case { rolls }
}

/// Random rolls, all but `size` of them set to 1.
fn thinned(seed: u64, size: usize) -> Case {
    let (mut case, keys) = (uniform(seed), uniform(!seed));
    let mut turns: [usize; TURNS] = array::from_fn(|turn| turn);
    turns.sort_by_key(|&turn| keys.rolls[turn]);
    turns[size..].iter().for_each(|&turn| case.rolls[turn] = ONE);
    case
}
