//! The way to stdout.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressFinish};

use super::view::{Rendered, View};
use crate::language::tr;
use crate::terminal;

/// A batch that ends sooner than this shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(500);

pub(super) struct Output {
    stdout: AutoStream<io::Stdout>,
    began: Instant,
    cases: u64,
    progress: Option<ProgressBar>,
}

impl Output {
    pub(super) fn new(view: View) -> Self {
        // Only an explanation has styles; the rest need not be searched for them.
        let colour = if matches!(view, View::Explain(..)) {
            ColorChoice::Auto
        } else {
            ColorChoice::AlwaysAnsi
        };
        Self {
            stdout: AutoStream::new(io::stdout(), colour),
            began: Instant::now(),
            cases: 0,
            progress: None,
        }
    }

    pub(super) fn write(&mut self, rendered: &Rendered) -> anyhow::Result<()> {
        terminal::write(&mut self.stdout, rendered.text.as_bytes())?;
        self.cases += rendered.cases as u64;
        let is_long = self.cases > 1 && self.began.elapsed() > QUIET_TIME;
        if is_long && !io::stdout().is_terminal() {
            let spinner = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            let cases = self.cases;
            let count = tr!("{cases} cases answered", "케이스 {cases}개를 풀었습니다");
            self.progress.get_or_insert_with(spinner).set_message(count);
        }
        Ok(())
    }
}
