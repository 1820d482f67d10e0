//! What a program may have wrong, and what it would then answer.

use super::budget::Budget;
use crate::facts::Answer;
use crate::puzzle::{Effort, Prior, Puzzle};

/// One thing that a program may have wrong: a named mistake, or else one slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect<Slip> {
    /// The id of the mistake, or of the slip's family.
    pub id: &'static str,
    /// Whether it is a named mistake.
    pub is_named: bool,
    /// What it changes in the rules.
    pub slips: Vec<Slip>,
}

impl<Slip: Copy + PartialEq + 'static> Suspect<Slip> {
    /// The named mistakes, and then every slip that is not one by itself.
    pub fn all<P: Puzzle<Slip = Slip>>() -> Vec<Self> {
        let mistakes = P::named_mistakes();
        let named =
            mistakes.iter().map(|&(id, slips)| Self { id, is_named: true, slips: slips.into() });
        let unnamed = P::slips()
            .into_iter()
            .filter(|&slip| mistakes.iter().all(|&(_, slips)| slips != [slip]))
            .map(|slip| Self { id: P::family(slip), is_named: false, slips: vec![slip] });
        named.chain(unnamed).collect()
    }

    /// How unlikely it is.
    pub fn prior<P: Puzzle<Slip = Slip>>(&self) -> Prior {
        if self.is_named { Prior::NAMED } else { P::prior(self.slips[0]) }
    }
}

/// A suspect's place among the [`Candidates`], where the likeliest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Part(usize);

/// Every suspect. All solving under altered rules goes through it, so that the budget counts it.
pub(super) struct Candidates<'a, P: Puzzle> {
    suspects: Vec<(Prior, Suspect<P::Slip>)>,
    pub(super) budget: Budget<'a>,
}

impl<'a, P: Puzzle> Candidates<'a, P> {
    pub(super) fn new(budget: Budget<'a>) -> Self {
        let mut suspects: Vec<_> = Suspect::all::<P>()
            .into_iter()
            .map(|suspect| (suspect.prior::<P>(), suspect))
            .collect();
        suspects.sort_by_key(|&(prior, _)| prior);
        Self { suspects, budget }
    }

    /// The suspects that may join `base`, likeliest first, for as long as there is effort left.
    pub(super) fn beside(&self, base: &[Part]) -> impl Iterator<Item = Part> {
        let held: Vec<_> = self.slips(base).collect();
        let clashes = move |slip| held.iter().any(|&own| P::contradict(own, slip));
        let parts = (0..self.suspects.len()).map(Part);
        parts
            .filter(move |&part| !base.contains(&part) && !self.slips(&[part]).any(&clashes))
            .take_while(|_| self.budget.has_effort_left())
    }

    pub(super) fn suspect(&self, part: Part) -> &Suspect<P::Slip> {
        &self.suspects[part.0].1
    }

    pub(super) fn prior(&self, parts: &[Part]) -> Prior {
        Prior(parts.iter().map(|part| self.suspects[part.0].0.0).sum())
    }

    pub(super) fn rules(&self, parts: &[Part]) -> P::Rules {
        self.budget.spend(Effort::TO_MAKE_RULES);
        P::rules(&self.slips(parts).collect::<Vec<_>>())
    }

    pub(super) fn answer(&self, rules: &P::Rules, case: &P::Case) -> Answer {
        self.answer_with_effort(rules, case).0
    }

    /// A stopped search solves nothing, so every loop falls through. `infer` drops what it makes.
    pub(super) fn answer_with_effort(&self, rules: &P::Rules, case: &P::Case) -> (Answer, Effort) {
        if self.budget.was_stopped() {
            return (Answer(0), Effort::default());
        }
        let (answer, effort) = P::answer_under(rules, case);
        self.budget.spend(effort);
        (answer, effort)
    }

    /// Every case on which two rules differ, if all cases can be tried.
    pub(super) fn differences(&self, one: &P::Rules, other: &P::Rules) -> Option<Vec<P::Case>> {
        P::differing_cases(one, other, &|| self.budget.is_stopped())
            .inspect(|_| self.budget.spend(Effort::TO_TRY_ALL_CASES))
    }

    fn slips(&self, parts: &[Part]) -> impl Iterator<Item = P::Slip> {
        parts.iter().flat_map(|&part| &self.suspect(part).slips).copied()
    }
}

pub(super) fn with(parts: &[Part], more: Part) -> Vec<Part> {
    let mut all = [parts, &[more]].concat();
    all.sort_unstable();
    all
}

pub(super) fn without(parts: &[Part], dropped: Part) -> Vec<Part> {
    parts.iter().copied().filter(|&part| part != dropped).collect()
}
