//! Chooses the case that best tells the theories apart.

use super::inquiry::Inquiry;
use super::scout::Quarry;
use super::suspects::Theory;
use crate::facts::Answer;
use crate::puzzle::{Effort, Puzzle};

/// Once some case splits the theories, the search for a better one ends after this much effort.
const EFFORT_FOR_BETTER: Effort = Effort::millis(6);
/// Theories that no case splits within this much effort, or this many cases, answer alike.
const EFFORT_FOR_ANY: Effort = Effort::millis(250);
const MOST_CASES: usize = 6000;
/// All cases are searched only until the whole inquiry has taken this much effort.
const EFFORT_FOR_RARE: Effort = Effort::millis(1500);

impl<P: Puzzle> Inquiry<'_, P> {
    /// A new case on which the theories disagree, if one can be found.
    pub(super) fn splitter(&mut self) -> Option<P::Case> {
        let Self { lineup, evidence, scout, theories, .. } = self;
        let (leader, rivals) = theories.split_first()?;
        // Theories that share a part differ only where the other parts matter, so walk there.
        let disputed = |part: &&_| rivals.iter().any(|rival| !rival.parts.contains(part));
        let quarry = |&part| Quarry::new(lineup, leader, part, evidence);
        let mut quarries: Vec<_> = leader.parts.iter().filter(disputed).map(quarry).collect();
        if quarries.is_empty() {
            return None;
        }

        let (began, mut best) = (lineup.spent(), None);
        for step in 0..MOST_CASES {
            let allowed = if best.is_some() { EFFORT_FOR_BETTER } else { EFFORT_FOR_ANY };
            if lineup.spent() > began + allowed && step > 8 {
                break;
            }
            let turn = step / 2 % quarries.len();
            let quarry = &mut quarries[turn];
            let unrelated = scout.pool.get(step / 2).filter(|_| step % 2 == 0).copied();
            let Some(case) = unrelated.or_else(|| scout.near(quarry)) else { continue };
            if !evidence.is_new(&case) {
                continue;
            }
            // A witness is foretold too, and a case from the pool may show another slip.
            let bonus = 3 * usize::from(quarry.sights(&case)) + usize::from(unrelated.is_some());
            let answers = theories.iter().map(|theory| lineup.answer(&theory.rules, &case));
            let worth = pairs_told_apart(answers.collect()) * (4 + bonus);
            if worth > best.map_or(0, |(most, _)| most) {
                best = Some((worth, case));
            }
        }
        best.map(|(_, case)| case).or_else(|| self.rare_splitter())
    }

    /// Some slips differ on a handful of all cases, which only a search of them all will find.
    fn rare_splitter(&self) -> Option<P::Case> {
        let (leader, rivals) = self.theories.split_first()?;
        let affordable = |_: &_| leader.parts.len() == 1 && self.lineup.spent() < EFFORT_FOR_RARE;
        let differences = |rival: &Theory<_>| self.lineup.differences(&leader.rules, &rival.rules);
        rivals
            .iter()
            .take_while(affordable)
            .flat_map(differences)
            .find(|case| self.evidence.is_new(case))
    }
}

fn pairs_told_apart(mut answers: Vec<Answer>) -> usize {
    answers.sort_unstable();
    answers.chunk_by(Answer::eq).map(|alike| alike.len() * (answers.len() - alike.len())).sum()
}
