//! One run: its input, and what the program did with it.

use tutor::{Crash, Ending, Gist, Puzzle, Trial};

use super::checked::Checked;
use crate::lang::Lang;
use crate::say;
use crate::style::{STRONG, escape, pad, paint};

const TITLE_COLUMNS: usize = 10;
const LAST_LINES: usize = 8;
const LONGEST_LINE: usize = 200;

/// How much of the program's text to show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    End,
    Whole,
}

/// The input stands bare under `title`, so that it can be pasted into the learner's own program.
pub(super) fn describe<P: Puzzle>(
    checked: &Checked<'_, P>,
    title: &str,
    trial: &Trial<P>,
    extent: Extent,
) -> String {
    let input = checked.report.fed.input(&trial.cases());
    let rows = fields(checked, trial, extent).into_iter().map(|(title, lines)| {
        let lines = lines.join(&format!("\n{:TITLE_COLUMNS$}", ""));
        format!("{}{lines}", pad(&paint(STRONG, title), TITLE_COLUMNS))
    });
    format!("{}\n{input}\n{}", paint(STRONG, title), rows.collect::<Vec<_>>().join("\n"))
}

/// What was expected and what happened: titles, each with lines that are safe to print.
pub(super) fn fields<P: Puzzle>(
    Checked { report, setting, .. }: &Checked<'_, P>,
    trial: &Trial<P>,
    extent: Extent,
) -> Vec<(&'static str, Vec<String>)> {
    let (lang, run) = (setting.lang, &trial.run);
    let lines = |text: &str| lines(text, extent, lang);
    let mut fields = vec![
        (lang.pick("Expected", "정답"), lines(&setting.format.output::<P>(&trial.cases()))),
        (lang.pick("Output", "내 출력"), lines(&run.stdout)),
    ];
    let is_buried = trial.earlier.is_empty() && run.stdout.trim().lines().count() > 1;
    if let Some(answer) = trial.answer.filter(|_| is_buried) {
        fields.push((lang.pick("Read as", "읽은 답"), vec![answer.to_string()]));
    }
    let exception = report.exception(trial);
    if let Some(gist) = &exception {
        let place = place(report.source.as_ref(), gist, lang);
        fields.push((
            lang.pick("Error", "오류"),
            [shown(&gist.what)].into_iter().chain(place).collect(),
        ));
    } else {
        fields
            .extend(ending(run.ending, lang).map(|how| (lang.pick("Ended by", "종료"), vec![how])));
    }
    if !run.stderr.trim().is_empty() && (exception.is_none() || extent == Extent::Whole) {
        fields.push(("Stderr", lines(&run.stderr)));
    }
    fields
}

/// `sol.py, line 7: x = a[i]`.
pub(super) fn place(source: Option<&tutor::Source>, gist: &Gist, lang: Lang) -> Option<String> {
    let (source, number) = source.zip(gist.line)?;
    let place = {
        let name = escape(&source.name);
        say!(lang, "{name}, line {number}", "{name} {number}번째 줄")
    };
    Some(source.line(number).map_or(place.clone(), |code| format!("{place}: {}", shown(code))))
}

fn ending(ending: Ending, lang: Lang) -> Option<String> {
    Some(match ending {
        Ending::Success => return None,
        // Windows reports a crash as a negative status, which is known by its hexadecimal form.
        Ending::Status(status @ ..-0xFFFF) => {
            say!(lang, "exit status {status:#X}", "종료 코드 {status:#X}")
        }
        Ending::Status(status) => say!(lang, "exit status {status}", "종료 코드 {status}"),
        Ending::Crash(Crash::BadAccess) => say!(
            lang,
            "a segmentation fault, as from a bad index or endless recursion",
            "잘못된 메모리 접근(Segfault). 인덱스 오류나 끝없는 재귀가 흔한 원인입니다.",
        ),
        Ending::Crash(Crash::Abort) => say!(lang, "an abort", "강제 종료(abort)"),
        Ending::Crash(Crash::Arithmetic) => {
            say!(
                lang,
                "an arithmetic fault, such as a division by zero",
                "0으로 나누기 등의 산술 오류"
            )
        }
        Ending::Crash(Crash::MissingLibrary) => say!(
            lang,
            "a DLL that is missing or does not match; link with -static",
            "필요한 DLL이 없거나 맞지 않습니다. -static으로 링크하세요.",
        ),
        Ending::Crash(Crash::Signal(signal)) => say!(lang, "signal {signal}", "시그널 {signal}"),
        Ending::OutOfTime => say!(lang, "the time limit", "시간 초과"),
        Ending::OutOfMemory => say!(lang, "the memory limit", "메모리 초과"),
        Ending::Flooded => say!(lang, "the output limit", "출력 초과"),
    })
}

fn lines(text: &str, extent: Extent, lang: Lang) -> Vec<String> {
    let text = text.trim_end();
    if text.is_empty() {
        return vec![say!(lang, "(nothing)", "(없음)")];
    }
    if extent == Extent::Whole {
        return text.lines().map(escape).collect();
    }
    let mut lines: Vec<_> = text.lines().rev().take(LAST_LINES + 1).map(shown).collect();
    if let Some(first) = lines.get_mut(LAST_LINES) {
        "...".clone_into(first);
    }
    lines.reverse();
    lines
}

/// One line of the user's text, cut short and escaped.
pub(super) fn shown(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((cut, _)) => escape(&line[..cut]) + "...",
        None => escape(line),
    }
}
