//! The verdict, with the compiler's reason if it has one.

use tutor::{Coverage, Puzzle, Verdict};

use super::checked::Checked;
use super::outline::{Outline, Weight};
use crate::block::Block;
use crate::say;
use crate::style::{BAD, GOOD, counted, paint, shown, width, wrap};

/// A compiler's first errors are the ones to read.
const COMPILER_LINES: usize = 25;

pub(super) fn add<P: Puzzle>(outline: &mut Outline, checked: &Checked<'_, P>) {
    let (report, lang) = (checked.report, checked.setting.lang);
    let code = code(report.verdict()) + "  ";
    let text = format!("{code}{}", wrap(&with_figures(checked), width(&code)));
    // A page has the verdict in its heading.
    outline.add(Weight::Essential, [Block::Figure { text, html: String::new() }]);

    if let Some(message) = &report.compile_error {
        let mut lines: Vec<_> = message.lines().take(COMPILER_LINES).map(shown).collect();
        lines.extend(message.lines().nth(COMPILER_LINES).map(|_| "...".to_owned()));
        let first = first_error(message);
        outline
            .add_foldable(vec![Block::Quote(lines.join("\n"))], vec![Block::Quote(first.clone())]);
        outline.reasons.push(first);
    }
    if let Some(Coverage { run, total }) =
        report.rare_cases_cut.filter(|_| report.failure.is_none())
    {
        let sentence = say!(
            lang,
            "Time allowed only {run} of the {total} rare stored cases, so a rare mistake may remain.",
            "시간이 부족해 드문 케이스는 {total}개 중 {run}개만 실행했습니다. 드문 실수는 남아 있을 수 있습니다."
        );
        outline.add(Weight::Essential, [Block::Prose(sentence.clone())]);
        outline.reasons.push(sentence);
    }
}

/// Warnings and the names of functions may come before it.
fn first_error(message: &str) -> String {
    let is_error = |line: &&str| {
        ["error:", "Error:", "error[", "error C"].iter().any(|mark| line.contains(mark))
    };
    shown(
        message.lines().find(is_error).or(message.trim().lines().next()).unwrap_or_default().trim(),
    )
}

pub(super) fn code(verdict: Verdict) -> String {
    paint(if verdict == Verdict::Accepted { GOOD } else { BAD }, verdict.code())
}

/// The verdict in words, with the seed and the slowest run.
pub(super) fn with_figures<P: Puzzle>(checked: &Checked<'_, P>) -> String {
    let Checked { report, setting, .. } = checked;
    let (lang, summary, seed) = (setting.lang, headline(checked), setting.seed);
    let slowest = report.slowest.as_secs_f64();
    if report.cases == 0 {
        summary
    } else if report.chosen.is_empty() {
        say!(
            lang,
            "{summary} (seed {seed}, slowest run {slowest:.3} s)",
            "{summary} (시드 {seed}, 최대 실행 시간 {slowest:.3}초)",
        )
    } else {
        say!(
            lang,
            "{summary} (slowest run {slowest:.3} s)",
            "{summary} (최대 실행 시간 {slowest:.3}초)"
        )
    }
}

/// The verdict in words.
pub fn headline<P: Puzzle>(Checked { report, setting, .. }: &Checked<'_, P>) -> String {
    let (lang, count, all) = (setting.lang, report.cases, counted(report.cases, "case"));
    let (seconds, megabytes) = (setting.time_limit.as_secs_f64(), setting.memory_limit);
    match (report.verdict(), &report.failure) {
        (Verdict::CompileError, _) => {
            say!(lang, "The source does not compile", "컴파일 에러: 소스를 컴파일할 수 없습니다")
        }
        (Verdict::Accepted, _) => {
            say!(lang, "Accepted: all {all} right", "맞았습니다: 케이스 {count}개 모두 정답")
        }
        (Verdict::PresentationError, _) => say!(
            lang,
            "All {all} right, but not fit to submit yet",
            "케이스 {count}개 모두 정답이지만, 제출 전에 고칠 것이 있습니다",
        ),
        (_, None) => say!(
            lang,
            "All {all} right, but with a bad exit status",
            "케이스 {count}개 모두 정답이지만, 종료 코드가 0이 아닙니다",
        ),
        (_, Some(failure)) if !failure.earlier.is_empty() => say!(
            lang,
            "Right on single cases, but not on several to a run",
            "케이스가 하나일 때는 맞지만, 한 번에 여러 개를 주면 틀립니다",
        ),
        _ if !report.chosen.is_empty() => {
            let failed = count - report.right;
            say!(lang, "{failed} of {all} failed", "케이스 {count}개 중 {failed}개 실패")
        }
        (Verdict::WrongAnswer, _) => {
            say!(lang, "Wrong answer on case {count}", "틀렸습니다: {count}번째 케이스")
        }
        (Verdict::RuntimeError, _) => {
            say!(lang, "Runtime error on case {count}", "런타임 에러: {count}번째 케이스")
        }
        (Verdict::TimeLimit, _) => say!(
            lang,
            "Over {seconds} s on case {count}",
            "시간 초과: {count}번째 케이스에서 {seconds}초를 넘김",
        ),
        (Verdict::MemoryLimit, _) => say!(
            lang,
            "Over {megabytes} MB of memory on case {count}",
            "메모리 초과: {count}번째 케이스에서 {megabytes} MB를 넘김",
        ),
        (Verdict::OutputLimit, _) => {
            say!(lang, "A flood of output on case {count}", "출력 초과: {count}번째 케이스")
        }
    }
}
