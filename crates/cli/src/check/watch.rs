//! `--watch`: a round on each save. A save also cuts short the round before it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::{Context, ensure};
use judge::Stop;
use notify::event::ModifyKind;
use notify::{EventKind, RecursiveMode, Watcher};
use views::Draw;
use views::style::{FAINT, paint};

use super::checker::{Checker, Status};
use crate::language::tr;
use crate::terminal;

/// An editor saves in several steps. The file is whole once they have stopped for this long.
const QUIET: Duration = Duration::from_millis(60);
const TICK: Duration = Duration::from_millis(10);

/// The programs that were saved since the round began, and when the last was.
#[derive(Clone, Default)]
struct Saves(Arc<Mutex<(BTreeSet<usize>, Option<Instant>)>>);

impl Saves {
    fn lock(&self) -> MutexGuard<'_, (BTreeSet<usize>, Option<Instant>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn run<P: Draw>(checker: &mut Checker<'_, P>, quit: Stop<'_>) -> anyhow::Result<Status> {
    let saves = Saves::default();
    let _watcher = watch(&checker.files(), saves.clone())?;
    loop {
        if checker.round(&|| quit() || saves.lock().1.is_some(), quit)? != Status::Interrupted {
            let waiting = tr!(
                "Waiting for a save. Ctrl-C ends.",
                "저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요."
            );
            terminal::note(format_args!("\n{}", paint(FAINT, waiting)));
        }
        while !quit() && saves.lock().1.is_none_or(|last| last.elapsed() < QUIET) {
            thread::sleep(TICK);
        }
        if quit() {
            return Ok(Status::Interrupted);
        }
        let (changed, _) = mem::take(&mut *saves.lock());
        for index in changed {
            checker.forget(index);
        }
        let again = tr!("Saved: checking again", "저장됨: 다시 채점합니다");
        terminal::note(format_args!("\n{}", paint(FAINT, format_args!("---- {again} ----"))));
    }
}

/// Watches folders, as many editors save by putting a new file in the old one's place.
fn watch(programs: &[Vec<PathBuf>], saves: Saves) -> anyhow::Result<impl Watcher + use<>> {
    let mut files = Vec::new();
    for (index, file) in programs
        .iter()
        .enumerate()
        .flat_map(|(index, files)| files.iter().map(move |file| (index, file)))
    {
        let name = file.display();
        files.push((
            index,
            file.canonicalize()
                .with_context(|| tr!("cannot read {name}", "{name} 파일을 읽을 수 없습니다"))?,
        ));
    }
    ensure!(
        !files.is_empty(),
        tr!(
            "--watch needs a file to watch, and the command names none",
            "--watch로 지켜볼 파일이 명령에 없습니다"
        )
    );
    let folders: BTreeSet<_> =
        files.iter().filter_map(|(_, file)| file.parent()).map(PathBuf::from).collect();
    let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        if matches!(event.kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_))) {
            return;
        }
        for (index, _) in files.iter().filter(|(_, file)| event.paths.contains(file)) {
            let (changed, last) = &mut *saves.lock();
            changed.insert(*index);
            *last = Some(Instant::now());
        }
    });
    let watcher = watcher.and_then(|mut watcher| {
        folders.iter().try_for_each(|folder| watcher.watch(folder, RecursiveMode::NonRecursive))?;
        Ok(watcher)
    });
    watcher.with_context(|| tr!("cannot watch for saves", "파일이 저장되는지 지켜볼 수 없습니다"))
}
