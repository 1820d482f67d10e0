//! The one description of a puzzle, against which everything else is written once.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Read;
use std::ops::Add;

use reader::Reader;
pub use slip_core::Prior;

use crate::facts::{Answer, Name};
use crate::step::Steps;

/// A way to draw seeded cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Any case is as likely as any other.
    Uniform,
    /// Long shark games, or yut rolls on which pieces block each other.
    Hard,
}

/// Work, counted without a clock: about the nanoseconds that it takes on one core.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(pub(crate) u64);

impl Effort {
    pub(crate) const TO_MAKE_RULES: Self = Self(1000);
    pub(crate) const TO_TRY_ALL_CASES: Self = Self::millis(250);

    pub(crate) const fn millis(millis: u64) -> Self {
        Self(millis * 1_000_000)
    }
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// A puzzle: its cases, their answers, and the ways in which programs get it wrong.
pub trait Puzzle: Sized + Send + Sync + 'static {
    /// One input. It displays as the exact text that a program reads.
    type Case: Copy + Eq + Hash + Debug + Display + Send + Sync;

    /// One thing that a program may have wrong.
    type Slip: Copy + Ord + Hash + Debug + Send + Sync;
    /// The true rules with some slips applied.
    type Rules: Clone + Debug + Send + Sync;

    /// How its programs' boards are compared with the true game.
    type Steps: Steps<Self>;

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

    /// The stored cases that follow the suite, for mistakes that show on few inputs.
    fn rare_cases() -> Vec<Self::Case> {
        Vec::new()
    }

    /// The case of a seed.
    fn generate(kind: Kind, seed: u64) -> Self::Case;

    /// Cases smaller than `case`, smallest first, with about `fresh` unrelated ones of each size.
    fn smaller(case: &Self::Case, fresh: usize) -> Vec<Self::Case>;

    /// Edits of `case` that are easier to read and no bigger.
    fn tidier(case: &Self::Case) -> Vec<Self::Case>;

    /// `case` with one small change, which the random `bits` choose.
    fn edited(case: &Self::Case, bits: u64) -> Self::Case;

    /// Every slip.
    fn slips() -> Vec<Self::Slip>;

    /// The id and the slips of each named mistake.
    fn named_mistakes() -> Vec<(&'static str, &'static [Self::Slip])>;

    /// The id of a slip's family.
    fn family(slip: Self::Slip) -> &'static str;

    /// How unlikely a slip is, if it has no name.
    fn prior(slip: Self::Slip) -> Prior;

    /// Whether one slip undoes a part of the other, so that both cannot be said of a program.
    fn contradict(_one: Self::Slip, _other: Self::Slip) -> bool {
        false
    }

    /// The true rules with `slips` applied.
    fn rules(slips: &[Self::Slip]) -> Self::Rules;

    /// What a program with `rules` prints, and the work of finding that.
    fn answer_under(rules: &Self::Rules, case: &Self::Case) -> (Answer, Effort);

    /// Every case on which two rules differ, if all cases can be tried in a fraction of a second,
    /// and `is_stopped` stays false meanwhile.
    fn differing_cases(
        _one: &Self::Rules,
        _other: &Self::Rules,
        _is_stopped: &dyn Fn() -> bool,
    ) -> Option<Vec<Self::Case>> {
        None
    }

    /// Reads this puzzle's cases as people save and paste them.
    fn reader<R: Read>(input: R) -> Reader<R, Self::Case> {
        Reader::new(
            input,
            || &Self::NAME.facts().form,
            &Self::NAME.other().facts().form,
            Self::case,
        )
    }

    /// The case at `index` in the series of `seed`.
    fn seeded(kind: Kind, seed: u64, index: u64) -> Self::Case {
        // A large odd factor keeps the series of nearby seeds from overlapping.
        Self::generate(kind, seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(index))
    }

    /// The random case at `index` in a check with `seed`.
    fn random(seed: u64, index: u64) -> Self::Case {
        // Some programs fail only on trivial cases, so one in four is uniform.
        Self::seeded(if index % 4 == 3 { Kind::Uniform } else { Kind::Hard }, seed, index)
    }
}
