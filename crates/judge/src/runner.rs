//! A built program as the tutor sees it. Runs overlap, with the results of running one by one.

use std::collections::{BTreeMap, VecDeque};
use std::ffi::OsString;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;
use tutor::{Ending, Feed, Program, Run};

use crate::build;
use crate::desk::Desk;
use crate::error::Error;
use crate::launch::{Launch, Probe};
use crate::options::{Options, Stop};
use crate::process::{self, Limits};

/// How many runs a job may be ahead of the oldest unfinished one. Their output waits in memory.
const LEAD: usize = 3;

/// Leaks are no fault in a solution, and a failed assertion should come with its stack.
const SANITIZER_OPTIONS: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// Runs one program. Dropping it removes its scratch folder.
pub struct Runner<'a> {
    launch: Launch,
    desks: Vec<Desk>,
    limits: Limits,
    stop: Stop<'a>,
    began: Instant,
    _scratch: TempDir,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(
        launch: Launch,
        scratch: TempDir,
        options: &Options,
        stop: Stop<'a>,
    ) -> Result<Self, Error> {
        let desk = |job| Desk::new(scratch.path().join(format!("job-{job}")), &launch);
        let desks = (0..options.jobs.get()).map(desk).collect::<Result<_, _>>()?;
        let limits = Limits { time: options.time_limit, memory: options.memory_limit };
        Ok(Self { launch, desks, limits, stop, began: Instant::now(), _scratch: scratch })
    }

    fn run_at(&self, desk: &Desk, feed: &Feed, stop: impl Fn() -> bool) -> Result<Run, Error> {
        desk.run(&self.launch, feed, self.limits_for(feed), stop)
    }

    fn limits_for(&self, feed: &Feed) -> Limits {
        let time = self.limits.time.min(feed.patience.unwrap_or(Duration::MAX));
        Limits { time: time.saturating_mul(feed.cases), ..self.limits }
    }
}

impl Program for Runner<'_> {
    type Error = Error;

    fn run(&self, feed: &Feed) -> Result<Run, Error> {
        self.run_at(&self.desks[0], feed, self.stop)
    }

    fn clock(&self) -> Duration {
        self.began.elapsed()
    }

    fn run_each<Tag>(
        &self,
        feeds: impl Iterator<Item = (Tag, Feed)>,
        mut take: impl FnMut(Tag, Run) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let (offer, offered) = mpsc::channel::<(usize, Feed)>();
        let (offered, is_over) = (Mutex::new(offered), AtomicBool::new(false));
        let work = |desk, done: mpsc::Sender<_>| {
            let next = || offered.lock().ok()?.recv().ok();
            while let Some((index, feed)) = next() {
                let run = self.run_at(desk, &feed, || is_over.load(Relaxed) || (self.stop)());
                _ = done.send((index, run));
            }
        };
        thread::scope(|scope| {
            let (done, finished) = mpsc::channel();
            for desk in &self.desks {
                let done = done.clone();
                scope.spawn(move || work(desk, done));
            }
            drop(done);
            let (mut feeds, mut tags, mut early) =
                (feeds.enumerate(), VecDeque::new(), BTreeMap::new());
            let result = loop {
                for (index, (tag, feed)) in
                    feeds.by_ref().take(LEAD * self.desks.len() - tags.len())
                {
                    tags.push_back((index, tag));
                    _ = offer.send((index, feed));
                }
                let Some((due, tag)) = tags.pop_front() else { break Ok(()) };
                let run = loop {
                    match early.remove(&due) {
                        Some(run) => break run,
                        None => {
                            early.extend([finished.recv().expect("the jobs outlive the offers")]);
                        }
                    }
                };
                match run.map(|run| take(tag, run)) {
                    Ok(ControlFlow::Continue(())) => {}
                    end => break end.map(drop),
                }
            };
            is_over.store(true, Relaxed);
            drop(offer);
            result
        })
    }

    fn trace(&self, feed: &Feed, time: Duration) -> Result<Option<String>, Error> {
        let Some(Probe::Tracer(tracer)) = &self.launch.probe else { return Ok(None) };
        let (desk, mut launch) = (&self.desks[0], self.launch.clone());
        let trace = desk.own_file("trace");
        launch.arguments =
            [vec![tracer.into()], launch.arguments, vec![trace.clone().into()]].concat();
        desk.run(&launch, feed, Limits { time, ..self.limits }, self.stop)?;
        let bytes = process::read_output(&trace);
        _ = fs::remove_file(trace);
        Ok(bytes.ok().map(|bytes| reader::decode(&bytes)))
    }

    fn run_sanitized(&self, feed: &Feed) -> Result<Option<Run>, Error> {
        let (Some(Probe::Sanitizers { compiler, arguments, executable }), Some(origin)) =
            (&self.launch.probe, &self.launch.origin)
        else {
            return Ok(None);
        };
        let folder = origin.copy.parent().unwrap_or(&origin.copy);
        if build::run_tool(compiler, arguments, folder, self.stop)?.ending != Ending::Success {
            return Ok(None);
        }
        let launch = Launch {
            environment: SANITIZER_OPTIONS,
            origin: Some(origin.clone()),
            ..Launch::new::<OsString>(executable, [])
        };
        let limits =
            Limits { memory: self.limits.memory.saturating_mul(4), ..self.limits_for(feed) };
        let mut run = self.desks[0].run(&launch, feed, limits, self.stop)?;
        run.stderr = run.stderr.replace(&*folder.join("").to_string_lossy(), "");
        Ok(Some(run))
    }
}
