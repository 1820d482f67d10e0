//! Dice Yut as a [`Puzzle`].

use dice_yut::model::{Rules, Slip, domain};
use dice_yut::{Case, Mistake, best_score, best_scores, cases};

use crate::facts::{Answer, Name};
use crate::puzzle::{Effort, Kind, Prior, Puzzle};
use crate::simpler;

/// Dice Yut (Baekjoon 17825).
#[derive(Clone, Copy, Debug)]
pub struct Yut;

impl Puzzle for Yut {
    type Case = Case;
    type Slip = Slip;
    type Rules = Rules;
    type Steps = crate::step::NoSteps;

    const NAME: Name = Name::Yut;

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

    fn rare_cases() -> Vec<Case> {
        cases::rare()
    }

    fn generate(kind: Kind, seed: u64) -> Case {
        match kind {
            Kind::Uniform => cases::uniform(seed),
            Kind::Hard => cases::hard(seed),
        }
    }

    fn smaller(case: &Case, fresh: usize) -> Vec<Case> {
        simpler::yut::smaller(case, fresh)
    }

    fn tidier(case: &Case) -> Vec<Case> {
        simpler::yut::tidier(case)
    }

    fn edited(case: &Case, bits: u64) -> Case {
        let [kind, turn, other, roll] =
            [0, 16, 32, 48].map(|shift| usize::from((bits >> shift) as u16));
        let (mut rolls, turn, other) = (case.numbers(), turn % 10, other % 10);
        match kind % 4 {
            0 => rolls.swap(turn, other),
            // Moving a roll keeps the order of the rest, and with it most of a play.
            1 if turn < other => rolls[turn..=other].rotate_left(1),
            1 => rolls[other..=turn].rotate_right(1),
            _ => rolls[turn] = (roll % 5) as u8 + 1,
        }
        Case::new(rolls).expect("every roll is 1 to 5")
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

    fn contradict(one: Slip, other: Slip) -> bool {
        one.contradicts(other)
    }

    fn rules(slips: &[Slip]) -> Rules {
        Rules::with(slips)
    }

    fn answer_under(rules: &Rules, case: &Case) -> (Answer, Effort) {
        let (score, positions) = rules.answer_with_effort(case);
        (Answer(score.get().into()), Effort(1000 + 55 * u64::from(positions)))
    }

    fn differing_cases(
        one: &Rules,
        other: &Rules,
        is_stopped: &dyn Fn() -> bool,
    ) -> Option<Vec<Case>> {
        domain::differences(one, other, is_stopped)
    }
}
