//! A round: each program checked once, and its results printed and stored.

use std::num::NonZeroUsize;
use std::path::Path;
use std::{mem, thread};

use anyhow::ensure;
use judge::{Error, Judge, Options, Prepared, Stop};
use source::places::Locate;
use tutor::{Cases, EarlierFailures, Plan, Puzzle, Report, Verdict};
use views::Draw;
use views::report::{self, Checked, Setting};
use views::style::escape;

use super::args::Args;
use super::programs::{self, Listing, Program};
use super::screen::{Output, Screen};
use super::{cases, errors};
use crate::language::{lang, tr};
use crate::page_file::PageFile;
use crate::save::TestFolder;
use crate::{invocation, terminal, values};

/// More at once gains little, and each may be a whole JVM.
const MOST_JOBS: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// The exit status. A later one outweighs an earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Accepted = 0,
    Failed = 1,
    Trouble = 2,
    /// What shells report for a program ended by Ctrl-C.
    Interrupted = 130,
}

struct Entry<P: Puzzle> {
    program: Program,
    /// Its last whole check, unless it has changed since.
    report: Option<Report<P>>,
    failures: EarlierFailures<P>,
}

impl<P: Puzzle> Entry<P> {
    fn new(program: Program) -> Self {
        Self { program, report: None, failures: EarlierFailures::default() }
    }
}

pub(super) struct Checker<'a, P: Puzzle> {
    args: &'a Args,
    judge: Judge,
    entries: Vec<Entry<P>>,
    /// What was left out of the folders.
    remarks: Vec<String>,
    chosen: Vec<P::Case>,
    setting: Setting,
    output: Output,
    jobs: NonZeroUsize,
    folder: Option<TestFolder<'a>>,
    page: Option<PageFile<'a>>,
}

impl<'a, P: Draw + Locate> Checker<'a, P> {
    /// Whatever is wrong with the arguments shows here, before the wait and not after it.
    pub(super) fn new(args: &'a Args) -> anyhow::Result<Self> {
        let Listing { programs, remarks } = programs::list(args)?;
        let files: Vec<_> = programs.iter().flat_map(Program::files).collect();
        let inputs = [&files[..], &args.case].concat();
        let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN).min(MOST_JOBS);
        let jobs =
            args.jobs.and_then(|jobs| NonZeroUsize::new(jobs as usize)).unwrap_or_else(cores);
        let judge = Judge::new(Options {
            jobs,
            time_limit: args.time_limit,
            memory_limit: args.memory_limit << 20,
            input_file: args.input_file.clone(),
            tool: args.with.clone(),
        })
        .map_err(errors::worded)?;
        if let Some(tool) = args.with.as_ref().map(|tool| tool.display()) {
            ensure!(
                files.iter().any(|file| judge.tool_fits(file)),
                tr!(
                    "--with {tool} is for none of the sources that are named",
                    "--with {tool}에 맞는 언어의 소스 파일이 없습니다",
                )
            );
        }
        Ok(Self {
            args,
            judge,
            jobs,
            page: args.html.as_deref().map(|path| PageFile::new(path, &inputs)).transpose()?,
            chosen: cases::read::<P>(&args.case)?,
            folder: args.save.as_deref().map(TestFolder::create).transpose()?,
            output: Output {
                json: args.json,
                table: programs.len() > 1 || args.files.iter().any(|path| path.is_dir()),
            },
            setting: Setting {
                lang: lang(),
                seed: args.seed.unwrap_or_else(values::new_seed),
                time_limit: args.time_limit,
                memory_limit: args.memory_limit,
                format: args.format,
                has_own_tool: args.with.is_some(),
                watching: args.watch,
                host: report::Host::Terminal(invocation::command()),
            },
            entries: programs.into_iter().map(Entry::new).collect(),
            remarks,
        })
    }

    /// Lists the programs and reads the cases anew. The next round checks what has changed.
    pub(super) fn reload(&mut self, has_changed: impl Fn(&Path) -> bool) -> anyhow::Result<()> {
        let Listing { programs, remarks } = programs::list(self.args)?;
        let mut cases_changed = false;
        // A pipe gives its cases only once.
        if cases::files::<P>(&self.args.case)?.iter().all(|file| !is_stream(file)) {
            let chosen = cases::read::<P>(&self.args.case)?;
            cases_changed = mem::replace(&mut self.chosen, chosen) != self.chosen;
        }
        let mut old = mem::take(&mut self.entries);
        for program in programs {
            let known = old.iter().position(|entry| entry.program.name == program.name);
            let mut entry = known.map_or_else(|| Entry::new(program), |at| old.swap_remove(at));
            if cases_changed || entry.program.paths().iter().any(|file| has_changed(file)) {
                entry.report = None;
            }
            self.entries.push(entry);
        }
        self.remarks = remarks;
        Ok(())
    }

    /// Checks the programs that have no report, until `stop`. If that was because the user
    /// `quit`, what was found so far is still shown.
    pub(super) fn round(&mut self, stop: Stop<'_>, quit: Stop<'_>) -> anyhow::Result<Status> {
        let mut status = Status::Accepted;
        for index in 0..self.entries.len() {
            if self.entries[index].report.is_none()
                && !stop()
                && let Err(error) = self.check(index, stop, quit)
            {
                terminal::report(&error);
                status = Status::Trouble;
            }
        }
        if stop() && !quit() {
            return Ok(Status::Interrupted);
        }
        let checks = self.entries.iter().filter_map(|Entry { program, report, .. }| {
            Some(Checked {
                program: &program.name,
                report: report.as_ref()?,
                setting: self.setting,
                saved: None,
            })
        });
        let checks: Vec<_> = checks.collect();
        if self.output.table && !checks.is_empty() {
            self.output.words(&report::table(&checks, lang()))?;
        }
        self.remarks.iter().map(|remark| escape(remark)).for_each(terminal::note);
        if let Some(page) = self.page.as_ref().filter(|_| !checks.is_empty()) {
            page.write(&report::page(&checks, lang()))?;
        }
        let failed = checks.iter().any(|checked| checked.report.verdict() != Verdict::Accepted);
        Ok(if quit() {
            Status::Interrupted
        } else if failed {
            status.max(Status::Failed)
        } else {
            status
        })
    }

    fn check(&mut self, index: usize, stop: Stop<'_>, quit: Stop<'_>) -> anyhow::Result<()> {
        let plan = self.plan(self.entries[index].failures.cases());
        let (entry, setting) = (&mut self.entries[index], self.setting);
        let (program, mut report) = (entry.program.name.as_str(), Report::new(None));
        let mut screen = Screen::new(self.output, program);
        let result =
            self.judge.prepare(&entry.program.submission, stop).and_then(
                |prepared| match prepared {
                    Prepared::Ready(runner, source) => {
                        report = Report::new(source);
                        pollster::block_on(tutor::check(
                            &*runner,
                            &plan,
                            &mut report,
                            &mut |event, report| {
                                screen.show(
                                    event,
                                    &Checked { program, report, setting, saved: None },
                                );
                            },
                        ))
                    }
                    Prepared::Rejected(message, note) => {
                        report.notes.extend(note);
                        report.compile_error = Some(message);
                        Ok(())
                    }
                },
            );
        report.places = source::places::find(&report);
        entry.failures.add(&report);
        let checked = Checked { program, report: &report, setting, saved: None };
        let interruption = match result {
            Ok(()) => None,
            Err(Error::Stopped) if quit() => Some(report::interrupted(&checked)),
            Err(Error::Stopped) => return Ok(()),
            Err(error) => return Err(errors::worded(error)),
        };
        if interruption.is_some() && report.failure.is_none() {
            drop(screen);
            interruption.into_iter().for_each(terminal::note);
            return Ok(());
        }
        let example = self.folder.as_mut().zip(report.counterexample());
        let saved = example
            .map(|(folder, trial)| folder.save_once::<P>(&trial.cases(), setting.format))
            .transpose();
        let path = saved.as_ref().ok().and_then(Option::as_deref).map(terminal::quoted);
        screen.finish(&Checked { saved: path.as_deref(), ..checked })?;
        interruption.into_iter().for_each(terminal::note);
        entry.report = Some(report);
        saved.map(drop)
    }

    fn plan(&self, earlier: Vec<P::Case>) -> Plan<P> {
        let cases = if self.chosen.is_empty() {
            Cases::Search { earlier, seed: self.setting.seed, random: self.args.cases }
        } else {
            Cases::Chosen(self.chosen.clone())
        };
        Plan {
            cases,
            format: self.args.format,
            input_file: self.args.input_file.clone(),
            alone: self.jobs.get() == 1,
        }
    }
}

fn is_stream(path: &Path) -> bool {
    path == Path::new("-") || path.exists() && !path.is_file()
}
