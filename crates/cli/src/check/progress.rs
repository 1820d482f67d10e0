//! The progress bar of a check.

use std::time::Duration;

use judge::{Progress, Stage};

use crate::terminal::{progress_line, progress_style};

/// Draws progress on a terminal until it is dropped.
pub(super) fn bar() -> impl Fn(Progress) + Sync {
    let bar = progress_line("{msg}");
    if !bar.is_hidden() {
        // The clock runs on while one slow case does.
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    move |progress| {
        if progress.done == 0 {
            let (message, template) = match progress.stage {
                Stage::Build => ("Building", "{msg} ({elapsed})"),
                Stage::Suite => ("Stored cases", COUNTED),
                Stage::Random => ("Random cases", COUNTED),
                Stage::Diagnose => ("Wrong answer; comparing with known mistakes", OPEN_ENDED),
                Stage::Shrink => ("Looking for a simpler counterexample", OPEN_ENDED),
            };
            bar.set_style(progress_style(template));
            bar.set_message(message);
            bar.set_length(progress.total.unwrap_or(0));
        }
        bar.set_position(progress.done);
    }
}

const COUNTED: &str = "{msg} [{bar:30}] {pos}/{len} ({elapsed})";
const OPEN_ENDED: &str = "{msg}: {pos} run ({elapsed})";
