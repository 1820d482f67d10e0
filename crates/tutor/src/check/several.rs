//! Runs several cases at a time, as SW Expert Academy does.

use std::time::Duration;

use super::session::Session;
use super::{form, output};
use crate::note::Note;
use crate::program::{Ending, Program};
use crate::puzzle::Puzzle;
use crate::report::{Event, Stage};
use crate::trial::{Format, Trial};

const CASES_A_RUN: usize = 4;
const TIME: Duration = Duration::from_secs(10);

/// Each of `cases` was right alone, so a wrong answer here comes from what an earlier one left.
pub(super) async fn judge<P: Puzzle, R: Program>(
    session: &mut Session<'_, P, R>,
    cases: &[P::Case],
) -> Result<(), R::Error> {
    let (groups, deadline) = (cases.chunks(CASES_A_RUN), session.deadline(TIME));
    session.begin(Stage::Several, 0, Some(groups.len() as u64));
    for group in groups.filter(|group| group.len() > 1) {
        if session.report.failure.is_some() || session.is_past(deadline) {
            break;
        }
        let mut trial = session.trial(group).await?;
        if let Some(faults) = faults_if_passed(&trial) {
            if !faults.is_empty() {
                for fault in faults {
                    session.report.note(fault);
                }
                session.report.form_fault.get_or_insert(Trial { is_right: true, ..trial });
            }
            continue;
        }
        let pairs = (1..group.len()).flat_map(|last| (0..last).map(move |first| [first, last]));
        for pair in pairs {
            let smaller = session.trial(&pair.map(|index| group[index])).await?;
            if faults_if_passed(&smaller).is_none() {
                trial = smaller;
                break;
            }
        }
        let trial = session.confirm(trial, true).await?;
        if !trial.is_right {
            // A program that ends well with answers missing has no loop over the cases.
            if trial.answer.is_some() || trial.run.ending != Ending::Success {
                session.report.note(Note::StateNotReset);
            }
            session.report.failure = Some(trial);
            session.announce(Event::Failed);
        }
    }
    Ok(())
}

/// The faults of form, unless an answer is seen to be wrong or missing.
fn faults_if_passed<P: Puzzle>(trial: &Trial<P>) -> Option<Vec<Note>> {
    let (cases, printed) = (trial.cases(), &trial.run.stdout);
    let answers = output::answers(printed, cases.len());
    if trial.is_right {
        return Some(form::faults(printed, &answers, Format::Swea));
    }
    if trial.run.ending != Ending::Success {
        return None;
    }
    let run_together: String = cases.iter().map(|case| P::answer(case).to_string()).collect();
    if printed.trim() == run_together {
        return Some(vec![Note::AnswersOnOneLine]);
    }
    // Answers cannot be told from the debug numbers among them, which were noted on single cases.
    let is_unreadable = answers.len() != cases.len() && answers.iter().all(|it| it.label.is_none());
    (is_unreadable && printed.split_whitespace().count() > cases.len()).then(Vec::new)
}
