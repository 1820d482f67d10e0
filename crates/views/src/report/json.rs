//! A report as JSON.

use serde::Serialize;
use tutor::cause::Account;

use super::checked::Checked;
use super::{findings, notes};
use crate::draw::Draw;
use crate::step;

/// About how many bytes of a program's output are kept.
const OUTPUT_KEPT: usize = 2048;

#[derive(Serialize)]
struct Outcome<'a> {
    verdict: &'a str,
    cases: u64,
    seed: u64,
    counterexample: Option<Counterexample>,
    diagnosis: Option<Diagnosis>,
    causes: Vec<Remark>,
    causes_exact: bool,
    first_wrong_step: Option<Step>,
    notes: Vec<Remark>,
    program: &'a str,
}

#[derive(Serialize)]
struct Counterexample {
    input: String,
    expected: i64,
    output: String,
}

#[derive(Serialize)]
struct Diagnosis {
    id: &'static str,
    exact: bool,
    matched: usize,
    compared: usize,
}

#[derive(Serialize)]
struct Step {
    kind: &'static str,
    fish: Option<u8>,
    line: Option<usize>,
    input: String,
    text: String,
}

#[derive(Serialize)]
struct Remark {
    id: &'static str,
    text: String,
}

/// One object, on one line.
pub fn json<P: Draw>(checked: &Checked<'_, P>) -> String {
    let Checked { report, setting, program, .. } = checked;
    let notes =
        report.notes.iter().map(|note| Remark { id: note.id(), text: notes::text(note, checked) });
    let outcome = Outcome {
        verdict: report.verdict().code(),
        cases: report.cases,
        seed: setting.seed,
        counterexample: report.counterexample().map(|trial| Counterexample {
            input: setting.format.input(&trial.cases()),
            expected: trial.expected.0,
            output: if report.chosen.is_empty() {
                tail(&trial.run.stdout)
            } else {
                trial.run.stdout.clone()
            },
        }),
        diagnosis: report.account.as_ref().and_then(|account| {
            let &Account { exact, matched, compared, .. } = account;
            Some(Diagnosis { id: account.mistake()?, exact, matched, compared })
        }),
        causes: findings::causes(checked)
            .into_iter()
            .map(|(id, text)| Remark { id, text })
            .collect(),
        causes_exact: report.has_exact_cause(),
        first_wrong_step: report.wrong_step().map(|step| {
            let title = step::title(step, &findings::file_name(checked), setting.lang);
            let sentences = step::sentences(step, setting.lang);
            Step {
                kind: step.kind(),
                fish: step.fish().map(teen_shark::Fish::number),
                line: step.line,
                input: step.case.to_string(),
                text: format!("{title}. {}", sentences.join(" ")),
            }
        }),
        notes: notes.collect(),
        program,
    };
    serde_json::to_string(&outcome).unwrap_or_default()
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
