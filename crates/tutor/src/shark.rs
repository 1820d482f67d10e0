//! Teen Shark as a [`Puzzle`].

use teen_shark::model::{Rules, Slip};
use teen_shark::{Case, Mistake, best_score, best_scores, cases};

use crate::facts::{Answer, Name};
use crate::puzzle::{Effort, Kind, Prior, Puzzle};
use crate::simpler;

/// Teen Shark (Baekjoon 19236).
#[derive(Clone, Copy, Debug)]
pub struct Shark;

impl Puzzle for Shark {
    type Case = Case;
    type Slip = Slip;
    type Rules = Rules;
    type Steps = crate::step::SharkSteps;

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
        simpler::shark::smaller(case, fresh)
    }

    fn tidier(case: &Case) -> Vec<Case> {
        simpler::shark::tidier(case)
    }

    fn edited(case: &Case, bits: u64) -> Case {
        let [kind, cell, other, way] =
            [0, 16, 32, 48].map(|shift| usize::from((bits >> shift) as u16));
        let mut numbers = case.numbers();
        match kind % 2 {
            0 => numbers.swap(2 * (cell % 16), 2 * (other % 16)),
            _ => numbers[2 * (cell % 16) + 1] = (way % 8) as u8 + 1,
        }
        Case::new(numbers).expect("the fish are only reordered or turned")
    }

    fn slips() -> Vec<Slip> {
        Slip::all()
    }

    fn named_mistakes() -> Vec<(&'static str, &'static [Slip])> {
        Mistake::all().iter().map(|mistake| (mistake.id(), mistake.as_ref())).collect()
    }

    fn family(slip: Slip) -> &'static str {
        slip.family()
    }

    fn prior(slip: Slip) -> Prior {
        slip.prior()
    }

    fn rules(slips: &[Slip]) -> Rules {
        Rules::with(slips)
    }

    fn answer_under(rules: &Rules, case: &Case) -> (Answer, Effort) {
        let (score, positions) = rules.answer_with_effort(case);
        (Answer(score.get().into()), Effort(100 + 220 * u64::from(positions)))
    }
}
