//! One line of progress on a terminal.
//!
//! Progress-bar crates estimate rates with `pow`, and loading the maths library for that would
//! slow every start by a tenth.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const REDRAW: Duration = Duration::from_millis(40);

/// Draws only if stderr is a terminal, and wipes itself when dropped.
#[derive(Default)]
pub(crate) struct StatusLine {
    drawn_at: Option<Instant>,
    width: usize,
}

impl StatusLine {
    /// Replaces the line with ASCII `text`.
    pub(crate) fn show(&mut self, text: &str) {
        self.drawn_at = Some(Instant::now());
        if io::stderr().is_terminal() {
            self.width = self.width.max(text.len());
            let _ = io::stderr().write_all(format!("\r{text:0$}", self.width).as_bytes());
        }
    }

    /// Whether the line has stood long enough to be worth replacing.
    pub(crate) fn is_stale(&self) -> bool {
        self.drawn_at.is_none_or(|time| time.elapsed() > REDRAW)
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.width > 0 {
            // Two more columns take an echoed `^C` too.
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width + 2));
        }
    }
}
