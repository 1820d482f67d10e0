//! The views of a case, and their way to stdout.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};

use crate::puzzle::{Look, Puzzle};
use crate::status_line::StatusLine;
use crate::terminal;

/// A batch that ends sooner than this shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(super) enum View {
    Answer,
    Explain(Look),
    Json,
}

pub(super) struct Rendered {
    text: String,
    cases: usize,
}

impl View {
    /// How many cases to handle together: enough to hide the hand-overs, few enough to bound memory.
    pub(super) fn batch_size(self) -> usize {
        match self {
            Self::Answer => 8192,
            Self::Json => 512,
            Self::Explain(_) => 32,
        }
    }

    pub(super) fn render<P: Puzzle>(self, cases: &[P::Case]) -> Rendered {
        let mut text = String::new();
        for case in cases {
            // Writing to a string cannot fail.
            let _ = match self {
                Self::Answer => writeln!(text, "{}", P::answer(case).0),
                Self::Explain(look) => writeln!(text, "{}", P::explain(case, look)),
                Self::Json => writeln!(text, "{}", P::json(case)),
            };
        }
        Rendered { text, cases: cases.len() }
    }
}

pub(super) struct Output {
    stdout: AutoStream<io::Stdout>,
    began: Instant,
    cases: u64,
    progress: StatusLine,
}

impl Output {
    pub(super) fn new(view: View) -> Self {
        // Only an explanation has styles; the rest need not be searched for them.
        let colour = if matches!(view, View::Explain(_)) {
            ColorChoice::Auto
        } else {
            ColorChoice::AlwaysAnsi
        };
        Self {
            stdout: AutoStream::new(io::stdout(), colour),
            began: Instant::now(),
            cases: 0,
            progress: StatusLine::default(),
        }
    }

    pub(super) fn write(&mut self, rendered: &Rendered) -> anyhow::Result<()> {
        terminal::write(&mut self.stdout, rendered.text.as_bytes())?;
        self.cases += rendered.cases as u64;
        let is_long = self.cases > 1 && self.began.elapsed() > QUIET_TIME;
        if is_long && self.progress.is_stale() && !io::stdout().is_terminal() {
            self.progress.show(&format!("{} cases answered", self.cases));
        }
        Ok(())
    }
}
