//! Several programs, a row each.

use tutor::{Note, Puzzle};

use super::checked::Checked;
use super::verdict;
use crate::cause::Finding;
use crate::draw::{Draw, Look};
use crate::lang::Lang;
use crate::layout::{self, Column};
use crate::say;
use crate::style::escape;

/// Program, verdict, slowest run and cause.
pub fn table<P: Draw>(checks: &[Checked<'_, P>], lang: Lang) -> String {
    let rows = checks.iter().map(|checked| {
        [
            escape(checked.program),
            verdict::code(checked.report.verdict()),
            slowest(checked),
            cause(checked),
        ]
    });
    layout::table(headings(lang).map(Column::Left), &rows.collect::<Vec<_>>()).join("\n") + "\n"
}

pub(super) fn headings(lang: Lang) -> [&'static str; 4] {
    [
        lang.pick("program", "프로그램"),
        lang.pick("verdict", "판정"),
        lang.pick("slowest run", "최장 시간"),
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

/// The most useful finding, in a line. A named mistake and a note go by their ids.
pub(super) fn cause<P: Draw>(checked: &Checked<'_, P>) -> String {
    let (report, lang) = (checked.report, checked.setting.lang);
    if let Some(step) = report.wrong_step().filter(|_| !report.has_exact_cause()) {
        let kind = step.kind();
        return match step.line {
            Some(line) => {
                say!(lang, "wrong step ({kind}), line {line}", "틀린 단계({kind}), {line}번째 줄")
            }
            None => say!(lang, "wrong step ({kind})", "틀린 단계({kind})"),
        };
    }
    let notes = report.notes.iter().map(Note::id).collect::<Vec<_>>().join(", ");
    let Some(account) = report.likely_account() else {
        let is_unknown = notes.is_empty() && report.failure.is_some();
        return if is_unknown { say!(lang, "not found", "찾지 못함") } else { notes };
    };
    let causes = account.causes.iter().map(|cause| match &cause.suspect {
        suspect if suspect.is_named => suspect.id.to_owned(),
        _ => Finding::of::<P>(cause, Look { lang, ascii: false }).habit,
    });
    let causes = causes.collect::<Vec<_>>().join(" + ");
    if account.exact { causes } else { say!(lang, "a guess: {causes}", "추정: {causes}") }
}
