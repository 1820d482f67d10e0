//! Dice Yut as a [`Puzzle`].

use dice_yut::model::{self, Rules, Slip, Zone, landing};
use dice_yut::{Case, Mistake, Square, best_score, best_scores, cases};

use crate::facts::{Answer, Name};
use crate::puzzle::{Effort, Kind, Puzzle, Surprise};
use crate::simpler;

/// Dice Yut (Baekjoon 17825).
#[derive(Clone, Copy, Debug)]
pub struct Yut;

impl Puzzle for Yut {
    type Case = Case;
    type Slip = Slip;
    type Rules = Rules;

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

    fn surprise(slip: Slip) -> Surprise {
        match slip {
            Slip::Landing { from, roll, to } if are_neighbours(to, landing(from, roll)) => {
                Surprise::ODD
            }
            // An entry that was never filled in, or was filled in as the rest of its row.
            Slip::Landing { to: Square::START | Square::FINISH, .. } => Surprise::FAR,
            Slip::Landing { .. } => Surprise::ARBITRARY,
            Slip::Points { at, points: points @ 1.. }
                if at.route.is_some() || points.abs_diff(at.square.points()) > 10 =>
            {
                Surprise::ARBITRARY
            }
            Slip::Blind { on, mutual, .. } if mutual || on.squares().count() == 1 => {
                Surprise::NARROW
            }
            Slip::Points { .. }
            | Slip::Successor { .. }
            | Slip::Shortcut { .. }
            | Slip::Refused { .. }
            | Slip::Blind { .. } => Surprise::ODD,
            Slip::NeverBlocks(Zone::At(_))
            | Slip::NeverFreed(Zone::At(_))
            | Slip::BlockedSkipsTurn(Zone::At(_))
            | Slip::LeftOut(_)
            | Slip::Frozen(_)
            | Slip::PointsSwapped(..)
            | Slip::ShortcutFallsShort(Some(_))
            | Slip::ShortcutOvershoots(Some(_))
            | Slip::LookAlike { .. }
            | Slip::Confused { .. }
            | Slip::FinishRefused { .. }
            | Slip::RollsSwapped { .. }
            | Slip::RollRepeated { .. }
            | Slip::RollLost { .. }
            | Slip::MayPass => Surprise::NARROW,
            _ => Surprise::BROAD,
        }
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

    fn differences(one: &Rules, other: &Rules) -> Option<Vec<Case>> {
        model::domain::differences(one, other).map(Iterator::collect)
    }
}

/// Whether they are next to each other on the board, or in a list of all squares.
fn are_neighbours(one: Square, other: Square) -> bool {
    let (low, high) = (one.min(other), one.max(other));
    low.onward() == high || Square::all().find(|&next| next > low) == Some(high)
}
