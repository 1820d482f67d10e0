//! What the judge needs to know of a problem.

use std::fmt::Display;
use std::hash::Hash;

/// The number that a program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Answer(pub i64);

/// A problem: its cases, their answers, and the mistakes that programs make on it.
pub trait Problem {
    /// One input. It displays as the exact text that the program reads.
    type Case: Copy + Eq + Hash + Display + Send + Sync;
    /// A known way to get the problem wrong.
    type Mistake: Sync + 'static;

    /// The right answer.
    fn answer(case: &Self::Case) -> Answer;

    /// The cases that every check runs first, in order.
    fn suite() -> Vec<Self::Case>;

    /// The random case at `index` in the series of `seed`.
    fn random(seed: u64, index: u64) -> Self::Case;

    /// Cases smaller than `case`, smallest first, with about `fresh` unrelated ones of each size.
    fn smaller(case: &Self::Case, fresh: usize) -> Vec<Self::Case>;

    /// Edits of `case` that are easier to read and no bigger.
    fn tidier(case: &Self::Case) -> Vec<Self::Case>;

    /// Every known mistake.
    fn mistakes() -> &'static [Self::Mistake];

    /// What a program with `mistake` prints.
    fn mistaken_answer(mistake: &Self::Mistake, case: &Self::Case) -> Answer;

    /// Cases on which `mistake` shows, the most telling first.
    fn witnesses(mistake: &Self::Mistake) -> Vec<Self::Case>;
}
