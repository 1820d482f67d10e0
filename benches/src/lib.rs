//! The sets of cases that the benchmarks run on.

use std::fmt::Display;

/// Cases in a set: too many for the branch predictor to learn by heart.
pub const SET_SIZE: u64 = 10_000;

/// A solver crate, as the benchmarks see it.
pub struct Subject<Case> {
    /// The subcommand.
    pub name: &'static str,
    /// The uniform and the hard generator, with their names.
    pub sets: [(&'static str, Generator<Case>); 2],
    /// The fast solver.
    pub fast: fn(&Case) -> u16,
    /// The plain brute force.
    pub reference: fn(&Case) -> u16,
    /// How many cases of a set the brute force has time for.
    pub reference_cases: usize,
    /// How many positions the fast solver visits.
    pub positions: fn(&Case) -> u64,
}

/// Makes the case of a seed.
pub type Generator<Case> = fn(u64) -> Case;

/// Teen Shark.
pub const SHARK: Subject<teen_shark::Case> = Subject {
    name: "shark",
    sets: [("uniform", teen_shark::cases::uniform), ("hard", teen_shark::cases::hard)],
    fast: |case| teen_shark::best_score(case).get(),
    reference: |case| teen_shark::reference::best_score(case).get(),
    reference_cases: SET_SIZE as usize,
    positions: teen_shark::positions_searched,
};

/// Dice Yut.
pub const YUT: Subject<dice_yut::Case> = Subject {
    name: "yut",
    sets: [("uniform", dice_yut::cases::uniform), ("hard", dice_yut::cases::hard)],
    fast: |case| dice_yut::best_score(case).get(),
    reference: |case| dice_yut::reference::best_score(case).get(),
    reference_cases: 64,
    positions: dice_yut::positions_searched,
};

impl<Case: Display> Subject<Case> {
    /// The first `count` uniform cases, and their text in the judge's layout.
    pub fn uniform_input(&self, count: u64) -> (Vec<Case>, String) {
        let cases: Vec<_> = (0..count).map(self.sets[0].1).collect();
        let text = cases.iter().map(Case::to_string).collect();
        (cases, text)
    }
}
