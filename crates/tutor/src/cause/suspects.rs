//! What a program may have wrong, and theories made of that.

use std::cell::Cell;

use crate::facts::Answer;
use crate::puzzle::{Effort, Puzzle, Surprise};

/// Every long loop ends at this much effort, however slow its rules are to solve. It leaves room
/// within five seconds for a slower machine.
const MOST_EFFORT: Effort = Effort::millis(3000);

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
    pub fn surprise<P: Puzzle<Slip = Slip>>(&self) -> Surprise {
        if self.is_named { Surprise::NAMED } else { P::surprise(self.slips[0]) }
    }
}

/// A suspect's place in the [`Lineup`], where the likeliest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Part(usize);

/// The true rules with some suspects applied.
#[derive(Clone)]
pub(super) struct Theory<Rules> {
    /// In order.
    pub(super) parts: Vec<Part>,
    pub(super) rules: Rules,
    /// How many trials there were when it was found. It has foretold only later ones.
    pub(super) found_at: usize,
}

/// Every suspect. All solving goes through it, so that it can count the effort.
pub(super) struct Lineup<P: Puzzle> {
    suspects: Vec<(Surprise, Suspect<P::Slip>)>,
    spent: Cell<Effort>,
}

impl<P: Puzzle> Lineup<P> {
    pub(super) fn new() -> Self {
        let mut suspects: Vec<_> = Suspect::all::<P>()
            .into_iter()
            .map(|suspect| (suspect.surprise::<P>(), suspect))
            .collect();
        suspects.sort_by_key(|&(surprise, _)| surprise);
        Self { suspects, spent: Cell::default() }
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = Part> + use<P> {
        (0..self.suspects.len()).map(Part)
    }

    /// The suspects that may join `base`, likeliest first.
    pub(super) fn beside(&self, base: &[Part]) -> Vec<Part> {
        let slips = |part| self.suspect(part).slips.iter().copied();
        let held: Vec<_> = base.iter().copied().flat_map(slips).collect();
        let clashes = |slip| held.iter().any(|&own| P::contradict(own, slip));
        self.parts().filter(|part| !base.contains(part) && !slips(*part).any(clashes)).collect()
    }

    pub(super) fn suspect(&self, part: Part) -> &Suspect<P::Slip> {
        &self.suspects[part.0].1
    }

    pub(super) fn surprise(&self, parts: &[Part]) -> Surprise {
        Surprise(parts.iter().map(|part| self.suspects[part.0].0.0).sum())
    }

    pub(super) fn rules(&self, parts: &[Part]) -> P::Rules {
        let slips: Vec<_> =
            parts.iter().flat_map(|&part| &self.suspect(part).slips).copied().collect();
        self.spend(Effort::TO_MAKE_RULES);
        P::rules(&slips)
    }

    pub(super) fn answer(&self, rules: &P::Rules, case: &P::Case) -> Answer {
        self.answer_with_effort(rules, case).0
    }

    pub(super) fn answer_with_effort(&self, rules: &P::Rules, case: &P::Case) -> (Answer, Effort) {
        let (answer, effort) = P::answer_under(rules, case);
        self.spend(effort);
        (answer, effort)
    }

    pub(super) fn differences(&self, one: &P::Rules, other: &P::Rules) -> Vec<P::Case> {
        P::differences(one, other)
            .inspect(|_| self.spend(Effort::TO_TRY_ALL_CASES))
            .unwrap_or_default()
    }

    /// The effort so far.
    pub(super) fn spent(&self) -> Effort {
        self.spent.get()
    }

    pub(super) fn has_effort_left(&self) -> bool {
        self.spent() < MOST_EFFORT
    }

    fn spend(&self, effort: Effort) {
        self.spent.set(self.spent() + effort);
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
