//! A built program as the tutor sees it. Runs overlap, with the results of running one by one.

use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use source::{Project, Purpose};
use tempfile::TempDir;
use tutor::{Feed, Program, Run, Trace};

use crate::build;
use crate::error::Error;
use crate::launch::Launch;
use crate::options::{Options, Stop};
use crate::process::Limits;
use crate::run_dir::RunDir;

/// How many runs a job may be ahead of the oldest unfinished one. Their output waits in memory.
const LEAD: usize = 3;

/// Runs one program. Dropping it removes its scratch folder.
pub struct Runner<'a> {
    launch: Launch,
    dirs: Vec<RunDir>,
    limits: Limits,
    stop: Stop<'a>,
    began: Instant,
    /// The copy to trace, once its build has been tried.
    pub(crate) watched: OnceLock<Option<Rebuilt>>,
    scratch: TempDir,
}

/// A second program from the same source. Dropping it removes its folder.
pub(crate) struct Rebuilt {
    launch: Launch,
    dir: RunDir,
    _folder: TempDir,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(
        launch: Launch,
        scratch: TempDir,
        options: &Options,
        stop: Stop<'a>,
    ) -> Result<Self, Error> {
        let dir = |job| RunDir::new(scratch.path().join(format!("job-{job}")), &launch);
        let dirs = (0..options.jobs.get()).map(dir).collect::<Result<_, _>>()?;
        let limits =
            Limits { time: options.time_limit, memory: options.memory_limit, stderr_start: None };
        Ok(Self {
            launch,
            dirs,
            limits,
            stop,
            began: Instant::now(),
            watched: OnceLock::new(),
            scratch,
        })
    }

    fn run_at(&self, dir: &RunDir, feed: &Feed, stop: impl Fn() -> bool) -> Result<Run, Error> {
        dir.run(&self.launch, feed, self.limits_for(feed), stop)
    }

    /// What the program was built from, if from a source.
    pub(crate) fn project(&self) -> Option<&Project> {
        self.launch.origin.as_ref().map(|origin| &origin.project)
    }

    /// Builds `text` in place of the project's, with the same tool. `None` if that refuses it.
    pub(crate) fn rebuild(&self, text: &str, purpose: Purpose) -> Result<Option<Rebuilt>, Error> {
        let Some(origin) = &self.launch.origin else { return Ok(None) };
        let folder = TempDir::new_in(&self.scratch).map_err(Error::in_scratch)?;
        let build_dir = build::BuildDir::new(folder.path().join("build"), self.stop)?;
        let Some(launch) = build::rebuild(origin, text, purpose, &build_dir)? else {
            return Ok(None);
        };
        let dir = RunDir::new(folder.path().join("run"), &launch)?;
        Ok(Some(Rebuilt { launch, dir, _folder: folder }))
    }

    pub(crate) fn run_rebuilt(
        &self,
        copy: &Rebuilt,
        feed: &Feed,
        limits: Limits,
    ) -> Result<Run, Error> {
        copy.dir.run(&copy.launch, feed, limits, self.stop)
    }

    pub(crate) fn limits_for(&self, feed: &Feed) -> Limits {
        let time = self.limits.time.min(feed.time_limit.unwrap_or(Duration::MAX));
        Limits { time: time.saturating_mul(feed.cases), ..self.limits }
    }
}

impl Program for Runner<'_> {
    type Error = Error;

    async fn run(&self, feed: &Feed) -> Result<Run, Error> {
        self.run_at(&self.dirs[0], feed, self.stop)
    }

    fn clock(&self) -> Duration {
        self.began.elapsed()
    }

    async fn run_each<Tag>(
        &self,
        feeds: impl Iterator<Item = (Tag, Feed)>,
        mut take: impl FnMut(Tag, Run) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let (offer, offered) = mpsc::channel::<(usize, Feed)>();
        let (offered, is_over) = (Mutex::new(offered), AtomicBool::new(false));
        let work = |dir, done: mpsc::Sender<_>| {
            let next = || offered.lock().ok()?.recv().ok();
            while let Some((index, feed)) = next() {
                let run = self.run_at(dir, &feed, || is_over.load(Relaxed) || (self.stop)());
                _ = done.send((index, run));
            }
        };
        thread::scope(|scope| {
            let (done, finished) = mpsc::channel();
            for dir in &self.dirs {
                let done = done.clone();
                scope.spawn(move || work(dir, done));
            }
            drop(done);
            let (mut feeds, mut tags, mut early) =
                (feeds.enumerate(), VecDeque::new(), BTreeMap::new());
            let result = loop {
                for (index, (tag, feed)) in feeds.by_ref().take(LEAD * self.dirs.len() - tags.len())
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

    fn go_on(&self) -> Result<(), Error> {
        if (self.stop)() { Err(Error::Stopped) } else { Ok(()) }
    }

    async fn trace(&self, feed: &Feed) -> Result<Option<Trace>, Error> {
        self.run_watched(feed)
    }

    async fn run_sanitized(&self, feed: &Feed) -> Result<Option<Run>, Error> {
        let Some(origin) = &self.launch.origin else { return Ok(None) };
        if !origin.project.language.is_c_family() || origin.tool.is_cl() {
            return Ok(None);
        }
        let limits =
            Limits { memory: self.limits.memory.saturating_mul(4), ..self.limits_for(feed) };
        let copy = self.rebuild(&origin.project.text, Purpose::Sanitize)?;
        copy.map(|copy| self.run_rebuilt(&copy, feed, limits)).transpose()
    }
}
