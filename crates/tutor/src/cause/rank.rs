//! Measures how close a theory comes, when it does not give every answer.

use std::collections::HashSet;

use super::evidence::Trial;
use super::inquiry::Inquiry;
use super::suspects::{Part, with};
use crate::facts::Answer;
use crate::puzzle::Puzzle;

/// Every suspect is ranked on this many trials.
pub(super) const HEAT: usize = 8;
/// The best this many are ranked again, on up to this many trials.
const FINALISTS: usize = 160;
const FINAL: usize = 60;
/// How many of the latest trials two near misses are compared on.
const RECENT: usize = 200;

impl<P: Puzzle> Inquiry<'_, P> {
    /// The suspects that bring `base` closest to the program, best first. Of those that answer
    /// alike only the likeliest is kept, lest one idea fill all the first places.
    pub(super) fn ranking(&self, base: &[Part]) -> Vec<Part> {
        let [missed, matched] = self.evidence.sorted_for(&self.lineup, &self.lineup.rules(base));
        // The quicker games are also those in which one slip is likelier to show alone.
        let stride = (missed.len() / (2 * HEAT)).max(1);
        let heat: Vec<_> = missed.iter().step_by(stride).take(HEAT).copied().collect();
        let trials: Vec<_> =
            missed.into_iter().chain(matched.into_iter().rev()).take(FINAL).collect();

        let others = self.lineup.beside(base).into_iter();
        let finalists = self.sorted(base, others, &heat).take(FINALISTS);
        let mut seen = HashSet::new();
        let scored = self.scored(base, finalists, &trials).into_iter();
        scored.filter_map(|(_, part, answers)| seen.insert(answers).then_some(part)).collect()
    }

    /// `parts`, by how close each brings `base` on `trials`.
    pub(super) fn sorted(
        &self,
        base: &[Part],
        parts: impl Iterator<Item = Part>,
        trials: &[Trial<P::Case>],
    ) -> impl Iterator<Item = Part> {
        self.scored(base, parts, trials).into_iter().map(|(_, part, _)| part)
    }

    /// [`Self::sorted`], with each part's misfit and answers.
    fn scored(
        &self,
        base: &[Part],
        parts: impl Iterator<Item = Part>,
        trials: &[Trial<P::Case>],
    ) -> Vec<(u32, Part, Vec<Answer>)> {
        let score = |part| {
            let (misfit, answers) = self.misfit(&with(base, part), trials);
            (misfit, part, answers)
        };
        let affordable = parts.take_while(|_| self.lineup.has_effort_left());
        let mut scored: Vec<_> = affordable.map(score).collect();
        scored.sort_unstable();
        scored
    }

    /// [`Self::misfit`] on the latest trials. The earlier ones are mostly right answers.
    pub(super) fn recent_misfit(&self, parts: &[Part]) -> u32 {
        let trials = &self.evidence.trials;
        self.misfit(parts, &trials[trials.len().saturating_sub(RECENT)..]).0
    }

    /// About how many bits it takes to state a theory and then correct its answers, and those.
    fn misfit(&self, parts: &[Part], trials: &[Trial<P::Case>]) -> (u32, Vec<Answer>) {
        let rules = self.lineup.rules(parts);
        let answers: Vec<_> =
            trials.iter().map(|trial| self.lineup.answer(&rules, &trial.case)).collect();
        let errors = answers.iter().zip(trials).map(|(&answer, trial)| bits(answer, trial.given));
        (self.lineup.surprise(parts).0 / 2 + errors.sum::<u32>(), answers)
    }
}

fn bits(answer: Answer, given: Answer) -> u32 {
    answer.0.abs_diff(given.0).checked_ilog2().map_or(0, |size| 5 + size)
}
