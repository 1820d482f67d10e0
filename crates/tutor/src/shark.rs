//! Teen Shark as a [`Puzzle`].

use teen_shark::{Case, best_score, best_scores, cases};

use crate::facts::{Answer, Name};
use crate::puzzle::{Kind, Puzzle};

/// Teen Shark (Baekjoon 19236).
#[derive(Clone, Copy, Debug)]
pub struct Shark;

impl Puzzle for Shark {
    type Case = Case;

    const NAME: Name = Name::Shark;

    #[inline]
    fn case(numbers: &[u8]) -> Option<Case> {
        Case::new(numbers.try_into().ok()?).ok()
    }

    fn answer(case: &Case) -> Answer {
        Answer(best_score(case).get().into())
    }

    fn answers(cases: &[Case]) -> impl Iterator<Item = Answer> {
        best_scores(cases).into_iter().map(|score| Answer(score.get().into()))
    }

    fn samples() -> [Case; 4] {
        cases::samples()
    }

    fn suite() -> Vec<Case> {
        cases::suite()
    }

    fn generate(kind: Kind, seed: u64) -> Case {
        match kind {
            Kind::Uniform => cases::uniform(seed),
            Kind::Hard => cases::hard(seed),
        }
    }

    fn smaller(case: &Case, fresh: usize) -> Vec<Case> {
        cases::smaller(case, fresh)
    }

    fn tidier(case: &Case) -> Vec<Case> {
        cases::tidier(case)
    }
}
