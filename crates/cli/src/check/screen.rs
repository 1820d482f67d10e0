//! What the user sees while a check runs, and where the report goes.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tutor::{Event, Puzzle};
use views::Draw;
use views::report::{self, Checked};
use views::style::{BAD, NOTICE, escape, paint, wrap};

use crate::language::{lang, tr};
use crate::terminal::{self, ClosedPipe};

/// How the results are printed.
#[derive(Clone, Copy)]
pub(super) struct Output {
    /// Stdout then holds only JSON, and the words go to stderr.
    pub(super) json: bool,
    /// A row for each program, in place of its report.
    pub(super) table: bool,
}

impl Output {
    pub(super) fn words(self, text: &str) -> anyhow::Result<()> {
        if !self.json {
            return print(text);
        }
        text.strip_suffix('\n').into_iter().for_each(terminal::note);
        Ok(())
    }
}

/// If nobody reads stdout any more, the exit status still tells the verdict.
pub(super) fn print(text: &str) -> anyhow::Result<()> {
    match terminal::write(&mut anstream::stdout(), text.as_bytes()) {
        Err(error) if error.is::<ClosedPipe>() => Ok(()),
        result => result,
    }
}

/// Follows the check of one program.
pub(super) struct Screen {
    output: Output,
    bar: ProgressBar,
    /// Whether a line has been printed while the check ran.
    has_spoken: bool,
}

impl Screen {
    pub(super) fn new(output: Output, program: &str) -> Self {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        bar.set_style(style("{prefix}{msg}"));
        bar.set_prefix(if output.table { format!("{}: ", escape(program)) } else { String::new() });
        bar.set_message(tr!("Building", "빌드하는 중"));
        bar.enable_steady_tick(Duration::from_millis(100));
        Self { output, bar, has_spoken: false }
    }

    pub(super) fn show<P: Puzzle>(&mut self, event: Event, checked: &Checked<'_, P>) {
        match event {
            Event::Progress { .. } if self.bar.is_hidden() => {}
            Event::Progress { stage, done, total } => {
                let counts = if total.is_some() { "[{bar:30}] {pos}/{len}" } else { "({pos})" };
                self.bar.set_style(style(&format!("{{prefix}}{{msg}} {counts}")));
                self.bar.set_message(report::stage(stage, lang()));
                self.bar.set_length(total.unwrap_or(0));
                self.bar.set_position(done);
            }
            _ if self.output.table => {}
            Event::Slow => self.aside(&paint(NOTICE, wrap(&report::slow_warning(checked), 0))),
            Event::EarlierFailuresPass => self.aside(report::earlier_failures_pass(lang())),
            // Chosen cases all run, and are shown together.
            Event::Failed if !checked.report.chosen.is_empty() => {}
            Event::Failed => self.aside(&paint(BAD, report::announcement(checked))),
        }
    }

    fn aside(&mut self, text: &str) {
        self.bar.suspend(|| terminal::note(text));
        self.has_spoken = true;
    }

    /// Prints the report.
    pub(super) fn finish<P: Draw>(self, checked: &Checked<'_, P>) -> anyhow::Result<()> {
        drop(self.bar);
        if self.has_spoken {
            terminal::note("");
        }
        if !self.output.table {
            self.output.words(&report::text(checked))?;
        }
        if self.output.json { print(&(report::json(checked) + "\n")) } else { Ok(()) }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are fixed").progress_chars("=> ")
}
