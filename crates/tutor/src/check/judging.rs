//! Runs the planned cases until one fails.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use super::output::faults_of_form;
use super::plan::{Cases, Plan};
use super::session::Session;
use crate::facts::Answer;
use crate::habit::Habit;
use crate::note::Note;
use crate::program::{Ending, Program};
use crate::puzzle::Puzzle;
use crate::report::{Event, Stage};
use crate::trial::{Format, Trial};

const RANDOM_CASES: u64 = 1000;
const RANDOM_TIME: Duration = Duration::from_secs(20);
const CASES_A_RUN: usize = 4;
const SEVERAL_TIME: Duration = Duration::from_secs(10);
/// Right answers beyond this many are not kept, so that a long check's memory stays bounded.
const MOST_KEPT: usize = 2000;

/// What the program answered to each case: `None` if it gave no answer.
pub(super) type Evidence<P> = Vec<(<P as Puzzle>::Case, Option<Answer>)>;

pub(super) struct Judging<'a, 'b, P: Puzzle, R> {
    session: &'a mut Session<'b, P, R>,
    plan: &'a Plan<P>,
    evidence: Evidence<P>,
}

pub(super) fn judge<P: Puzzle, R: Program>(
    session: &mut Session<'_, P, R>,
    plan: &Plan<P>,
) -> Result<Evidence<P>, R::Error> {
    let mut judging = Judging { session, plan, evidence: Vec::new() };
    judging.all()?;
    Ok(judging.evidence)
}

impl<P: Puzzle, R: Program> Judging<'_, '_, P, R> {
    fn all(&mut self) -> Result<(), R::Error> {
        let (listed, known) = self.plan.listed();
        let (count, from_list) = (listed.len() as u64, |index| listed[index as usize]);
        self.session.begin(Stage::Suite, 0, Some(count));
        let first = self.session.settle_in(listed[0], known)?;
        let first = if first.is_right { first } else { self.session.confirm(first, true)? };
        self.record(first);
        self.stage(Stage::Suite, 1, count, Duration::MAX, from_list)?;

        if self.plan.format == Format::Swea && self.session.setup.format == Format::Swea {
            self.several_to_a_run(&listed)?;
        }
        let Cases::Search { seed, random, .. } = self.plan.cases else { return Ok(()) };
        let time = if random.is_some() { Duration::MAX } else { RANDOM_TIME };
        self.stage(Stage::Random, 0, random.unwrap_or(RANDOM_CASES), time, |index| {
            P::random(seed, index)
        })
    }

    fn stage(
        &mut self,
        stage: Stage,
        mut next: u64,
        count: u64,
        time: Duration,
        case_at: impl Fn(u64) -> P::Case,
    ) -> Result<(), R::Error> {
        let deadline = self.session.deadline(time);
        while next < count && (self.plan.is_chosen() || self.session.report.failure.is_none()) {
            self.session.begin(stage, next, Some(count));
            let (mut suspect, plan, evidence) = (None, self.plan, &mut self.evidence);
            self.session.trials((next..count).map(&case_at), deadline, |session, trial| {
                next += 1;
                if !trial.is_right && session.report.failure.is_none() {
                    suspect = Some(trial);
                    return Break(());
                }
                record(session, plan, evidence, trial);
                Continue(())
            })?;
            let Some(suspect) = suspect else { break };
            let trial = self.session.confirm(suspect, self.session.alone)?;
            self.record(trial);
        }
        Ok(())
    }

    /// Each of `cases` was right alone, so a failure here comes from what an earlier one left.
    fn several_to_a_run(&mut self, cases: &[P::Case]) -> Result<(), R::Error> {
        let (session, groups) = (&mut *self.session, cases.chunks(CASES_A_RUN));
        let deadline = session.deadline(SEVERAL_TIME);
        session.begin(Stage::Several, 0, Some(groups.len() as u64));
        for group in groups.filter(|group| group.len() > 1) {
            if session.report.failure.is_some() || session.is_past(deadline) {
                break;
            }
            let mut trial = session.trial(group)?;
            if trial.is_right {
                let wanted = Format::Swea.output::<P>(group);
                let is_untidy = !trial.run.stdout.split_whitespace().eq(wanted.split_whitespace());
                if is_untidy && session.report.blemish.is_none() {
                    session.report.note(Habit::NoCaseLabel);
                    session.report.blemish = Some(trial);
                }
                continue;
            }
            let pairs = (1..group.len()).flat_map(|last| (0..last).map(move |first| [first, last]));
            for pair in pairs {
                let smaller = session.trial(&pair.map(|index| group[index]))?;
                if !smaller.is_right {
                    trial = smaller;
                    break;
                }
            }
            let trial = session.confirm(trial, true)?;
            if !trial.is_right {
                session.report.note(Note::StateNotReset);
                session.report.failure = Some(trial);
                session.announce(Event::Failed);
            }
        }
        Ok(())
    }

    fn record(&mut self, trial: Trial<P>) {
        record(self.session, self.plan, &mut self.evidence, trial);
    }
}

/// Enters a trial that can be believed in the report.
fn record<P: Puzzle, R: Program>(
    session: &mut Session<'_, P, R>,
    plan: &Plan<P>,
    evidence: &mut Evidence<P>,
    trial: Trial<P>,
) {
    let (report, run) = (&mut *session.report, &trial.run);
    if !trial.is_right || evidence.len() < MOST_KEPT {
        evidence.push((trial.case, trial.answer));
    }
    report.chosen.extend(plan.is_chosen().then(|| trial.clone()));
    report.cases += 1;
    report.slowest = report.slowest.max(run.time);

    let mut habits =
        trial.answer.map_or(Vec::new(), |answer| faults_of_form(&run.stdout, answer, plan.format));
    habits.extend(run.output_file.clone().map(Habit::WritesFile));
    let mut notes: Vec<_> = habits.into_iter().map(Note::Habit).collect();
    if let (Ending::Status(status), true) = (run.ending, trial.is_right) {
        notes.push(Note::ExitStatus(status));
    }
    // A bad exit status decides the verdict, so the first run with one replaces an untidy run.
    let is_blemish = report.blemish.as_ref().map_or(!notes.is_empty(), |shown| {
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
    if is_blemish {
        report.blemish = Some(trial);
    }
    if turns_slow {
        report.note(Note::Slow);
        session.announce(Event::Slow);
    }
    if ends_earlier {
        session.announce(Event::EarlierFailuresPass);
    }
}
