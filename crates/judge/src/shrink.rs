//! Trades a failing case for a simpler one with the same verdict.

use std::collections::HashSet;
use std::time::Duration;

use crate::session::{Budget, Session, Trial};
use crate::{Diagnosis, Error, Problem, Stage};

const TIME: Duration = Duration::from_secs(10);
/// Unrelated cases of each size to try: few on a program, many on a model, which takes microseconds.
const FRESH_FOR_PROGRAM: usize = 16;
const FRESH_FOR_MODEL: usize = 1000;

pub(crate) fn shrink<P: Problem>(
    session: &Session<'_>,
    mut failure: Trial<P::Case>,
    diagnosis: Option<&Diagnosis<P::Mistake>>,
) -> Result<Trial<P::Case>, Error> {
    let (original, verdict) = (failure.record.case, failure.verdict);
    let too_slow_to_search = failure.time > TIME / 2;
    let budget = &mut Budget::new(Stage::Shrink, None, Some(TIME));
    let mut first_failing = |cases: &[P::Case]| -> Result<Option<P::Case>, Error> {
        if budget.is_spent() {
            return Ok(None);
        }
        let last = session.run_list::<P>(budget, cases, |trial| trial.verdict == verdict)?.pop();
        let Some(trial) = last.filter(|trial| trial.verdict == verdict) else { return Ok(None) };
        failure = trial;
        Ok(Some(failure.record.case))
    };

    // The diagnosed mistake stands in for the program, which only has to confirm the result.
    let mut confirmed = None;
    if let Some(diagnosis) = diagnosis {
        let shows = |case: &P::Case| P::mistaken_answer(diagnosis.mistake, case) != P::answer(case);
        let first_showing = |cases: &[P::Case]| Ok(cases.iter().copied().find(shows));
        confirmed = first_failing(&[descend::<P>(original, FRESH_FOR_MODEL, first_showing)?])?;
    }
    let settled = confirmed.is_some() && diagnosis.is_some_and(|diagnosis| diagnosis.exact);
    if !settled && !too_slow_to_search {
        descend::<P>(confirmed.unwrap_or(original), FRESH_FOR_PROGRAM, first_failing)?;
    }
    Ok(failure)
}

/// Takes smaller cases while any fails, then tidier ones, and again until neither helps.
fn descend<P: Problem>(
    mut case: P::Case,
    fresh: usize,
    mut first_failing: impl FnMut(&[P::Case]) -> Result<Option<P::Case>, Error>,
) -> Result<P::Case, Error> {
    let mut tried = HashSet::from([case]);
    let mut first_new = |mut candidates: Vec<P::Case>| {
        let mut listed = HashSet::new();
        candidates.retain(|candidate| !tried.contains(candidate) && listed.insert(*candidate));
        let found = first_failing(&candidates)?;
        tried.extend(candidates.into_iter().take_while(|&candidate| Some(candidate) != found));
        tried.extend(found);
        Ok::<_, Error>(found)
    };
    loop {
        while let Some(smaller) = first_new(P::smaller(&case, fresh))? {
            case = smaller;
        }
        let untidied = case;
        while let Some(tidier) = first_new(P::tidier(&case))? {
            case = tidier;
        }
        if case == untidied {
            return Ok(case);
        }
    }
}
