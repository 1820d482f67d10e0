//! Runs cases in parallel, with the results of running them one by one.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::process::{self, Ending, Limits};
use crate::program::{Desk, Program};
use crate::{Answer, Counterexample, Error, Options, Problem, Progress, Stage, Verdict, text};

/// One case, run and judged.
#[derive(Clone)]
pub(crate) struct Trial<Case> {
    pub(crate) verdict: Verdict,
    pub(crate) answer: Option<Answer>,
    pub(crate) time: Duration,
    pub(crate) record: Counterexample<Case>,
}

/// A stage of a check, with its clock and its count.
pub(crate) struct Budget {
    progress: Progress,
    deadline: Option<Instant>,
}

impl Budget {
    pub(crate) fn new(stage: Stage, total: Option<u64>, time: Option<Duration>) -> Self {
        let deadline = time.map(|time| Instant::now() + time);
        Self { progress: Progress { stage, done: 0, total }, deadline }
    }

    pub(crate) fn is_spent(&self) -> bool {
        has_passed(self.deadline)
    }
}

fn has_passed(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

pub(crate) struct Session<'a> {
    desks: Vec<Desk<'a>>,
    limits: Limits,
    show: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Session<'a> {
    pub(crate) fn new(
        program: &'a Program,
        scratch: &Path,
        options: &Options,
        show: &'a (dyn Fn(Progress) + Sync),
    ) -> Result<Self, Error> {
        let input_file = options.input_file.as_deref();
        let desk = |job| Desk::new(program, scratch.join(format!("job-{job}")), input_file);
        let desks = (0..options.jobs.get()).map(desk).collect::<Result<_, _>>()?;
        let limits = Limits { time: options.time_limit, memory: options.memory_limit };
        Ok(Self { desks, limits, show })
    }

    /// Like [`Self::run`], for a list of cases. The trials come back in order.
    pub(crate) fn run_list<P: Problem>(
        &self,
        budget: &mut Budget,
        cases: &[P::Case],
        is_last: impl Fn(&Trial<P::Case>) -> bool + Sync,
    ) -> Result<Vec<Trial<P::Case>>, Error> {
        let mut trials = Vec::new();
        let case_at = |index| cases[index as usize];
        self.run::<P>(budget, cases.len() as u64, case_at, is_last, |trial| trials.push(trial))?;
        Ok(trials)
    }

    /// Hands `take` the trials of cases 0, 1, 2… in order, until one `is_last`, `count` are done,
    /// or the budget is spent. A later case that ends sooner never overtakes an earlier one.
    pub(crate) fn run<P: Problem>(
        &self,
        budget: &mut Budget,
        count: u64,
        case_at: impl Fn(u64) -> P::Case + Sync,
        is_last: impl Fn(&Trial<P::Case>) -> bool + Sync,
        take: impl FnMut(Trial<P::Case>) + Send,
    ) -> Result<(), Error> {
        (self.show)(budget.progress);
        let (next, end, deadline) = (AtomicU64::new(0), AtomicU64::new(count), budget.deadline);
        let in_order = Mutex::new((0, BTreeMap::new(), take, &mut budget.progress));
        let work = |desk| {
            while !has_passed(deadline) {
                let index = next.fetch_add(1, Relaxed);
                let needless = || index >= end.load(Relaxed);
                if needless() {
                    break;
                }
                let trial = self.trial::<P>(desk, case_at(index), needless);
                let trial = trial.inspect_err(|_| end.store(0, Relaxed))?;
                if is_last(&trial) {
                    end.fetch_min(index + 1, Relaxed);
                }
                let (due, early, take, progress) =
                    &mut *in_order.lock().unwrap_or_else(PoisonError::into_inner);
                early.insert(index, trial);
                while let Some(trial) = early.remove(due).filter(|_| *due < end.load(Relaxed)) {
                    take(trial);
                    *due += 1;
                    progress.done += 1;
                    (self.show)(**progress);
                }
            }
            Ok(())
        };
        thread::scope(|scope| {
            let jobs: Vec<_> = self.desks.iter().map(|desk| scope.spawn(|| work(desk))).collect();
            jobs.into_iter().try_for_each(|job| {
                job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }

    fn trial<P: Problem>(
        &self,
        desk: &Desk<'_>,
        case: P::Case,
        cancelled: impl Fn() -> bool,
    ) -> Result<Trial<P::Case>, Error> {
        let (input, expected) = (case.to_string(), P::answer(&case));
        let run = process::run(desk.command(&input)?, &input, self.limits, cancelled)?;
        let (verdict, answer) = Verdict::of(&run, expected);
        let crash = match run.ending {
            Ending::Exited(status) if !status.success() => Some(status.to_string()),
            _ => None,
        };
        // Passed trials can queue up behind a slow one, so they carry no text.
        let tail =
            |text| if verdict == Verdict::Accepted { String::new() } else { text::tail(text) };
        let (stdout, stderr) = (tail(&run.stdout), tail(&run.stderr));
        let record = Counterexample { case, expected, stdout, stderr, crash };
        Ok(Trial { verdict, answer, time: run.time, record })
    }
}
