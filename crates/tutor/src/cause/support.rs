//! How well the answers bear a theory out, and so what may be claimed of it.

use super::candidates::{Candidates, Part, without};
use super::observations::{Observation, Observations};
use super::theories::Theory;
use crate::puzzle::Puzzle;

/// The wrong answers that each part must predict to be exact.
pub(super) const TO_PREDICT: usize = 5;
/// The wrong answers that a part must give before it is taken for more than chance.
const TO_EXPLAIN: usize = 3;
/// The cases of the suite that an exact cause must match, lest it be only a part of the truth.
const SUITE_TO_MATCH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Support {
    /// It may fit by chance.
    TooLittle,
    Guess,
    Exact,
}

/// How one part of a theory has fared on its witnesses.
pub(super) struct Record<P: Puzzle> {
    /// Those on which the program gave the theory's answer.
    explained: Vec<P::Case>,
    /// How many of those were run after the theory was found.
    pub(super) predicted: usize,
    /// On how many it gave another answer.
    missed: usize,
}

impl<P: Puzzle> Record<P> {
    pub(super) fn of(
        candidates: &Candidates<P>,
        observed: &Observations<P>,
        theory: &Theory<P>,
        part: Part,
    ) -> Self {
        let others = candidates.rules(&without(&theory.parts, part));
        let mut record = Self { explained: Vec::new(), predicted: 0, missed: 0 };
        for (index, seen) in observed.all().iter().enumerate() {
            let answer = candidates.answer(&theory.rules, &seen.case);
            if answer == seen.right || answer == candidates.answer(&others, &seen.case) {
                continue;
            }
            if answer == seen.given {
                record.explained.push(seen.case);
                record.predicted += usize::from(index >= theory.found_at);
            } else {
                record.missed += 1;
            }
        }
        record
    }
}

/// The support for a leader, which gives every answer. The search was `thorough` if it told the
/// leader from its rivals, and ran all the witnesses that it wanted and could find.
pub(super) fn of_leader<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    leader: &Theory<P>,
    thorough: bool,
) -> Support {
    let varied = P::suite().iter().filter(|case| !observed.is_new(case)).count() >= SUITE_TO_MATCH;
    let of_part = |&part: &Part| {
        let Record { explained, predicted, .. } = Record::of(candidates, observed, leader, part);
        let is_named = candidates.suspect(part).is_named;
        if varied && thorough && predicted >= TO_PREDICT {
            Support::Exact
        } else if varied && (thorough || is_named) || explained.len() >= TO_EXPLAIN {
            Support::Guess
        } else {
            Support::TooLittle
        }
    };
    leader.parts.iter().map(of_part).min().unwrap_or(Support::TooLittle)
}

/// Whether a theory that misses some answers is worth a guess: each part has predicted as an exact
/// one must, and seldom missed. The cases of `pool` are not edits of one another.
pub(super) fn is_worth_a_guess<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    near_miss: &Theory<P>,
    pool: &[P::Case],
) -> bool {
    let fits = |seen: &&Observation<P>| seen.fits(candidates, &near_miss.rules);
    let (matches, misses): (Vec<_>, Vec<_>) = observed.all().iter().partition(fits);
    near_miss.parts.iter().all(|&part| {
        let Record { explained, predicted, missed } =
            Record::of(candidates, observed, near_miss, part);
        // Among thousands of slips, some one mimics any bug on the edits of a single case.
        let unrelated = explained.iter().filter(|case| pool.contains(case)).count();
        let is_no_fluke = unrelated >= TO_EXPLAIN || candidates.suspect(part).is_named;
        // A program that is as wrong where the part does not matter has some wider bug instead.
        let holds_elsewhere = matches.len() + missed >= misses.len() + explained.len();
        predicted >= TO_PREDICT && explained.len() >= 3 * missed && is_no_fluke && holds_elsewhere
    })
}

/// The parts of a near miss that are right more often than not, and often enough.
pub(super) fn promising_parts<P: Puzzle>(
    candidates: &Candidates<P>,
    observed: &Observations<P>,
    near_miss: &Theory<P>,
) -> Vec<Part> {
    let is_promising = |&part: &Part| {
        let Record { explained, missed, .. } = Record::of(candidates, observed, near_miss, part);
        explained.len() >= TO_EXPLAIN && explained.len() > missed
    };
    near_miss.parts.iter().copied().filter(is_promising).collect()
}
