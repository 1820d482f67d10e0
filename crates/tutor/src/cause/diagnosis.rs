//! What a search finds.

use super::candidates::{Candidates, Part, Suspect, without};
use super::observations::{Observations, comparable};
use super::support::Support;
use super::theories::Theory;
use crate::facts::Answer;
use crate::puzzle::{Kind, Puzzle};

/// The rules that a program seems to play.
#[derive(Clone, Debug)]
pub struct Diagnosis<P: Puzzle> {
    /// What it has wrong: one to three things.
    pub causes: Vec<Cause<P::Slip>>,
    /// Whether the rules give every compared answer, and each cause has predicted five wrong ones.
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rarity {
    /// The cases with a wrong answer.
    pub wrong: usize,
    /// The cases tried.
    pub tried: usize,
    /// Whether the four samples get right answers.
    pub passes_samples: bool,
    /// On how many of all inputs the rules are wrong, if that is too few for an exact cause, and
    /// the program gave the rules' answer on every one of them.
    pub wrong_in_all: Option<usize>,
}

impl<P: Puzzle> Diagnosis<P> {
    /// `fitting` is every theory that gives all the answers observed.
    pub(super) fn new(
        candidates: &Candidates<P>,
        observed: &Observations<P>,
        theory: &Theory<P>,
        fitting: &[Theory<P>],
        support: Support,
    ) -> Self {
        let alike = observed.all().iter().filter(|seen| seen.fits(candidates, &theory.rules));
        let (matched, compared) = (alike.count(), observed.compared());
        let cause = |&part| Cause {
            suspect: candidates.suspect(part).clone(),
            alike: stand_ins(theory, part, fitting)
                .map(|other| candidates.suspect(other).clone())
                .collect(),
        };
        let mut rarity = Rarity::of(candidates, &theory.rules);
        if support == Support::Guess && matched == compared && candidates.budget.has_effort_left() {
            let wrong = candidates.differences(&theory.rules, &candidates.rules(&[]));
            let all_run = wrong.filter(|cases| !cases.iter().any(|case| observed.is_new(case)));
            rarity.wrong_in_all = all_run.map(|cases| cases.len());
        }
        Self {
            causes: theory.parts.iter().map(cause).collect(),
            exact: support == Support::Exact && matched == compared,
            matched,
            compared,
            rules: theory.rules.clone(),
            rarity,
        }
    }

    /// What a program with these rules prints.
    pub fn answer(&self, case: &P::Case) -> Answer {
        P::answer_under(&self.rules, case).0
    }

    /// Whether these rules account for a program that printed `answer` on `case`.
    pub fn gives(&self, case: &P::Case, answer: Answer) -> bool {
        self.answer(case) == comparable(answer)
    }

    /// The id of the named mistake, if the diagnosis is just that.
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

    fn of<P: Puzzle>(candidates: &Candidates<P>, rules: &P::Rules) -> Self {
        let is_right = |case: &P::Case| candidates.answer(rules, case) == P::answer(case);
        let passes_samples = P::samples().iter().all(is_right);
        let mut rarity = Self { passes_samples, ..Self::default() };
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

/// The suspects that fit in place of `part`, beside the theory's other parts.
fn stand_ins<P: Puzzle>(
    theory: &Theory<P>,
    part: Part,
    fitting: &[Theory<P>],
) -> impl Iterator<Item = Part> {
    let others = without(&theory.parts, part);
    fitting.iter().filter_map(move |rival| {
        let &own = rival.parts.iter().find(|own| !theory.parts.contains(own))?;
        (without(&rival.parts, own) == others).then_some(own)
    })
}
