//! The progress bar of a check.

use std::sync::Mutex;

use judge::{Progress, Stage};

use crate::status_line::StatusLine;

const BAR_WIDTH: usize = 30;

/// Draws progress on a terminal until it is dropped.
pub(super) fn bar() -> impl Fn(Progress) + Sync {
    let line = Mutex::new(StatusLine::default());
    move |progress| {
        if let Ok(mut line) = line.lock()
            && (progress.done == 0 || line.is_stale())
        {
            line.show(&describe(progress));
        }
    }
}

fn describe(Progress { stage, done, total }: Progress) -> String {
    let title = match stage {
        Stage::Build => return "Building...".to_owned(),
        Stage::Suite => "Stored cases",
        Stage::Random => "Random cases",
        Stage::Diagnose => "Wrong answer; comparing with known mistakes",
        Stage::Shrink => "Looking for a simpler counterexample",
    };
    let Some(total) = total else { return format!("{title}: {done} run") };
    let filled = "=".repeat((done * BAR_WIDTH as u64 / total.max(1)) as usize);
    format!("{title} [{filled:BAR_WIDTH$}] {done}/{total}")
}
