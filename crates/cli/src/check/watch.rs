//! `--watch`: a round on each save. A save also cuts short the round before it.
//!
//! It polls, as events miss a folder that is made anew or a link that is replaced, and do not come
//! at all from some drives.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, ensure};
use judge::Stop;
use source::places::Locate;
use tutor::Puzzle;
use views::Draw;
use views::style::{FAINT, paint};

use super::args::Args;
use super::checker::{Checker, Status};
use super::programs::Program;
use super::{cases, programs};
use crate::language::tr;
use crate::terminal;

/// An editor saves in several steps. A file is whole once two looks this far apart agree.
const PAUSE: Duration = Duration::from_millis(50);
/// Up to this size the bytes are compared too, as some drives keep times only to two seconds.
const SMALL_FILE: u64 = 256 << 10;

pub(super) fn run<P: Draw + Locate>(
    args: &Args,
    checker: &mut Checker<'_, P>,
    quit: Stop<'_>,
) -> anyhow::Result<Status> {
    let mut seen = Snapshot::first::<P>(args)?;
    let mut is_loaded = load(checker, |_| false);
    loop {
        let (saved, failed) = (AtomicBool::new(false), AtomicBool::new(false));
        let now = thread::scope(|scope| {
            let poller =
                scope.spawn(|| seen.next::<P>(args, &saved, &|| quit() || failed.load(Relaxed)));
            let status = if is_loaded {
                let round = checker.round(&|| quit() || saved.load(Relaxed), quit);
                round.inspect_err(|_| failed.store(true, Relaxed))?
            } else {
                Status::Trouble
            };
            if status != Status::Interrupted {
                let waiting = tr!(
                    "Waiting for a save. Ctrl-C ends.",
                    "저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요."
                );
                terminal::note(format_args!("\n{}", paint(FAINT, waiting)));
            }
            anyhow::Ok(poller.join().expect("polling does not panic"))
        })?;
        let Some(now) = now else { return Ok(Status::Interrupted) };
        let again = tr!("Saved: checking again", "저장됨: 다시 채점합니다");
        terminal::note(format_args!("\n{}", paint(FAINT, format_args!("---- {again} ----"))));
        is_loaded = load(checker, |file| !is_loaded || seen.0.get(file) != now.0.get(file));
        seen = now;
    }
}

/// A file that is missing or bad may be mended by the next save, so it ends nothing.
fn load<P: Draw + Locate>(
    checker: &mut Checker<'_, P>,
    has_changed: impl Fn(&Path) -> bool,
) -> bool {
    checker.reload(has_changed).inspect_err(terminal::report).is_ok()
}

/// Every file that the arguments stand for at one moment.
#[derive(PartialEq)]
struct Snapshot(BTreeMap<PathBuf, Option<Version>>);

#[derive(PartialEq)]
struct Version {
    target: PathBuf,
    size: u64,
    modified: Option<SystemTime>,
    bytes: Option<Vec<u8>>,
}

impl Snapshot {
    fn first<P: Puzzle>(args: &Args) -> anyhow::Result<Self> {
        let files = program_files(args);
        ensure!(
            !files.is_empty(),
            tr!(
                "--watch needs a file to watch, and the command names none",
                "--watch로 지켜볼 파일이 명령에 없습니다"
            )
        );
        for (file, name) in files.iter().map(|file| (file, file.display())) {
            file.metadata()
                .with_context(|| tr!("cannot read {name}", "{name} 파일을 읽을 수 없습니다"))?;
        }
        Ok(Self::take::<P>(args))
    }

    fn take<P: Puzzle>(args: &Args) -> Self {
        let files =
            [program_files(args), cases::files::<P>(&args.case).unwrap_or_default()].concat();
        Self(files.into_iter().map(|file| (file.clone(), Version::of(&file))).collect())
    }

    /// Raises `saved` at the first change, and gives the files once they are whole.
    fn next<P: Puzzle>(&self, args: &Args, saved: &AtomicBool, stop: Stop<'_>) -> Option<Self> {
        let (mut latest, mut due) = (None, Instant::now());
        while !stop() {
            thread::sleep(PAUSE);
            let began = Instant::now();
            if began < due {
                continue;
            }
            let now = Self::take::<P>(args);
            // A big folder gets a tenth of a core at most.
            due = began + 10 * began.elapsed();
            if latest.as_ref() == Some(&now) {
                return latest;
            }
            if latest.is_some() || now != *self {
                saved.store(true, Relaxed);
                latest = Some(now);
            }
        }
        None
    }
}

fn program_files(args: &Args) -> Vec<PathBuf> {
    let programs = programs::list(args).map(|listing| listing.programs).unwrap_or_default();
    programs.iter().flat_map(Program::files).collect()
}

impl Version {
    fn of(file: &Path) -> Option<Self> {
        let metadata = file.metadata().ok().filter(fs::Metadata::is_file)?;
        Some(Self {
            target: file.canonicalize().unwrap_or_default(),
            size: metadata.len(),
            modified: metadata.modified().ok(),
            bytes: (metadata.len() <= SMALL_FILE).then(|| fs::read(file).ok()).flatten(),
        })
    }
}
