//! Tries to refute the leading theory.

use std::cmp::Reverse;

use super::inquiry::{Inquiry, Overtaken};
use super::scout::Quarry;
use super::suspects::{Part, Theory, with, without};
use crate::puzzle::{Effort, Puzzle, Surprise};

/// The wrong answers that each cause must foretell to be exact.
pub(super) const TO_FORETELL: usize = 5;
/// The cases of the suite that an exact cause must match, lest it be only a part of the truth.
const SUITE_TO_MATCH: usize = 12;
/// How many cases are run at once, where no answer decides the next case.
const BATCH: usize = 4;
/// The most cases that go to looking for a likely further slip, before the suite has its turn.
const MOST_PROBES: usize = 12;
/// The edits tried in search of a case that would show a further named mistake.
const PROBE_EDITS: usize = 300;
/// No theory is tried after this much effort. It leaves room within five seconds on a slow machine.
const MOST_EFFORT: Effort = Effort::millis(3000);

/// How far a leader that was not refuted has been tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Proven,
    /// Runs or witnesses ran out first.
    Unproven,
}

impl<P: Puzzle> Inquiry<'_, P> {
    pub(super) fn try_leader(&mut self) -> Result<Verdict, Overtaken> {
        let leader = self.theories[0].clone();
        if !self.settle()? {
            return Ok(Verdict::Unproven);
        }
        for &part in &leader.parts {
            let cases = self.to_foretell(&leader, part, TO_FORETELL);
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

        let mut cases = self.probes(&leader);
        cases.extend(&self.scout.suite);
        loop {
            cases.retain(|case| self.evidence.is_new(case));
            if cases.is_empty() || self.room() == 0 {
                break;
            }
            self.run(&cases[..BATCH.min(cases.len())])?;
        }

        let varied = self.scout.suite.iter().filter(|case| !self.evidence.is_new(case)).count();
        let foretold = self.every_record(&leader, |record| record.foretold >= TO_FORETELL);
        let proven = settled && foretold && varied >= SUITE_TO_MATCH;
        Ok(if proven { Verdict::Proven } else { Verdict::Unproven })
    }

    /// Runs cases until the theories left answer alike. Says whether it got that far.
    fn settle(&mut self) -> Result<bool, Overtaken> {
        while self.lineup.spent() < MOST_EFFORT {
            let Some(case) = self.splitter() else { return Ok(true) };
            if self.room() == 0 {
                break;
            }
            self.run(&[case])?;
        }
        Ok(false)
    }

    /// The witnesses that `part` still needs, to have foretold `wanted` wrong answers.
    pub(super) fn to_foretell(
        &mut self,
        theory: &Theory<P::Rules>,
        part: Part,
        wanted: usize,
    ) -> Vec<P::Case> {
        let lacking = wanted.saturating_sub(self.record(theory, part).foretold).min(self.room());
        let known = self.evidence.wrong().map(|trial| &trial.case);
        let quarry = Quarry::new(&self.lineup, theory, part, known);
        self.scout.witnesses(quarry, &self.evidence, lacking)
    }

    /// A few cases that between them would show the likeliest further slips.
    fn probes(&mut self, leader: &Theory<P::Rules>) -> Vec<P::Case> {
        let mut open = Vec::new();
        for part in self.lineup.parts().filter(|part| !leader.parts.contains(part)) {
            if self.lineup.surprise(&[part]) > Surprise::NARROW {
                break;
            }
            let rival = self.theory(with(&leader.parts, part));
            if self.evidence.fits(&self.lineup, &rival.rules) {
                open.push((self.lineup.suspect(part).is_named, part, rival.rules));
            }
        }

        let mut cases = self.scout.suite.clone();
        for (_, part, rival) in open.iter().filter(|(is_named, ..)| *is_named) {
            cases.extend(self.bespoke_probe(&leader.rules, rival, *part));
        }
        cases.retain(|case| self.evidence.is_new(case));
        let shown_by = |case: P::Case| {
            let answer = self.lineup.answer(&leader.rules, &case);
            let shows = open.iter().map(|(.., rival)| self.lineup.answer(rival, &case) != answer);
            (case, shows.collect::<Vec<_>>())
        };
        let table: Vec<_> = cases.into_iter().map(shown_by).collect();

        // A named mistake outweighs all the unnamed.
        let weight = |&(is_named, ..): &(bool, _, _)| if is_named { open.len() } else { 1 };
        let mut weights: Vec<_> = open.iter().map(weight).collect();
        let next = || {
            let worth = |shows: &[bool]| -> usize {
                weights
                    .iter()
                    .zip(shows)
                    .filter(|(_, shown)| **shown)
                    .map(|(weight, _)| weight)
                    .sum()
            };
            let useful = table.iter().filter(|(_, shows)| worth(shows) > 0);
            let (case, shows) = useful.min_by_key(|(_, shows)| Reverse(worth(shows)))?;
            weights
                .iter_mut()
                .zip(shows)
                .filter(|(_, shown)| **shown)
                .for_each(|(weight, _)| *weight = 0);
            Some(*case)
        };
        std::iter::from_fn(next).take(MOST_PROBES).collect()
    }

    /// The leader's slips can spoil the suite's witnesses of `part`. An edit of one may still serve.
    fn bespoke_probe(
        &mut self,
        leader: &P::Rules,
        rival: &P::Rules,
        part: Part,
    ) -> Option<P::Case> {
        let Self { lineup, scout, .. } = self;
        let shows = |case: &P::Case| lineup.answer(leader, case) != lineup.answer(rival, case);
        if scout.suite.iter().any(shows) {
            return None;
        }
        let alone = lineup.rules(&[part]);
        let mut spoilt = scout.suite.clone();
        spoilt.retain(|case| lineup.answer(&alone, case) != P::answer(case));
        spoilt.iter().cycle().take(PROBE_EDITS).map(|case| scout.edit(case)).find(shows)
    }
}
