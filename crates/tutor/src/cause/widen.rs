//! Looks for theories of several parts, when no one suspect fits.
//!
//! Trying every pair would take minutes. But a suspect that the program really has brings the
//! answers closer even alone, so suspects are ranked by that, and the best get a second part first.

use super::evidence::{RUNS_FOR_ONE, Trial};
use super::inquiry::Inquiry;
use super::suspects::{Part, Theory, with, without};
use crate::facts::Answer;
use crate::puzzle::{Effort, Puzzle};

const MOST_PARTS: usize = 3;
/// No sweep of a mere hunch begins after this much effort,
const MOST_EFFORT: Effort = Effort::millis(1300);
/// and no sweep at all after this much.
const MOST_EFFORT_ON_LEADS: Effort = Effort::millis(2400);
/// How many cases of the suite, and then how many others, are run to have something to rank by.
const GATHERED: usize = 10;
/// Every suspect is ranked on this many trials.
const HEAT: usize = 8;
/// The best this many are ranked again, on up to this many trials.
const FINALISTS: usize = 160;
const FINAL: usize = 60;
/// How many of a ranking are widened before another is made.
const FRONT_RUNNERS: usize = 4;

impl<P: Puzzle> Inquiry<'_, P> {
    /// Says whether it found theories that fit.
    pub(super) fn widen(&mut self) -> bool {
        if let Some(fallen) = self.leads.last().cloned()
            && self.build_on(&fallen)
        {
            return true;
        }
        if self.lineup.spent() > MOST_EFFORT {
            return false;
        }
        self.gather();
        let singles = self.ranking(&[]);
        self.leads.extend(singles.first().map(|&part| self.theory(vec![part])));
        if singles.iter().take(FRONT_RUNNERS).any(|&part| self.try_sweep(&[part])) {
            return true;
        }
        // The best suspect may only resemble a real one. The second that suits it may still be real.
        if let Some(&first) = singles.first() {
            for (place, second) in (0..FRONT_RUNNERS).zip(self.ranking(&[first])) {
                let pair = self.theory(with(&[first], second));
                if self.try_sweep(&[second]) || place < 2 && self.build_on(&pair) {
                    return true;
                }
                self.leads.push(pair);
            }
        }
        // Two slips that each change every answer leave no trace alone, so the likeliest get a turn.
        let mut turns = singles.into_iter().zip(self.lineup.parts()).flat_map(<[Part; 2]>::from);
        turns.any(|part| self.try_sweep(&[part]))
    }

    /// Keeps the parts of a near miss that have earned it, and looks for one more.
    fn build_on(&mut self, lead: &Theory<P::Rules>) -> bool {
        let mut sound = lead.parts.clone();
        sound.retain(|&part| {
            let record = self.record(lead, part);
            record.explained >= 3 && record.explained > record.missed
        });
        let swaps = lead.parts.iter().map(|&part| without(&lead.parts, part));
        let mut bases: Vec<_> =
            swaps.filter(|base| base.iter().all(|part| sound.contains(part))).collect();
        bases.extend((sound.len() < MOST_PARTS).then_some(sound));
        bases.iter().any(|base| self.lineup.spent() < MOST_EFFORT_ON_LEADS && self.sweep(base))
    }

    fn try_sweep(&mut self, base: &[Part]) -> bool {
        self.lineup.spent() < MOST_EFFORT && self.sweep(base)
    }

    /// Runs cases on which one slip may show without the other.
    fn gather(&mut self) {
        let unseen = self.scout.suite.iter().filter(|case| self.evidence.is_new(case));
        let cases: Vec<_> = unseen.take(GATHERED).copied().collect();
        self.evidence.run(&cases, RUNS_FOR_ONE);

        let wrong: Vec<_> = self.evidence.wrong().map(|trial| trial.case).collect();
        let cases: Vec<_> = if wrong.len() < HEAT {
            wrong.iter().cycle().take(GATHERED).map(|case| self.scout.edit(case)).collect()
        } else if 2 * wrong.len() > self.evidence.trials.len() {
            let smaller = P::smaller(&wrong[wrong.len() - 1], 3);
            let stride = (smaller.len() / (2 * GATHERED)).max(1);
            smaller.into_iter().step_by(stride).skip(1).take(GATHERED).collect()
        } else {
            Vec::new()
        };
        self.evidence.run(&cases, RUNS_FOR_ONE);
    }

    /// The suspects that bring `base` closest to the program, best first.
    fn ranking(&self, base: &[Part]) -> Vec<Part> {
        if self.lineup.spent() > MOST_EFFORT {
            return Vec::new();
        }
        let [missed, matched] = self.evidence.sorted_for(&self.lineup, &self.lineup.rules(base));
        // The quicker games are also those in which one slip is likelier to show alone.
        let stride = (missed.len() / (2 * HEAT)).max(1);
        let heat: Vec<_> = missed.iter().step_by(stride).take(HEAT).copied().collect();
        let trials: Vec<_> =
            missed.into_iter().chain(matched.into_iter().rev()).take(FINAL).collect();

        let mut parts: Vec<_> = self.lineup.parts().filter(|part| !base.contains(part)).collect();
        parts.sort_by_cached_key(|&part| self.misfit(&with(base, part), &heat));
        parts.truncate(FINALISTS);
        parts.sort_by_cached_key(|&part| self.misfit(&with(base, part), &trials));
        parts
    }

    /// About how many bits it takes to state a theory and then correct its answers.
    pub(super) fn misfit(&self, parts: &[Part], trials: &[Trial<P::Case>]) -> u32 {
        let rules = self.lineup.rules(parts);
        let errors =
            trials.iter().map(|trial| bits(self.lineup.answer(&rules, &trial.case), trial.given));
        self.lineup.surprise(parts).0 / 2 + errors.sum::<u32>()
    }
}

fn bits(answer: Answer, given: Answer) -> u32 {
    answer.0.abs_diff(given.0).checked_ilog2().map_or(0, |size| 5 + size)
}
