//! Runs: their input, and what the program did with it.

use serde::Serialize;
use tutor::{Crash, Ending, Puzzle, Trial};

use super::checked::Checked;
use super::outline::{Outline, Weight};
use crate::block::Block;
use crate::lang::Lang;
use crate::say;
use crate::style::{escape, shortened};

/// About how many bytes of a program's output the JSON keeps.
const OUTPUT_KEPT: usize = 2048;
/// What is left of a terminal's line after a field's name.
const FIELD_COLUMNS: usize = 56;

#[derive(Serialize)]
pub(super) struct Counterexample {
    input: String,
    expected: i64,
    output: String,
}

/// The simplest run that shows the verdict, and every run that the user chose.
pub(super) fn add<P: Puzzle>(outline: &mut Outline, checked: &Checked<'_, P>) {
    let (report, lang) = (checked.report, checked.setting.lang);
    let chosen = (1..).zip(&report.chosen).flat_map(|(number, trial)| {
        let result =
            if trial.is_right { lang.pick("right", "정답") } else { trial.verdict().code() };
        let title = say!(lang, "Case {number}: {result}", "케이스 {number}: {result}");
        run(checked, title, trial, whole(checked, trial))
    });
    let chosen: Vec<_> = chosen.collect();
    let Some(trial) = report.counterexample() else {
        return outline.add_foldable(chosen, Vec::new());
    };

    let title = match (&report.shrunk, &report.failure) {
        (Some(_), _) => say!(lang, "A simpler input that fails too", "더 간단하게 줄인 반례"),
        (None, Some(_)) => say!(lang, "The input that fails", "반례"),
        (None, None) => say!(lang, "For example, on this input", "입력 예"),
    };
    let example = run(checked, title, trial, brief(checked, trial)).into();
    if report.chosen.iter().any(|own| own.cases() == trial.cases()) {
        outline.add_foldable(chosen, example);
    } else {
        outline.add(Weight::Evidence, chosen);
        outline.add(Weight::Essential, example);
    }
    let stdout = &trial.run.stdout;
    outline.counterexample = Some(Counterexample {
        input: checked.setting.format.input(&trial.cases()),
        expected: trial.expected.0,
        output: if report.chosen.is_empty() { tail(stdout) } else { stdout.clone() },
    });
}

type Fields = Vec<(&'static str, String)>;

/// The input stands as the program read it, so that it can be pasted back in.
fn run<P: Puzzle>(
    checked: &Checked<'_, P>,
    title: String,
    trial: &Trial<P>,
    outcome: Fields,
) -> [Block; 3] {
    let (cases, lang) = (trial.cases(), checked.setting.lang);
    let expected = checked.setting.format.output::<P>(&cases).trim_end().to_owned();
    let mut fields = [vec![(lang.pick("Expected", "정답"), expected)], outcome].concat();
    if checked.report.exception(trial).is_none() {
        fields.extend(
            ending(trial.run.ending, lang).map(|how| (lang.pick("Ended by", "종료 원인"), how)),
        );
    }
    [Block::Title(title), Block::Quote(checked.report.fed.input(&cases)), Block::Fields(fields)]
}

/// All that was kept of the output.
fn whole<P: Puzzle>(checked: &Checked<'_, P>, trial: &Trial<P>) -> Fields {
    let (lang, run) = (checked.setting.lang, &trial.run);
    let lines = |text: &str| text.trim_end().lines().map(escape).collect::<Vec<_>>().join("\n");
    let mut fields = vec![(lang.pick("Output", "내 출력"), or_nothing(lines(&run.stdout), lang))];
    let is_buried = trial.earlier.is_empty() && run.stdout.trim().lines().count() > 1;
    if let Some(answer) = trial.answer.filter(|_| is_buried) {
        fields.push((lang.pick("Read as", "읽은 답"), answer.to_string()));
    }
    if !run.stderr.trim().is_empty() {
        fields.push(("Stderr", lines(&run.stderr)));
    }
    if trial.is_clipped {
        let part = say!(
            lang,
            "the middle of a long output, at `...`",
            "출력이 길어 가운데를 `...`로 줄였습니다"
        );
        fields.push((lang.pick("Left out", "생략"), part));
    }
    fields
}

/// The line that was read as the answer, and no debug output.
fn brief<P: Puzzle>(checked: &Checked<'_, P>, trial: &Trial<P>) -> Fields {
    let (lang, run, count) = (checked.setting.lang, &trial.run, trial.cases().len());
    let last = |text: &str, count: usize| {
        let lines: Vec<_> = text.trim().lines().collect();
        let kept = lines[lines.len().saturating_sub(count)..].iter();
        kept.map(|line| shortened(line.trim(), FIELD_COLUMNS)).collect::<Vec<_>>().join("\n")
    };
    let mut fields = vec![match trial.answer_line.as_deref().filter(|_| count == 1) {
        _ if run.stdout.trim().lines().count() <= count => {
            (lang.pick("Output", "내 출력"), or_nothing(last(&run.stdout, count), lang))
        }
        Some(line) => (lang.pick("Read as the answer", "답으로 읽은 줄"), last(line, 1)),
        None => (lang.pick("End of the output", "내 출력의 끝"), last(&run.stdout, count)),
    }];
    // Its last words may say why it died.
    let has_died = matches!(run.ending, Ending::Status(_) | Ending::Crash(_));
    if has_died && checked.report.exception(trial).is_none() && !run.stderr.trim().is_empty() {
        fields.push((lang.pick("End of stderr", "stderr의 끝"), last(&run.stderr, 1)));
    }
    fields
}

fn or_nothing(output: String, lang: Lang) -> String {
    if output.is_empty() { say!(lang, "(nothing)", "(없음)") } else { output }
}

pub(super) fn ending(ending: Ending, lang: Lang) -> Option<String> {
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
            "잘못된 메모리 접근(Segfault). 인덱스 오류나 끝없는 재귀 등",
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
            "DLL이 없거나 맞지 않음(-static으로 링크하세요)",
        ),
        Ending::Crash(Crash::Signal(signal)) => say!(lang, "signal {signal}", "시그널 {signal}"),
        Ending::OutOfTime => say!(lang, "the time limit", "시간 초과"),
        Ending::OutOfMemory => say!(lang, "the memory limit", "메모리 초과"),
        Ending::Flooded => say!(lang, "the output limit", "출력 초과"),
    })
}

/// The end of `text`, from the start of a line if there is one.
fn tail(text: &str) -> String {
    let Some(earliest) = text.len().checked_sub(OUTPUT_KEPT + 1) else { return text.to_owned() };
    let end = (earliest + 1..).find_map(|start| text.get(start..)).unwrap_or_default();
    match end.split_once('\n') {
        Some((_, lines)) if !lines.trim().is_empty() => format!("...\n{lines}"),
        _ => format!("...{end}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tail_keeps_whole_characters_and_the_last_line() {
        assert_eq!(tail(&("답".repeat(5000) + "\n33\n")), "...\n33\n");
        assert_eq!(tail(&"답".repeat(5000)), format!("...{}", "답".repeat(OUTPUT_KEPT / 3)));
    }
}
