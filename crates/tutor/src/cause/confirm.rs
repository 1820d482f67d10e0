//! Tries to refute the leading theory.

use super::inquiry::{Inquiry, Overtaken, Record};
use super::scout::{EXTREMES, Quarry};
use super::suspects::{Part, Theory, without};
use crate::puzzle::Puzzle;

/// The wrong answers that each cause must foretell to be exact.
pub(super) const TO_FORETELL: usize = 5;
/// The wrong answers that make a guess of a theory that has met few other cases.
const TO_EXPLAIN: usize = 3;
/// The cases of the suite that an exact cause must match, lest it be only a part of the truth.
const SUITE_TO_MATCH: usize = 12;
/// How many cases are run at once, where no answer decides the next case.
const BATCH: usize = 4;

/// How far a leader that was not refuted has been tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    /// It may fit by chance.
    Untried,
    /// Runs or witnesses ran out first, but it is worth a guess.
    Plausible,
    Proven,
}

impl<P: Puzzle> Inquiry<'_, P> {
    pub(super) fn try_leader(&mut self) -> Result<Verdict, Overtaken> {
        let leader = self.theories[0].clone();
        if !self.settle()? {
            return Ok(self.verdict(&leader, false));
        }
        for &part in &leader.parts {
            let cases = self.missing_witnesses(&leader, part, TO_FORETELL);
            self.run(&cases)?;
        }
        // Each part was found with the others held fixed. Now every part gets its rivals.
        for &part in &leader.parts {
            self.sweep(&without(&leader.parts, part));
        }
        if self.theories[0].parts != leader.parts {
            return Err(Overtaken);
        }
        let settled = leader.parts.len() == 1 || self.settle()?;

        let thorough = settled && self.room() > 0;

        let mut cases = self.dividers(&leader);
        cases.extend(self.probes(&leader));
        cases.extend(&self.scout.suite);
        loop {
            cases.retain(|case| self.evidence.is_new(case));
            if cases.is_empty() || self.room() == 0 {
                break;
            }
            self.run(&cases[..BATCH.min(cases.len())])?;
        }
        Ok(self.verdict(&leader, thorough))
    }

    /// It is `thorough` if the leader has been told from its rivals, and has had all the runs to
    /// foretell that witnesses could be found for.
    fn verdict(&self, leader: &Theory<P::Rules>, thorough: bool) -> Verdict {
        let matched = self.scout.suite.iter().filter(|case| !self.evidence.is_new(case));
        let varied = matched.count() >= SUITE_TO_MATCH;
        let of_part = |&part: &Part| {
            let Record { explained, foretold, .. } = self.record(leader, part);
            let named = self.lineup.suspect(part).is_named;
            if varied && thorough && foretold >= TO_FORETELL {
                Verdict::Proven
            } else if varied && (thorough || named) || explained >= TO_EXPLAIN {
                Verdict::Plausible
            } else {
                Verdict::Untried
            }
        };
        leader.parts.iter().map(of_part).min().unwrap_or(Verdict::Untried)
    }

    /// Runs cases until the theories left answer alike. Says whether it got that far.
    fn settle(&mut self) -> Result<bool, Overtaken> {
        while self.lineup.has_effort_left() {
            let Some(case) = self.splitter() else { return Ok(true) };
            if self.room() == 0 {
                break;
            }
            self.run(&[case])?;
        }
        Ok(false)
    }

    /// The witnesses that `part` still needs, to have foretold `wanted` wrong answers, some of
    /// them extreme.
    pub(super) fn missing_witnesses(
        &mut self,
        theory: &Theory<P::Rules>,
        part: Part,
        wanted: usize,
    ) -> Vec<P::Case> {
        let lacking = wanted
            .saturating_sub(self.record(theory, part).foretold)
            .max(EXTREMES)
            .min(self.room());
        let quarry = Quarry::new(&self.lineup, theory, part, &self.evidence);
        self.scout.witnesses(quarry, &self.evidence, lacking)
    }
}
