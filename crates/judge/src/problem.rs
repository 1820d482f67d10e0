//! What the judge needs to know of a problem.

pub use tutor::Answer;
use tutor::{Kind, Puzzle};

/// A puzzle, with the mistakes that programs make on it.
pub trait Problem: Puzzle {
    /// A known way to get the problem wrong.
    type Mistake: Sync + 'static;

    /// Every known mistake.
    fn mistakes() -> &'static [Self::Mistake];

    /// What a program with `mistake` prints.
    fn mistaken_answer(mistake: &Self::Mistake, case: &Self::Case) -> Answer;

    /// Its id, habit, rule and hint.
    fn advice(mistake: &Self::Mistake) -> [&'static str; 4];

    /// The random case at `index` in the series of `seed`.
    fn random(seed: u64, index: u64) -> Self::Case {
        Self::seeded(if index % 4 == 3 { Kind::Uniform } else { Kind::Hard }, seed, index)
    }

    /// Cases on which `mistake` shows.
    fn witnesses(mistake: &Self::Mistake) -> Vec<Self::Case> {
        let shows = |case: &_| Self::mistaken_answer(mistake, case) != Self::answer(case);
        (0..100_000).map(|seed| Self::generate(Kind::Hard, seed)).filter(shows).take(8).collect()
    }
}

impl Problem for tutor::Shark {
    type Mistake = teen_shark::Mistake;

    fn mistakes() -> &'static [Self::Mistake] {
        Self::Mistake::all()
    }
    fn mistaken_answer(mistake: &Self::Mistake, case: &Self::Case) -> Answer {
        Answer(mistake.answer(case).get().into())
    }
    fn advice(mistake: &Self::Mistake) -> [&'static str; 4] {
        [mistake.id(), mistake.habit(), mistake.rule(), mistake.hint()]
    }
}

impl Problem for tutor::Yut {
    type Mistake = dice_yut::Mistake;

    fn mistakes() -> &'static [Self::Mistake] {
        Self::Mistake::all()
    }
    fn mistaken_answer(mistake: &Self::Mistake, case: &Self::Case) -> Answer {
        Answer(mistake.answer(case).get().into())
    }
    fn advice(mistake: &Self::Mistake) -> [&'static str; 4] {
        [mistake.id(), mistake.habit(), mistake.rule(), mistake.hint()]
    }
}
