//! Chooses cases that may show the leader to claim too much, or too little.

use std::cmp::Reverse;

use super::candidates::{Candidates, with};
use super::cases::{CaseFinder, WitnessSet};
use super::observations::Observations;
use super::theories::Theory;
use crate::puzzle::Puzzle;

/// How many suspects, likeliest first, are looked out for.
const RIVALS: usize = 1000;

/// How many cases are tried for a witness on which a look-alike differs.
const MOST_STEPS: usize = 1500;

/// A new witness of a lone leader on which a *look-alike* errs less. That is a suspect which gives
/// most of the wrong answers, and errs more on the rest. The program's bug may lie between the two.
pub(super) fn disputed_witness<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    finder: &mut CaseFinder<P>,
    leader: &Theory<P>,
) -> Option<P::Case> {
    let [part] = leader.parts[..] else { return None };
    let error = |rules: &P::Rules, case: &P::Case| {
        candidates.answer(rules, case).0.abs_diff(P::answer(case).0)
    };
    let errs_less =
        |rules: &P::Rules, case: &P::Case| error(rules, case) < error(&leader.rules, case);
    let is_look_alike = |rules: &P::Rules| {
        let given = || observed.wrong().filter(|seen| seen.fits(candidates, rules)).count();
        !observed.wrong().any(|seen| errs_less(rules, &seen.case))
            && 2 * given() > observed.wrong().count()
    };
    let others = candidates.beside(&leader.parts).take(RIVALS);
    let look_alikes: Vec<_> =
        others.map(|part| candidates.rules(&[part])).filter(is_look_alike).collect();

    let mut known = WitnessSet::new(candidates, observed, leader, part);
    let may_go_on = |_: &_| !look_alikes.is_empty() && candidates.budget.may_explore();
    (0..MOST_STEPS).take_while(may_go_on).find_map(|step| {
        let case = finder.pool().get(step).copied().or_else(|| finder.near(&known))?;
        let is_disputed = known.offer(&case) && look_alikes.iter().any(|it| errs_less(it, &case));
        (is_disputed && observed.is_new(&case)).then_some(case)
    })
}

/// The cases of the suite that have not been run. Each shows the most of the further slips that
/// could hide beside the leader's, weighed by likelihood, and that no case before it shows.
pub(super) fn order_suite<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    leader: &Theory<P>,
) -> Vec<P::Case> {
    let (mut hidden, mut weights) = (Vec::new(), Vec::new());
    for part in candidates.beside(&leader.parts).take(RIVALS) {
        let rules = candidates.rules(&with(&leader.parts, part));
        if observed.all().iter().all(|seen| seen.fits(candidates, &rules)) {
            hidden.push(rules);
            weights.push(candidates.prior(&[part]).likelihood());
        }
    }
    let shown_by = |case: &P::Case| -> Vec<usize> {
        let answer = candidates.answer(&leader.rules, case);
        let affordable = (0..hidden.len()).take_while(|_| candidates.budget.has_effort_left());
        affordable.filter(|&index| candidates.answer(&hidden[index], case) != answer).collect()
    };
    let unseen = P::suite().into_iter().filter(|case| observed.is_new(case));
    let mut left: Vec<_> = unseen.map(|case| (case, shown_by(&case))).collect();

    let strongest = || {
        let worth = |shown: &[usize]| shown.iter().map(|&index| weights[index]).sum::<usize>();
        let best = (0..left.len()).min_by_key(|&index| Reverse(worth(&left[index].1)))?;
        let (case, shown) = left.remove(best);
        for index in shown {
            weights[index] = 0;
        }
        Some(case)
    };
    std::iter::from_fn(strongest).collect()
}
