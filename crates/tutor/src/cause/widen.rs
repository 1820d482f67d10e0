//! Looks for theories of several parts, when none is left.
//!
//! Trying every pair would take minutes. But a part that the program really has predicts well, or
//! brings the answers closer even alone, so such parts are swept for one more.

use super::candidates::{Candidates, Part, with, without};
use super::observations::{Observation, Observations};
use super::support::promising_parts;
use super::theories::{Theories, Theory};
use crate::puzzle::Puzzle;

const MOST_PARTS: usize = 3;
/// How many answers every suspect is ranked on.
const RANKED_ON: usize = 8;
/// How many answers two theories are compared on. Earlier ones are mostly right answers.
const COMPARED_ON: usize = 200;

/// Keeps the promising parts of the latest near miss, and replaces one or adds one. Says whether
/// a theory fits.
pub(super) fn last_near_miss<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    theories: &mut Theories<P>,
) -> bool {
    let Some(near_miss) = theories.near_misses.last() else { return false };
    let promising = promising_parts(candidates, observed, near_miss);
    let all_but_one = near_miss.parts.iter().map(|&part| without(&near_miss.parts, part));
    let mut bases: Vec<_> =
        all_but_one.filter(|base| base.iter().all(|part| promising.contains(part))).collect();
    bases.extend((promising.len() < MOST_PARTS).then_some(promising));
    // Two slips that pull opposite ways each look wrong alone, so a lone one needs no promise.
    bases.extend((near_miss.parts.len() == 1).then(|| near_miss.parts.clone()));
    sweep_any(candidates, observed, theories, bases)
}

/// Builds on the suspects that come closest alone. Says whether a theory fits.
pub(super) fn from_ranking<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    theories: &mut Theories<P>,
) -> bool {
    let ranked = ranking(candidates, observed, &[]);
    let Some(&first) = ranked.first() else { return false };
    // Two slips that each change every answer leave no trace alone, so the likeliest get a turn.
    let turns = ranked.into_iter().zip(candidates.beside(&[])).flat_map(<[Part; 2]>::from);
    climb(candidates, observed, theories, first)
        || sweep_any(candidates, observed, theories, turns.map(|part| vec![part]))
}

/// The near miss that comes closest to the program.
pub(super) fn closest<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    near_misses: &[Theory<P>],
) -> Option<Theory<P>> {
    near_misses
        .iter()
        .min_by_key(|theory| misfit(candidates, &theory.parts, latest(observed)))
        .cloned()
}

/// The closest suspect may only resemble a real one. This adds or replaces one part at a time, for
/// as long as that brings the answers closer.
fn climb<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    theories: &mut Theories<P>,
    first: Part,
) -> bool {
    let misfit = |parts: &[Part]| misfit(candidates, parts, latest(observed));
    let (mut parts, mut newest) = (vec![first], first);
    loop {
        theories.near_misses.push(Theory::new(candidates, parts.clone(), observed.all().len()));
        // The newest part is already the best beside the others.
        let older = parts.iter().filter(|&&part| part != newest);
        let mut bases: Vec<_> = older.map(|&part| without(&parts, part)).collect();
        bases.extend((parts.len() < MOST_PARTS).then(|| parts.clone()));
        if last_near_miss(candidates, observed, theories)
            || sweep_any(candidates, observed, theories, bases.clone())
        {
            return true;
        }
        let affordable = bases.iter().take_while(|_| candidates.budget.may_explore());
        let steps = affordable.filter_map(|base| {
            let &part = ranking(candidates, observed, base).first()?;
            Some((with(base, part), part))
        });
        match steps.min_by_key(|(next, _)| misfit(next)) {
            Some((next, added)) if misfit(&next) < misfit(&parts) => {
                (parts, newest) = (next, added);
            }
            _ => return false,
        }
    }
}

fn sweep_any<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    theories: &mut Theories<P>,
    bases: impl IntoIterator<Item = Vec<Part>>,
) -> bool {
    let mut affordable = bases.into_iter().take_while(|_| candidates.budget.may_explore());
    affordable.any(|base| theories.sweep(candidates, observed, &base))
}

/// The suspects, by how close each brings `base` to the program, closest first.
fn ranking<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    base: &[Part],
) -> Vec<Part> {
    let rules = candidates.rules(base);
    let mut missed = observed.missed_first(candidates, &rules);
    missed.retain(|seen| !seen.fits(candidates, &rules));
    // The quicker games are also those in which one slip is likelier to show alone.
    let stride = (missed.len() / (2 * RANKED_ON)).max(1);
    let sample = missed.into_iter().step_by(stride).take(RANKED_ON);
    let score = |part| (misfit(candidates, &with(base, part), sample.clone()), part);
    let mut scored: Vec<_> = candidates.beside(base).map(score).collect();
    scored.sort_unstable();
    scored.into_iter().map(|(_, part)| part).collect()
}

fn latest<P: Puzzle>(observed: &Observations<P>) -> impl Iterator<Item = &Observation<P>> {
    observed.all().iter().rev().take(COMPARED_ON)
}

/// About how many bits it takes to state a theory, and then to correct its answers.
fn misfit<'a, P: Puzzle>(
    candidates: &Candidates<P>,
    parts: &[Part],
    answers: impl Iterator<Item = &'a Observation<P>>,
) -> u32 {
    let rules = candidates.rules(parts);
    let errors = answers.map(|seen| candidates.answer(&rules, &seen.case).0.abs_diff(seen.given.0));
    let bits = errors.filter_map(u64::checked_ilog2).map(|size| 5 + size);
    candidates.prior(parts).0 / 2 + bits.sum::<u32>()
}
