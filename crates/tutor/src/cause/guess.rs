//! When no theory gives every answer: the part of the truth that can still be told.

use super::account::Account;
use super::confirm::TO_FORETELL;
use super::evidence::MOST_RUNS;
use super::inquiry::{Inquiry, Record};
use super::scout::EXTREMES;
use super::suspects::{Part, Theory, without};
use crate::puzzle::Puzzle;

/// How many near misses get runs of their own.
const TRIED: usize = 2;
/// The wrong answers on unrelated cases that a slip with no name must give.
const UNRELATED: usize = 3;

impl<P: Puzzle> Inquiry<'_, P> {
    /// The closest near miss whose every part foretells wrong answers, and seldom misses.
    pub(super) fn guess(&mut self) -> Option<Account<P>> {
        self.leads.extend(self.theories.drain(..).next());
        let promising = |record: Record| record.explained >= 2 && record.explained > record.missed;
        let mut leads = std::mem::take(&mut self.leads);
        for lead in &mut leads {
            while let Some(&weak) =
                lead.parts.iter().find(|&&part| !promising(self.record(lead, part)))
            {
                *lead =
                    Theory { found_at: lead.found_at, ..self.theory(without(&lead.parts, weak)) };
            }
        }
        leads.retain(|lead| !lead.parts.is_empty());
        leads.sort_by_cached_key(|lead| (self.recent_misfit(&lead.parts), lead.parts.clone()));
        leads.dedup_by(|later, earlier| later.parts == earlier.parts);

        for (index, lead) in leads.iter().enumerate() {
            for &part in lead.parts.iter().filter(|_| index < TRIED) {
                let cases = self.missing_witnesses(lead, part, TO_FORETELL + EXTREMES);
                self.evidence.run(&cases, MOST_RUNS);
            }
            if lead.parts.iter().all(|&part| self.is_sound(lead, part)) {
                return Some(self.account(lead, false));
            }
        }
        None
    }

    fn is_sound(&self, lead: &Theory<P::Rules>, part: Part) -> bool {
        let Record { explained, foretold, unrelated, missed } = self.record(lead, part);
        // Among thousands of slips, some one mimics any bug on the edits of a single case.
        let is_no_fluke = unrelated >= UNRELATED || self.lineup.suspect(part).is_named;
        foretold >= TO_FORETELL && explained >= 3 * missed && is_no_fluke
    }
}
