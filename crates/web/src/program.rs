//! A built program as the tutor sees it: the page's workers share its runs.

use std::cell::OnceCell;
use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;
use std::time::Duration;

use source::{Compiler, Project, opened, watch};
use tutor::{Crash, Ending, Feed, Language, Program, Run, Trace, limits};

use crate::build::{self, Tools};
use crate::host::{End, Executable, Host, Job, Limits, Running, Thrown, now};

/// How many runs are asked for ahead, for each worker. Their output waits in memory.
const LEAD: usize = 3;

pub(crate) const LIMITS: Limits = Limits {
    milliseconds: limits::TIME.as_secs_f64() * 1000.0,
    memory_bytes: limits::MEMORY_MB << 20,
    output_bytes: limits::OUTPUT_BYTES,
    stderr_bytes: 256 << 10,
};

struct Runnable {
    project: Project,
    executable: Executable,
}

pub(crate) struct Workers<'a> {
    host: &'a Host,
    original: Runnable,
    /// The copy to trace, once it has been tried: `None` if the compiler refused it.
    watched: OnceCell<Option<Runnable>>,
    /// What the learner's source is called.
    name: &'a str,
    count: usize,
}

impl<'a> Workers<'a> {
    pub(crate) fn new(
        host: &'a Host,
        project: Project,
        executable: Executable,
        name: &'a str,
        count: usize,
    ) -> Self {
        let original = Runnable { project, executable };
        Self { host, original, watched: OnceCell::new(), name, count }
    }

    fn start(&self, runnable: &Runnable, feed: &Feed, limits: Limits) -> Running {
        let Runnable { project, executable } = runnable;
        let is_python = project.language == Language::Python;
        let mut files = if is_python { build::files(project) } else { BTreeMap::new() };
        files.extend(opened::given(feed).map(|(name, text)| (name.to_owned(), text.to_owned())));
        let each = feed.time_limit.map_or(f64::MAX, |limit| limit.as_secs_f64() * 1000.0);
        let milliseconds = each.min(limits.milliseconds) * f64::from(feed.cases);
        let args = project.run_arguments().into_iter().map(str::to_owned).collect();
        let stdin = feed.text.clone();
        self.host
            .run(&Job { args, stdin, files, limits: Limits { milliseconds, ..limits } }, executable)
    }

    async fn finish(&self, running: Running) -> Result<Run, Thrown> {
        let mut outcome = running.outcome().await?;
        let mut run = Run {
            ending: outcome.end.into(),
            time: Duration::try_from_secs_f64(outcome.milliseconds / 1000.0).unwrap_or_default(),
            stdout: outcome.stdout,
            stderr: self.original.project.retell(&outcome.stderr, self.name),
            read_stdin: outcome.read_stdin,
            ..Run::default()
        };
        opened::collect(&mut run, |name| outcome.files.remove(name));
        Ok(run)
    }

    async fn build_watched(&self, text: String) -> Result<Option<Runnable>, Thrown> {
        let mut project = self.original.project.clone();
        let mut tools = Tools::new(self.host, &project.text);
        project.text = text;
        let is_built =
            project.language == Language::Python || tools.compile(&project).await?.is_built;
        Ok(is_built.then_some(Runnable { project, executable: tools.executable }))
    }
}

impl Program for Workers<'_> {
    type Error = Thrown;

    async fn run(&self, feed: &Feed) -> Result<Run, Thrown> {
        self.finish(self.start(&self.original, feed, LIMITS)).await
    }

    fn clock(&self) -> Duration {
        Duration::from_secs_f64(now() / 1000.0)
    }

    async fn run_each<Tag>(
        &self,
        mut feeds: impl Iterator<Item = (Tag, Feed)>,
        mut take: impl FnMut(Tag, Run) -> ControlFlow<()>,
    ) -> Result<(), Thrown> {
        let mut asked = VecDeque::new();
        loop {
            for (tag, feed) in feeds.by_ref().take(LEAD * self.count - asked.len()) {
                asked.push_back((tag, self.start(&self.original, &feed, LIMITS)));
            }
            let Some((tag, running)) = asked.pop_front() else { return Ok(()) };
            if take(tag, self.finish(running).await?).is_break() {
                return self.host.abandon().await;
            }
        }
    }

    async fn trace(&self, feed: &Feed) -> Result<Option<Trace>, Thrown> {
        if self.watched.get().is_none() {
            let Project { text, language, .. } = &self.original.project;
            let Some(copy) = watch::copy(text, *language) else { return Ok(None) };
            _ = self.watched.set(self.build_watched(copy).await?);
        }
        let Some(Some(watched)) = self.watched.get() else { return Ok(Some(Trace::NotBuilt)) };
        let running =
            self.start(watched, feed, Limits { stderr_bytes: watch::STDERR_KEPT, ..LIMITS });
        Ok(Some(watch::records(self.finish(running).await?)))
    }
}

impl From<End> for Ending {
    fn from(end: End) -> Self {
        match end {
            End::Status(0) => Self::Success,
            End::Status(status) => Self::Status(status),
            End::Time => Self::OutOfTime,
            End::Memory => Self::OutOfMemory,
            End::Flooded => Self::Flooded,
            End::Access => Self::Crash(Crash::BadAccess),
            End::Abort => Self::Crash(Crash::Abort),
            End::Arithmetic => Self::Crash(Crash::Arithmetic),
        }
    }
}
