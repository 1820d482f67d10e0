//! The one description of a puzzle, against which everything else is written once.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use crate::facts::{Answer, Name};

/// A way to draw seeded cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Any case is as likely as any other.
    Uniform,
    /// Long shark games, or yut rolls on which pieces block each other.
    Hard,
}

/// A puzzle: its cases and their answers.
pub trait Puzzle: Sized + Send + Sync + 'static {
    /// One input. It displays as the exact text that a program reads.
    type Case: Copy + Eq + Hash + Debug + Display + Send + Sync;

    /// Which puzzle this is, and through that its facts.
    const NAME: Name;

    /// The case with these numbers, if they make one.
    fn case(numbers: &[u8]) -> Option<Self::Case>;

    /// The right answer.
    fn answer(case: &Self::Case) -> Answer;

    /// The right answers to many cases, in order.
    fn answers(cases: &[Self::Case]) -> impl Iterator<Item = Answer>;

    /// The four samples printed with the problem.
    fn samples() -> [Self::Case; 4];

    /// The cases that every check runs first: the samples, then the stored ones.
    fn suite() -> Vec<Self::Case>;

    /// The case of a seed.
    fn generate(kind: Kind, seed: u64) -> Self::Case;

    /// Cases smaller than `case`, smallest first, with about `fresh` unrelated ones of each size.
    fn smaller(case: &Self::Case, fresh: usize) -> Vec<Self::Case>;

    /// Edits of `case` that are easier to read and no bigger.
    fn tidier(case: &Self::Case) -> Vec<Self::Case>;

    /// The case at `index` in the series of `seed`.
    fn seeded(kind: Kind, seed: u64, index: u64) -> Self::Case {
        // A large odd factor keeps the series of nearby seeds from overlapping.
        Self::generate(kind, seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(index))
    }
}
