//! Names a mistake by comparing a program's answers with what each known mistake prints.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::time::Duration;

use crate::session::{Budget, Session, Trial};
use crate::{Answer, Diagnosis, Error, Problem, Stage, Trend};

const TIME: Duration = Duration::from_secs(12);
/// Shared wrong answers that an exact diagnosis needs. One or two could be chance.
const WRONG_FOR_EXACT: usize = 5;
/// Wrong answers that a guess or a trend needs.
const WRONG_FOR_GUESS: usize = 3;
/// Right answers beyond this many are not kept, so that a long run's memory stays bounded.
const MOST_RIGHT_KEPT: usize = 2000;

/// What the program answered to each case: `None` if it gave no answer.
pub(crate) struct Evidence<P: Problem>(HashMap<P::Case, Option<Answer>>);

/// How one mistake compares with the evidence.
#[derive(Clone, Copy, Default)]
struct Fit {
    /// Cases where the mistake gives the program's wrong answer.
    explained: usize,
    /// Cases where it does not give the program's answer.
    missed: usize,
}

/// Runs the cases that tell most: the witnesses of each suspect, then the rest of the suite.
pub(crate) fn gather<P: Problem>(
    session: &Session<'_>,
    evidence: &mut Evidence<P>,
) -> Result<(), Error> {
    let budget = &mut Budget::new(Stage::Diagnose, None, Some(TIME));
    for mistake in P::mistakes() {
        if evidence.fit(mistake).missed == 0 {
            let clears = |trial: &Trial<P::Case>| {
                trial.answer != Some(P::mistaken_answer(mistake, &trial.record.case))
            };
            let cases = evidence.unseen(P::witnesses(mistake));
            session
                .run_list::<P>(budget, &cases, clears)?
                .iter()
                .for_each(|trial| evidence.note(trial));
        }
    }
    let cases = evidence.unseen(P::suite());
    session.run_list::<P>(budget, &cases, |_| false)?.iter().for_each(|trial| evidence.note(trial));
    Ok(())
}

impl<P: Problem> Default for Evidence<P> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<P: Problem> Evidence<P> {
    pub(crate) fn note(&mut self, trial: &Trial<P::Case>) {
        if trial.verdict.is_final() || self.0.len() < MOST_RIGHT_KEPT {
            self.0.insert(trial.record.case, trial.answer);
        }
    }

    /// The mistake that fits best, if it explains at least as many cases as it misses.
    pub(crate) fn diagnosis(&self) -> Option<Diagnosis<P::Mistake>> {
        let fits: Vec<_> =
            P::mistakes().iter().map(|mistake| (mistake, self.fit(mistake))).collect();
        let plausible = |fit: &Fit| fit.explained >= WRONG_FOR_GUESS.max(fit.missed);
        let &(mistake, fit) =
            fits.iter().filter(|(_, fit)| plausible(fit)).min_by_key(|(_, fit)| fit.missed)?;
        let perfect = fits.iter().filter(|(_, fit)| fit.missed == 0).count();
        let exact = fit.missed == 0 && perfect == 1 && fit.explained >= WRONG_FOR_EXACT;
        let compared = self.0.len();
        Some(Diagnosis { mistake, exact, matched: compared - fit.missed, compared })
    }

    pub(crate) fn trend(&self) -> Option<Trend> {
        let count = |side| {
            let sides =
                self.0.iter().filter_map(|(case, &given)| Some(given?.cmp(&P::answer(case))));
            sides.filter(|&other| other == side).count()
        };
        match (count(Ordering::Greater), count(Ordering::Less)) {
            (high, low) if high + low < WRONG_FOR_GUESS => None,
            (high, 0) => Some(Trend::TooHigh(high)),
            (0, low) => Some(Trend::TooLow(low)),
            (high, low) => Some(Trend::Mixed(high + low)),
        }
    }

    /// If they do, the program evidently reads its input.
    pub(crate) fn answers_vary(&self) -> bool {
        self.0.values().min() != self.0.values().max()
    }

    fn fit(&self, mistake: &P::Mistake) -> Fit {
        let mut fit = Fit::default();
        for (case, &given) in &self.0 {
            let predicted = P::mistaken_answer(mistake, case);
            if given != Some(predicted) {
                fit.missed += 1;
            } else if predicted != P::answer(case) {
                fit.explained += 1;
            }
        }
        fit
    }

    fn unseen(&self, mut cases: Vec<P::Case>) -> Vec<P::Case> {
        cases.retain(|case| !self.0.contains_key(case));
        cases
    }
}
