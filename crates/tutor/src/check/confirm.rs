//! Runs a failure again, alone, before anything is said of it.

use std::time::Duration;

use super::session::Session;
use crate::note::Note;
use crate::program::Program;
use crate::puzzle::Puzzle;
use crate::report::Stage;
use crate::trial::Trial;
use crate::verdict::Verdict;

/// A program that errs on one run in three stays hidden through these once in 3,000 checks.
const REPEATS: usize = 20;
const TIME: Duration = Duration::from_secs(2);

impl<P: Puzzle, R: Program> Session<'_, P, R> {
    /// A trial of the same cases that can be believed: a failure, or a pass if only the crowd of
    /// other jobs made it fail. From then on, every run is alone.
    pub(super) async fn confirm(
        &mut self,
        suspect: Trial<P>,
        was_alone: bool,
    ) -> Result<Trial<P>, R::Error> {
        self.begin(Stage::Confirm, 0, None);
        let again = self.trial(&suspect.cases()).await?;
        if !again.is_right {
            self.note_if_unlike(&suspect, &again, was_alone);
            return Ok(again);
        }
        if suspect.verdict() == Verdict::TimeLimit {
            // A run near the limit falls on either side of it.
            self.report.notes.extend((!was_alone).then_some(Note::OnlyBesideOthers));
        } else if was_alone {
            self.note_if_unlike(&suspect, &again, true);
            return Ok(suspect);
        } else if let Some(failure) = self.unlike_repeat(&again).await? {
            return Ok(failure);
        } else {
            self.report.note(Note::OnlyBesideOthers);
        }
        self.alone = true;
        Ok(again)
    }

    /// Repeats a trial for a little while, and gives and notes the first with another result.
    pub(super) async fn unlike_repeat(
        &mut self,
        trial: &Trial<P>,
    ) -> Result<Option<Trial<P>>, R::Error> {
        let deadline = self.deadline(TIME);
        for _ in 0..REPEATS {
            if self.time_left(deadline) <= trial.run.time {
                break;
            }
            let again = self.trial(&trial.cases()).await?;
            if self.note_if_unlike(trial, &again, true) {
                return Ok(Some(again));
            }
        }
        Ok(None)
    }

    fn note_if_unlike(&mut self, first: &Trial<P>, second: &Trial<P>, both_alone: bool) -> bool {
        let timed_out = [first, second].iter().any(|trial| trial.verdict() == Verdict::TimeLimit);
        let is_unlike = both_alone
            && !timed_out
            && !first.is_ambiguous
            && !second.is_ambiguous
            && first.answer != second.answer;
        if is_unlike {
            self.report.note(Note::Unstable([first.answer, second.answer]));
        }
        is_unlike
    }
}
