//! What a search finds.

use super::inquiry::Inquiry;
use super::suspects::{Part, Suspect, Theory, without};
use crate::facts::Answer;
use crate::puzzle::{Kind, Puzzle};

/// The rules that a program seems to play.
#[derive(Clone, Debug)]
pub struct Account<P: Puzzle> {
    /// What it has wrong: one to three things.
    pub causes: Vec<Cause<P::Slip>>,
    /// Whether the rules give every compared answer, and each cause has foretold five wrong ones.
    /// Otherwise this is a guess.
    pub exact: bool,
    /// On how many cases the rules give the program's answer.
    pub matched: usize,
    /// On how many cases the program was run. One that it did not answer is not matched.
    pub compared: usize,
    /// The true rules, with the causes applied.
    pub rules: P::Rules,
    /// How often those rules give a wrong answer.
    pub rarity: Rarity,
}

/// One thing that a program has wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause<Slip> {
    /// The likeliest way in which the code is so.
    pub suspect: Suspect<Slip>,
    /// The other ways, which no compared case tells from it, likeliest first.
    pub alike: Vec<Suspect<Slip>>,
}

/// How often some rules are wrong on seeded uniform cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rarity {
    /// The cases with a wrong answer.
    pub wrong: usize,
    /// The cases tried.
    pub tried: usize,
    /// Whether the four samples get right answers.
    pub passes_samples: bool,
}

impl<P: Puzzle> Account<P> {
    /// What a program with these rules prints.
    pub fn answer(&self, case: &P::Case) -> Answer {
        P::answer_under(&self.rules, case).0
    }

    /// The id of the named mistake, if the account is just that.
    pub fn mistake(&self) -> Option<&'static str> {
        match &self.causes[..] {
            [Cause { suspect, .. }] if suspect.is_named => Some(suspect.id),
            _ => None,
        }
    }
}

impl Rarity {
    const MOST_TRIED: u64 = 5000;
    /// Counting stops at this many wrong answers, which put the rate within about a third.
    const ENOUGH_WRONG: usize = 40;

    /// Whether fifty random tests would more likely than not miss it, as the samples do.
    pub fn could_pass_a_judge(self) -> bool {
        self.passes_samples && self.wrong * 100 < self.tried
    }

    fn of<P: Puzzle>(rules: &P::Rules) -> Self {
        let is_right = |case: &P::Case| P::answer_under(rules, case).0 == P::answer(case);
        let mut rarity =
            Self { wrong: 0, tried: 0, passes_samples: P::samples().iter().all(is_right) };
        for seed in 0..Self::MOST_TRIED {
            rarity.tried += 1;
            rarity.wrong += usize::from(!is_right(&P::generate(Kind::Uniform, seed)));
            if rarity.wrong == Self::ENOUGH_WRONG {
                break;
            }
        }
        rarity
    }
}

impl<P: Puzzle> Inquiry<'_, P> {
    pub(super) fn account(&self, theory: &Theory<P::Rules>, proven: bool) -> Account<P> {
        let (trials, compared) = (self.evidence.trials.iter(), self.evidence.compared());
        let matched = trials
            .filter(|trial| self.lineup.answer(&theory.rules, &trial.case) == trial.given)
            .count();
        Account {
            causes: theory.parts.iter().map(|&part| self.cause(theory, part)).collect(),
            exact: proven && matched == compared,
            matched,
            compared,
            rules: theory.rules.clone(),
            rarity: Rarity::of::<P>(&theory.rules),
        }
    }

    fn cause(&self, theory: &Theory<P::Rules>, part: Part) -> Cause<P::Slip> {
        let others = without(&theory.parts, part);
        let stand_in = |rival: &Theory<P::Rules>| {
            let &own = rival.parts.iter().find(|own| !theory.parts.contains(own))?;
            (without(&rival.parts, own) == others).then(|| self.lineup.suspect(own).clone())
        };
        let alike = self.theories.iter().filter_map(stand_in).collect();
        Cause { suspect: self.lineup.suspect(part).clone(), alike }
    }
}
