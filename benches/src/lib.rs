//! What the benchmarks and `cargo xtask verify` share: sets of cases, and the reference solvers.

use tutor::{Answer, Kind, Puzzle};

/// Cases in a set: too many for the branch predictor to learn by heart.
pub const SET_SIZE: u32 = 10_000;

/// The kinds of set, with their names.
pub const KINDS: [(&str, Kind); 2] = [("uniform", Kind::Uniform), ("hard", Kind::Hard)];

/// The cases of the first `count` seeds.
pub fn set<P: Puzzle>(kind: Kind, count: u32) -> Vec<P::Case> {
    (0..count).map(|seed| P::generate(kind, seed.into())).collect()
}

/// The cases in the judge's layout.
pub fn text<P: Puzzle>(cases: &[P::Case]) -> String {
    cases.iter().map(ToString::to_string).collect()
}

/// The shark's plain brute force.
pub fn shark_reference(case: &teen_shark::Case) -> Answer {
    Answer(teen_shark::reference::best_score(case).get().into())
}

/// Yut's plain brute force, which tries all 4¹⁰ choices.
pub fn yut_reference(case: &dice_yut::Case) -> Answer {
    Answer(dice_yut::reference::best_score(case).get().into())
}

/// Yut's scalar solver. The shark's is the one that answers a single case.
pub fn yut_scalar(case: &dice_yut::Case) -> Answer {
    Answer(dice_yut::model::scalar_score(case).get().into())
}
