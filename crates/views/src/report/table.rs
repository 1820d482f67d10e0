//! Several programs, a row each.

use tutor::Puzzle;

use super::checked::Checked;
use super::outline::Outline;
use super::verdict;
use crate::draw::Draw;
use crate::lang::Lang;
use crate::layout::{self, Column};
use crate::say;
use crate::style::{COLUMNS, escape, pad, width, wrap};

/// With less room than this beside its row, a reason goes below it.
const NARROWEST_REASON: usize = 36;

/// Program, verdict, slowest run and what is wrong.
pub fn table<P: Draw>(checks: &[Checked<'_, P>], lang: Lang) -> String {
    let row = |checked: &Checked<'_, P>| {
        [escape(checked.program), verdict::code(checked.report.verdict()), slowest(checked)]
    };
    let [program, verdict, time, reason] = headings(lang);
    let rows: Vec<_> = checks.iter().map(row).collect();
    let mut lines = layout::table([program, verdict, time].map(Column::Left), &rows);
    let indent = lines.iter().map(|line| width(line) + 2).max().unwrap_or(0);
    let is_beside = indent + NARROWEST_REASON <= COLUMNS;
    if is_beside {
        lines[0] = pad(&lines[0], indent) + &layout::table([Column::Left(reason)], &[])[0];
    }
    for (line, checked) in lines[1..].iter_mut().zip(checks) {
        match Outline::of(checked).reasons.join("\n") {
            reason if reason.is_empty() => {}
            reason if is_beside => *line = pad(line, indent) + &wrap(&reason, indent),
            reason => *line = format!("{line}\n    {}", wrap(&reason, 4)),
        }
    }
    lines.join("\n") + "\n"
}

pub(super) fn headings(lang: Lang) -> [&'static str; 4] {
    [
        lang.pick("program", "프로그램"),
        lang.pick("verdict", "판정"),
        lang.pick("slowest run", "최대 실행 시간"),
        lang.pick("cause", "원인"),
    ]
}

pub(super) fn slowest<P: Puzzle>(checked: &Checked<'_, P>) -> String {
    let seconds = checked.report.slowest.as_secs_f64();
    if checked.report.cases == 0 {
        "-".to_owned()
    } else {
        say!(checked.setting.lang, "{seconds:.3} s", "{seconds:.3}초")
    }
}
