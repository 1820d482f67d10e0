//! Finds a case that tells the leader from another theory that fits.

use super::candidates::{Candidates, Part};
use super::cases::{CaseFinder, WitnessSet};
use super::observations::Observations;
use super::theories::Theory;
use crate::puzzle::{Effort, Puzzle};

/// The pool and the walks are given up after this many steps, or this much effort.
const MOST_STEPS: usize = 3000;
const EFFORT: Effort = Effort::millis(250);

/// A new case on which some theory answers otherwise than the first, if one can be found.
pub(super) fn case<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    finder: &mut CaseFinder<P>,
    theories: &[Theory<P>],
) -> Option<P::Case> {
    let (leader, rivals) = theories.split_first().filter(|(_, rivals)| !rivals.is_empty())?;
    let splits = |case: &P::Case| {
        let answer = candidates.answer(&leader.rules, case);
        let differs = |rival: &Theory<P>| candidates.answer(&rival.rules, case) != answer;
        observed.is_new(case) && rivals.iter().any(differs)
    };
    // Theories that share a part differ only where the other parts matter, so walk there.
    let is_disputed = |part: &&Part| rivals.iter().any(|rival| !rival.parts.contains(part));
    let witnesses = |&part| WitnessSet::new(candidates, observed, leader, part);
    let mut disputed: Vec<_> = leader.parts.iter().filter(is_disputed).map(witnesses).collect();

    let budget = &candidates.budget;
    let end = budget.spent() + EFFORT;
    for step in (0..MOST_STEPS).take_while(|_| budget.spent() < end && budget.has_effort_left()) {
        let unrelated = finder.pool().get(step).copied();
        let edits = disputed
            .iter_mut()
            .filter_map(|known| finder.near(known).inspect(|c| _ = known.offer(c)));
        if let Some(case) = unrelated.into_iter().chain(edits).find(splits) {
            return Some(case);
        }
    }

    // Some slips differ on a handful of all cases, which only a search of them all will find.
    let affordable = rivals.iter().take_while(|_| leader.parts.len() == 1 && budget.may_explore());
    let differences =
        affordable.filter_map(|rival| candidates.differences(&leader.rules, &rival.rules));
    differences.flatten().find(|case| observed.is_new(case))
}
