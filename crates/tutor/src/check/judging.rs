//! Runs the planned cases until one fails.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use super::plan::{Cases, Plan};
use super::session::{Deadline, Session};
use super::{form, output, several};
use crate::facts::Answer;
use crate::habit::Habit;
use crate::note::Note;
use crate::program::{Ending, Program};
use crate::puzzle::Puzzle;
use crate::report::{Coverage, Event, Stage};
use crate::trial::{Format, Trial};

const RANDOM_CASES: u64 = 1000;
/// For the rare cases and the random ones together.
const TIME_AFTER_SUITE: Duration = Duration::from_secs(20);
/// Right answers beyond this many are not kept, so that a long check's memory stays bounded.
const MOST_KEPT: usize = 2000;

/// What the program answered to each case: `None` if it gave no answer.
pub(super) type Answers<P> = Vec<(<P as Puzzle>::Case, Option<Answer>)>;

pub(super) struct Judging<'a, 'b, P: Puzzle, R> {
    session: &'a mut Session<'b, P, R>,
    plan: &'a Plan<P>,
    answers: Answers<P>,
}

pub(super) async fn judge<P: Puzzle, R: Program>(
    session: &mut Session<'_, P, R>,
    plan: &Plan<P>,
) -> Result<Answers<P>, R::Error> {
    let mut judging = Judging { session, plan, answers: Vec::new() };
    judging.all().await?;
    Ok(judging.answers)
}

impl<P: Puzzle, R: Program> Judging<'_, '_, P, R> {
    async fn all(&mut self) -> Result<(), R::Error> {
        let (listed, known) = self.plan.listed();
        let (count, from_list) = (listed.len() as u64, |index| listed[index as usize]);
        self.session.begin(Stage::Suite, 0, Some(count));
        let first = self.session.settle_in(listed[0], known).await?;
        let first = if first.is_right { first } else { self.session.confirm(first, true).await? };
        self.record(first);
        self.stage(Stage::Suite, 1, count, Deadline::NEVER, from_list).await?;
        if self.plan.format == Format::Swea && self.session.setup.format == Format::Swea {
            several::judge(self.session, &listed).await?;
        }

        let Cases::Search { seed, random, .. } = self.plan.cases else { return Ok(()) };
        let (rare, deadline) = (P::rare_cases(), self.session.deadline(TIME_AFTER_SUITE));
        let total = rare.len() as u64;
        let run = self.stage(Stage::Rare, 0, total, deadline, |at| rare[at as usize]).await?;
        if run < total && self.session.report.failure.is_none() {
            self.session.report.rare_cases_cut = Some(Coverage { run, total });
        }
        let (count, deadline) = random.map_or((RANDOM_CASES, deadline), |n| (n, Deadline::NEVER));
        self.stage(Stage::Random, 0, count, deadline, |index| P::random(seed, index)).await?;
        Ok(())
    }

    /// Gives the index of the first case that it did not run.
    async fn stage(
        &mut self,
        stage: Stage,
        mut next: u64,
        count: u64,
        deadline: Deadline,
        case_at: impl Fn(u64) -> P::Case,
    ) -> Result<u64, R::Error> {
        while next < count && (self.plan.is_chosen() || self.session.report.failure.is_none()) {
            self.session.begin(stage, next, Some(count));
            let (mut suspect, plan, answers) = (None, self.plan, &mut self.answers);
            self.session
                .trials((next..count).map(&case_at), deadline, |session, trial| {
                    next += 1;
                    if !trial.is_right && session.report.failure.is_none() {
                        suspect = Some(trial);
                        return Break(());
                    }
                    record(session, plan, answers, trial);
                    Continue(())
                })
                .await?;
            let Some(suspect) = suspect else { break };
            let trial = self.session.confirm(suspect, self.session.alone).await?;
            self.record(trial);
        }
        Ok(next)
    }

    fn record(&mut self, trial: Trial<P>) {
        record(self.session, self.plan, &mut self.answers, trial);
    }
}

/// Enters a trial that can be believed in the report.
fn record<P: Puzzle, R: Program>(
    session: &mut Session<'_, P, R>,
    plan: &Plan<P>,
    answers: &mut Answers<P>,
    trial: Trial<P>,
) {
    let (report, run) = (&mut *session.report, &trial.run);
    if !trial.is_right || answers.len() < MOST_KEPT {
        answers.push((trial.case, trial.answer));
    }
    if plan.is_chosen() {
        let mut kept = trial.clone();
        kept.clip(plan.output_kept(&trial));
        report.chosen.push(kept);
    }
    report.cases += 1;
    report.slowest = report.slowest.max(run.time);

    let reading = trial.answer.and_then(|_| output::answer(&run.stdout));
    let printed = reading.map(|reading| reading.printed);
    let mut notes = form::faults(&run.stdout, printed.as_slice(), plan.format);
    notes.extend(run.output_file.clone().map(|file| Habit::WritesFile(file).into()));
    if let (Ending::Status(status), true) = (run.ending, trial.is_right) {
        notes.push(Note::ExitStatus(status));
    }
    // A bad exit status decides the verdict, so the first run with one replaces an untidy run.
    let is_form_fault = report.form_fault.as_ref().map_or(!notes.is_empty(), |shown| {
        shown.run.ending == Ending::Success && run.ending != Ending::Success
    });
    for note in notes {
        report.note(note);
    }

    if !trial.is_right {
        if report.failure.is_none() {
            report.failure = Some(trial);
            session.announce(Event::Failed);
        }
        return;
    }
    report.right += 1;
    report.slowest_right = report.slowest_right.max(run.time);
    let turns_slow = run.time > P::NAME.facts().time_limit && !report.notes.contains(&Note::Slow);
    let ends_earlier = report.right == plan.earlier().len() as u64;
    if is_form_fault {
        report.form_fault = Some(trial);
    }
    if turns_slow {
        report.note(Note::Slow);
        session.announce(Event::Slow);
    }
    if ends_earlier {
        session.announce(Event::EarlierFailuresPass);
    }
}
