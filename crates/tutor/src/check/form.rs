//! What keeps an output from the form that the judge wants, whether or not its answers are right.

use super::output::{Printed, number};
use crate::habit::Habit;
use crate::note::Note;
use crate::trial::Format;

/// The faults of `output`, in which these answers were read.
pub(super) fn faults(output: &str, answers: &[Printed<'_>], wanted: Format) -> Vec<Note> {
    let mut lines: Vec<_> = answers.iter().map(|printed| printed.line).collect();
    // One line can hold several answers, and two lines can read alike.
    lines.dedup_by(|line, before| std::ptr::eq(*line, *before));
    let is_one_row = lines.len() < answers.len();
    let mut notes: Vec<_> = is_one_row.then_some(Note::AnswersOnOneLine).into_iter().collect();

    for (case, printed) in (1..).zip(answers) {
        notes.extend(match (wanted, printed.label) {
            (Format::Baekjoon, Some(_)) => Some(Habit::CaseLabel.into()),
            (Format::Swea, None) => Some(Habit::NoCaseLabel.into()),
            (Format::Swea, Some(_)) if !has_exact_label(printed.line, case) => {
                Some(Note::LabelForm(printed.line.chars().take(40).collect()))
            }
            _ => None,
        });
        let word = printed.line.rsplit(char::is_whitespace).next().unwrap_or_default();
        // Judges compare text, so `+33` and `033` are not 33.
        if !is_one_row && number(word).is_some_and(|read| read.to_string() != word) {
            notes.push(Habit::NumberForm.into());
        }
    }
    let has_more_lines =
        output.lines().filter(|line| !line.trim().is_empty()).count() > lines.len();
    let has_more_words = |printed: &Printed<'_>| {
        !is_one_row && printed.label.is_none() && number(printed.line).is_none()
    };
    if !answers.is_empty() && (has_more_lines || answers.iter().any(has_more_words)) {
        notes.push(Habit::ExtraOutput.into());
    }
    notes
}

fn has_exact_label(line: &str, case: u32) -> bool {
    let label = format!("#{case}");
    let is_label = |part: &str| {
        let words: Vec<_> = part.split_whitespace().collect();
        matches!(words[..], [own, answer] if own == &label[1..] && number(answer).is_some())
            && !part.starts_with(char::is_whitespace)
    };
    line.strip_prefix('#').is_some_and(|rest| rest.split('#').any(is_label))
}

#[cfg(test)]
mod tests {
    use super::super::output::{answer, answers};
    use super::*;

    fn ids(notes: &[Note]) -> String {
        let mut ids: Vec<_> = notes.iter().map(Note::id).collect();
        ids.dedup();
        ids.join(" ")
    }

    #[test]
    fn each_fault_of_one_answer_is_named() {
        for (wanted, output, expected) in [
            (Format::Baekjoon, "\r\n 33 \r\n\r\n", ""),
            (Format::Baekjoon, "-1", ""),
            (Format::Baekjoon, "debug 7\n33\n", "extra-output"),
            (Format::Baekjoon, "ans=33", "extra-output"),
            (Format::Baekjoon, "1: 33\n", "case-label"),
            (Format::Baekjoon, "1 2\n#1 33\n", "case-label extra-output"),
            (Format::Baekjoon, "033", "number-form"),
            (Format::Swea, "#1  33 \n", ""),
            (Format::Swea, "33", "no-case-label"),
            (Format::Swea, "# 1 33", "label-form"),
            (Format::Swea, "#1: 33", "label-form"),
            (Format::Swea, "#0 33", "label-form"),
            (Format::Swea, "#1 33.0", "number-form"),
        ] {
            let printed = answer(output).unwrap().printed;
            assert_eq!(ids(&faults(output, &[printed], wanted)), expected, "{output:?}");
        }
    }

    #[test]
    fn each_fault_of_several_answers_is_named() {
        for (output, expected) in [
            ("#1 33\n#2 33\n", ""),
            ("#1 33 #2 43", "answers-on-one-line"),
            ("#1 33\n#1 43\n", "label-form"),
            ("33\n33\n", "no-case-label"),
            ("#1 33\nok\n#2 43\n", "extra-output"),
        ] {
            assert_eq!(ids(&faults(output, &answers(output, 2), Format::Swea)), expected);
        }
    }
}
