//! Takes the stages in order, and runs the program on the cases that they choose.

use super::candidates::{Candidates, Part, without};
use super::cases::{CaseFinder, WitnessSet};
use super::diagnosis::Diagnosis;
use super::observations::Observations;
use super::support::{self, Record, Support, TO_PREDICT};
use super::theories::{Overtaken, Theories, Theory};
use super::{probe, split, widen};
use crate::facts::Answer;
use crate::puzzle::Puzzle;

/// The most runs that a diagnosis of one cause takes. It leaves a check four more within forty.
pub(super) const RUNS_FOR_ONE: usize = 36;
/// The most runs that any search takes.
pub(super) const MOST_RUNS: usize = 76;
/// How many cases are run at once, where no answer decides the next case.
const BATCH: usize = 4;
/// How many cases of the suite are run to have something to rank suspects by.
const TO_RANK_BY: usize = 10;
/// The most runs that go to telling the leader from its look-alikes.
const DISPUTED_WITNESSES: usize = 3;

pub(super) struct Search<'a, P: Puzzle, Ask> {
    candidates: &'a Candidates<'a, P>,
    observed: Observations<P>,
    theories: Theories<P>,
    finder: CaseFinder<P>,
    ask: Ask,
    runs: usize,
    time_is_up: bool,
}

impl<'a, P: Puzzle, Ask: AsyncFnMut(&[P::Case]) -> Vec<Option<Answer>>> Search<'a, P, Ask> {
    pub(super) fn new(
        candidates: &'a Candidates<'a, P>,
        observed: Observations<P>,
        ask: Ask,
    ) -> Self {
        let (theories, finder) = (Theories::new(), CaseFinder::new());
        Self { candidates, observed, theories, finder, ask, runs: 0, time_is_up: false }
    }

    pub(super) async fn diagnose(mut self) -> Option<Diagnosis<P>> {
        self.theories.sweep(self.candidates, &self.observed, &[]);
        while !self.theories.fitting.is_empty() || self.widen().await {
            let leader = self.theories.fitting[0].clone();
            let Ok(thorough) = self.test(&leader).await else { continue };
            return match support::of_leader(self.candidates, &self.observed, &leader, thorough) {
                Support::TooLittle => self.guess(leader).await,
                support => Some(self.diagnosis(&leader, support)),
            };
        }
        let closest = widen::closest(self.candidates, &self.observed, &self.theories.near_misses);
        self.guess(closest?).await
    }

    /// Tries to refute the leader. Says whether there were the runs and the effort to be thorough.
    async fn test(&mut self, leader: &Theory<P>) -> Result<bool, Overtaken> {
        if !self.split().await? {
            return Ok(false);
        }
        for &part in &leader.parts {
            let witnesses = self.witnesses(leader, part);
            self.run(&witnesses).await?;
        }
        if leader.parts.len() > 1 {
            // Each part was found with the others held fixed. Now every part gets its rivals.
            for &part in &leader.parts {
                self.theories.sweep(self.candidates, &self.observed, &without(&leader.parts, part));
            }
            if self.theories.fitting[0].parts != leader.parts {
                return Err(Overtaken);
            }
            if !self.split().await? {
                return Ok(false);
            }
        }
        if self.runs_left() == 0 {
            return Ok(false);
        }
        for _ in 0..DISPUTED_WITNESSES {
            let Some(case) =
                probe::disputed_witness(self.candidates, &self.observed, &mut self.finder, leader)
            else {
                break;
            };
            self.run(&[case]).await?;
        }
        for batch in probe::order_suite(self.candidates, &self.observed, leader).chunks(BATCH) {
            self.run(batch).await?;
        }
        Ok(true)
    }

    /// Runs cases until the theories left answer alike. Says whether it got that far.
    async fn split(&mut self) -> Result<bool, Overtaken> {
        while let Some(case) =
            split::case(self.candidates, &self.observed, &mut self.finder, &self.theories.fitting)
        {
            if self.runs_left() == 0 {
                return Ok(false);
            }
            self.run(&[case]).await?;
        }
        Ok(self.candidates.budget.has_effort_left())
    }

    /// Says whether it found theories that fit.
    async fn widen(&mut self) -> bool {
        if widen::last_near_miss(self.candidates, &self.observed, &mut self.theories) {
            return true;
        }
        if !self.candidates.budget.may_explore() {
            return false;
        }
        let unseen = P::suite().into_iter().filter(|case| self.observed.is_new(case));
        let wanted = TO_RANK_BY.min(RUNS_FOR_ONE.saturating_sub(self.runs));
        self.observe(&unseen.take(wanted).collect::<Vec<_>>()).await;
        widen::from_ranking(self.candidates, &self.observed, &mut self.theories)
    }

    /// Gives the promising parts of a near miss a chance to predict, and tells them if they do.
    async fn guess(&mut self, near_miss: Theory<P>) -> Option<Diagnosis<P>> {
        let parts = support::promising_parts(self.candidates, &self.observed, &near_miss);
        if parts.is_empty() {
            return None;
        }
        self.theories.fitting.clear();
        let theory = Theory::new(self.candidates, parts, near_miss.found_at);
        for &part in &theory.parts {
            let witnesses = self.witnesses(&theory, part);
            self.observe(&witnesses).await;
        }
        support::is_worth_a_guess(self.candidates, &self.observed, &theory, self.finder.pool())
            .then(|| self.diagnosis(&theory, Support::Guess))
    }

    /// The new witnesses that `part` still has to predict.
    fn witnesses(&mut self, theory: &Theory<P>, part: Part) -> Vec<P::Case> {
        let predicted = Record::of(self.candidates, &self.observed, theory, part).predicted;
        let known = WitnessSet::new(self.candidates, &self.observed, theory, part);
        self.finder.witnesses(known, &self.observed, TO_PREDICT.saturating_sub(predicted))
    }

    fn diagnosis(&self, theory: &Theory<P>, support: Support) -> Diagnosis<P> {
        Diagnosis::new(self.candidates, &self.observed, theory, &self.theories.fitting, support)
    }

    /// Runs `cases`, and drops the theories that they refute.
    async fn run(&mut self, cases: &[P::Case]) -> Result<(), Overtaken> {
        let before = self.observed.all().len();
        self.observe(cases).await;
        self.theories.refute(self.candidates, &self.observed.all()[before..])
    }

    /// Runs as many of `cases` as there are runs left for. All must be new.
    async fn observe(&mut self, cases: &[P::Case]) {
        let cases = &cases[..cases.len().min(self.runs_left())];
        if cases.is_empty() {
            return;
        }
        let answers = (self.ask)(cases).await;
        self.runs += cases.len();
        self.time_is_up = answers.len() < cases.len();
        for (&case, given) in cases.iter().zip(answers) {
            self.observed.add(case, given);
        }
    }

    fn runs_left(&self) -> usize {
        let limit = match self.theories.fitting.first() {
            _ if self.time_is_up || self.candidates.budget.is_stopped() => 0,
            Some(leader) if leader.parts.len() == 1 => RUNS_FOR_ONE,
            _ => MOST_RUNS,
        };
        limit.saturating_sub(self.runs)
    }
}
