//! A report for a terminal.

use tutor::Puzzle;

use super::checked::Checked;
use super::runs::{self, Extent, shown};
use super::{findings, next_step, notes, verdict};
use crate::draw::Draw;
use crate::say;
use crate::style::{NOTICE, paint, width, wrap};

/// A compiler's first errors are the ones to read.
const COMPILER_LINES: usize = 25;

/// The verdict, and the run or the message that shows it.
pub fn opening<P: Puzzle>(checked: &Checked<'_, P>) -> String {
    let (report, lang) = (checked.report, checked.setting.lang);
    let mut paragraphs =
        vec![format!("{}  {}", verdict::code(report.verdict()), verdict::headline(checked))];
    paragraphs.extend(report.compile_error.as_deref().map(compiler_message));
    paragraphs.extend((1..).zip(&report.chosen).map(|(number, trial)| {
        let title = if trial.is_right {
            say!(lang, "Case {number}: right", "케이스 {number}: 정답")
        } else {
            let code = trial.verdict().code();
            say!(lang, "Case {number}: {code}", "케이스 {number}: {code}")
        };
        runs::describe(checked, &title, trial, Extent::Whole)
    }));
    let first = report.failure.as_ref().or(report.blemish.as_ref());
    if let Some(trial) = first.filter(|trial| report.chosen.is_empty() || !trial.earlier.is_empty())
    {
        paragraphs.push(runs::describe(checked, lang.pick("Input", "입력"), trial, Extent::End));
    }
    paragraphs.join("\n\n") + "\n"
}

/// All that follows the [`opening`]. It may be empty.
pub fn closing<P: Draw>(checked: &Checked<'_, P>) -> String {
    let (report, lang) = (checked.report, checked.setting.lang);
    let title = lang.pick("Shrunk input: simpler, and it fails too", "더 간단하게 줄인 반례");
    let shrunk =
        report.shrunk.iter().map(|trial| runs::describe(checked, title, trial, Extent::End));
    let paragraphs = shrunk
        .chain(findings::paragraphs(checked))
        .chain(notes(checked))
        .chain(next_step::text(checked));
    paragraphs.flat_map(|paragraph| ["\n".to_owned(), paragraph, "\n".to_owned()]).collect()
}

pub(super) fn compiler_message(message: &str) -> String {
    let mut lines: Vec<_> = message.lines().take(COMPILER_LINES).map(shown).collect();
    lines.extend(message.lines().nth(COMPILER_LINES).map(|_| "...".to_owned()));
    lines.join("\n")
}

fn notes<P: Puzzle>(checked: &Checked<'_, P>) -> Option<String> {
    let title = paint(NOTICE, checked.setting.lang.pick("Note  ", "참고  "));
    let indent = width(&title);
    let lines = notes::texts(checked).map(|text| {
        let mut lines = text.lines();
        let sentences = format!("{title}{}", wrap(lines.next().unwrap_or_default(), indent));
        lines.fold(sentences, |note, quoted| format!("{note}\n{:indent$}  {quoted}", ""))
    });
    lines.reduce(|above, below| format!("{above}\n{below}"))
}
