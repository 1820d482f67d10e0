//! A lone suspect may claim too much: two others of its family may add up to nearly the same.

use super::inquiry::Inquiry;
use super::rank::HEAT;
use super::scout::Quarry;
use super::suspects::{Part, Theory, with};
use crate::puzzle::{Effort, Puzzle};

/// A family with more members is a table of typos, which do not add up to one another.
const MOST_KIN: usize = 400;
/// A pair is tried if it has one of this many closest kin.
const CLOSEST_KIN: usize = 16;
/// The most cases that are chosen, the most that are looked at, and the effort for that.
const MOST_DIVIDERS: usize = 8;
const MOST_CASES: usize = 3000;
const EFFORT: Effort = Effort::millis(200);

impl<P: Puzzle> Inquiry<'_, P> {
    /// A few new cases that tell a lone leader from the pairs of its kin that fit as well.
    pub(super) fn dividers(&mut self, leader: &Theory<P::Rules>) -> Vec<P::Case> {
        let [whole] = leader.parts[..] else { return Vec::new() };
        let mut pairs = self.fitting_pairs(whole);
        let Self { lineup, evidence, scout, .. } = self;
        let mut quarry = Quarry::new(lineup, leader, whole, evidence);
        let (began, mut dividers) = (lineup.spent(), Vec::new());
        for step in 0..MOST_CASES {
            if pairs.is_empty()
                || dividers.len() == MOST_DIVIDERS
                || lineup.spent() - began > EFFORT
            {
                break;
            }
            let case = scout.pool.get(step).copied().or_else(|| scout.near(&quarry));
            let Some(case) = case.filter(|case| evidence.is_new(case) && quarry.sights(case))
            else {
                continue;
            };
            let (answer, before) = (lineup.answer(&leader.rules, &case), pairs.len());
            pairs.retain(|pair| lineup.answer(pair, &case) == answer);
            dividers.extend((pairs.len() < before).then_some(case));
        }
        dividers
    }

    fn fitting_pairs(&self, whole: Part) -> Vec<P::Rules> {
        let family = |part| P::family(self.lineup.suspect(part).slips[0]);
        let mut kin: Vec<_> =
            self.lineup.parts().filter(|&part| family(part) == family(whole)).collect();
        if kin.len() > MOST_KIN {
            return Vec::new();
        }
        kin.retain(|&part| self.theories.iter().all(|theory| theory.parts != [part]));
        let wrong: Vec<_> = self.evidence.wrong().copied().collect();
        let kin: Vec<_> =
            self.sorted(&[], kin.into_iter(), &wrong[..HEAT.min(wrong.len())]).collect();

        let trials = [wrong, self.evidence.trials.clone()].concat();
        let closest = kin.iter().enumerate().take(CLOSEST_KIN);
        let pairs = closest.flat_map(|(index, &close)| {
            kin[index + 1..].iter().map(move |&part| with(&[close], part))
        });
        let affordable = pairs.take_while(|_| self.lineup.has_effort_left());
        affordable
            .filter(|parts| self.fits(parts, &trials))
            .map(|parts| self.lineup.rules(&parts))
            .collect()
    }
}
