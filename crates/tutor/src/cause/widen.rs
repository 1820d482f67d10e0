//! Looks for theories of several parts, when no one suspect fits.
//!
//! Trying every pair would take minutes. But a suspect that the program really has brings the
//! answers closer even alone, so suspects are ranked by that, and the best get a second part first.

use super::evidence::RUNS_FOR_ONE;
use super::inquiry::Inquiry;
use super::rank::HEAT;
use super::suspects::{Part, Theory, with, without};
use crate::puzzle::{Effort, Puzzle};

const MOST_PARTS: usize = 3;
/// No sweep of a mere hunch begins after this much effort,
const MOST_EFFORT: Effort = Effort::millis(1700);
/// and no sweep at all after this much.
const MOST_EFFORT_ON_LEADS: Effort = Effort::millis(2400);
/// How many cases of the suite, and then how many others, are run to have something to rank by.
const GATHERED: usize = 10;
/// The others are this many small cases, if most answers are wrong.
const SMALL_CASES: usize = 22;
/// How many of the best suspects get a second part before anything else is tried.
const FRONT_RUNNERS: usize = 4;

impl<P: Puzzle> Inquiry<'_, P> {
    /// Says whether it found theories that fit.
    pub(super) fn widen(&mut self) -> bool {
        if let Some(fallen) = self.leads.last().cloned()
            && (self.build_on(&fallen) || self.make_up_for(&fallen))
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
        if singles.first().is_some_and(|&first| self.climb(vec![first])) {
            return true;
        }
        // Two slips that each change every answer leave no trace alone, so the likeliest get a turn.
        let mut turns = singles.into_iter().zip(self.lineup.parts()).flat_map(<[Part; 2]>::from);
        turns.any(|part| self.try_sweep(&[part]))
    }

    /// The best suspect may only resemble a real one. This adds or replaces one part at a time, for
    /// as long as that brings the answers closer.
    fn climb(&mut self, mut parts: Vec<Part>) -> bool {
        let mut newest = None;
        loop {
            // The newest part is already the best beside the others.
            let older = parts.iter().filter(|&&part| Some(part) != newest && parts.len() > 1);
            let mut bases: Vec<_> = older.map(|&part| without(&parts, part)).collect();
            bases.extend((parts.len() < MOST_PARTS).then(|| parts.clone()));
            if bases.iter().any(|base| self.try_sweep(base)) {
                return true;
            }
            let affordable = bases.iter().take_while(|_| self.lineup.spent() < MOST_EFFORT);
            let steps = affordable.filter_map(|base| {
                let &part = self.ranking(base).first()?;
                Some((self.recent_misfit(&with(base, part)), with(base, part), part))
            });
            let closer = steps.min().filter(|(misfit, ..)| *misfit < self.recent_misfit(&parts));
            let Some((_, closer, added)) = closer else { return false };
            let lead = self.theory(closer.clone());
            if self.build_on(&lead) {
                return true;
            }
            self.leads.push(lead);
            (parts, newest) = (closer, Some(added));
        }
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

    /// Two slips that pull opposite ways each look wrong alone, and rank low. But a lone suspect
    /// that gave every answer for a while may be one of them.
    fn make_up_for(&mut self, fallen: &Theory<P::Rules>) -> bool {
        fallen.parts.len() == 1 && self.try_sweep(&fallen.parts)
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
            let smaller = P::smaller(&wrong[wrong.len() - 1], 6);
            let stride = (smaller.len() / (2 * SMALL_CASES)).max(1);
            smaller.into_iter().step_by(stride).skip(1).take(SMALL_CASES).collect()
        } else {
            Vec::new()
        };
        self.evidence.run(&cases, RUNS_FOR_ONE);
    }
}
