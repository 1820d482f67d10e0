//! Finds the answer in a program's output, whatever surrounds it.
//!
//! A number counts only in a place where answers are put, so a board that happens to hold it does
//! not. Once some of those places have proved right more often, the others are no longer believed.

use crate::facts::Answer;
use crate::habit::Habit;
use crate::trial::Format;

/// How far a place may trail the best and still be believed, as a hit or two can be chance.
const LEEWAY: u64 = 2;
const ANSWER_WORDS: [&str; 7] = ["#1", "ans", "result", "output", "답", "결과", "최댓값"];

/// Where an answer may stand, the likeliest first.
const PLACES: [fn(&str) -> Option<Answer>; 5] = [
    |output| output.lines().rev().find_map(lone_number),
    |output| output.lines().rev().find(|line| names_answer(line)).and_then(last_number),
    |output| output.lines().rev().find_map(last_number),
    |output| output.lines().find_map(lone_number),
    |output| numbers(output).next(),
];

/// Learns where one program puts its answer.
#[derive(Default)]
pub(super) struct AnswerFinder {
    hits: [u64; PLACES.len()],
}

impl AnswerFinder {
    /// The answer that `output` gives to one case.
    pub(super) fn find(&mut self, output: &str, expected: Answer) -> Option<Answer> {
        let found = PLACES.map(|place| place(output));
        let places = || found.into_iter().zip(self.hits).filter(|(answer, _)| answer.is_some());
        let (likeliest, most_hits) = places().rev().max_by_key(|&(_, hits)| hits)?;
        let is_right =
            places().any(|(answer, hits)| answer == Some(expected) && hits + LEEWAY >= most_hits);
        for (hits, answer) in self.hits.iter_mut().zip(found) {
            *hits += u64::from(answer == Some(expected));
        }
        if is_right { Some(expected) } else { likeliest }
    }
}

/// The answers to several cases: the lines like `#2 33`, or else the numbers that stand alone.
pub(super) fn answers(output: &str) -> Vec<Answer> {
    let labelled: Vec<_> = output.lines().filter_map(labelled).map(|(_, answer)| answer).collect();
    if labelled.is_empty() { output.lines().filter_map(lone_number).collect() } else { labelled }
}

/// Whether a line of `output` is like `#2 33`, for this number of a case.
pub(super) fn has_label(output: &str, case: i64) -> bool {
    output.lines().filter_map(labelled).any(|(number, _)| number == case)
}

/// What keeps `output`, which gives `answer`, from the form that the judge wants.
pub(super) fn faults_of_form(output: &str, answer: Answer, wanted: Format) -> Vec<Habit> {
    let (words, label): (Vec<_>, _) = (output.split_whitespace().collect(), has_label(output, 1));
    let mut notes = match (wanted, label) {
        (Format::Baekjoon, true) => vec![Habit::CaseLabel],
        (Format::Swea, false) => vec![Habit::NoCaseLabel],
        _ => Vec::new(),
    };
    match if label { words.strip_prefix(&["#1"]).unwrap_or(&[]) } else { &words } {
        // Judges compare text, so `+33` and `033` are not 33.
        [word] if *word == answer.to_string() => {}
        [word] if number(word).is_some() => notes.push(Habit::NumberForm),
        _ => notes.push(Habit::ExtraOutput),
    }
    notes
}

fn labelled(line: &str) -> Option<(i64, Answer)> {
    let (label, rest) = line.trim().strip_prefix('#')?.split_once([' ', '\t', ':'])?;
    Some((label.parse().ok()?, lone_number(rest.trim_start_matches([' ', ':']))?))
}

fn names_answer(line: &str) -> bool {
    let line = line.to_lowercase();
    ANSWER_WORDS.iter().any(|word| line.contains(word))
}

fn lone_number(line: &str) -> Option<Answer> {
    number(line.trim())
}

fn last_number(line: &str) -> Option<Answer> {
    numbers(line).next_back()
}

fn numbers(text: &str) -> impl DoubleEndedIterator<Item = Answer> {
    text.split(|c: char| !c.is_ascii_digit() && !"-.".contains(c)).filter_map(number)
}

/// A whole number, also with `.0` or a full stop after it. A time such as `0.012` is none.
fn number(word: &str) -> Option<Answer> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.parse().ok().filter(|_| fraction.chars().all(|digit| digit == '0')).map(Answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_found_in_any_form_and_the_form_is_named() {
        for (output, answer, notes) in [
            ("\r\n 33 \r\n\r\n", 33, ""),
            ("debug 7\n33\n", 33, "extra-output"),
            ("33\n0 1 2 3\ntime 0.012\n", 33, "extra-output"),
            ("33 0 1 2 3", 33, "extra-output"),
            ("7\nans=33\n5\n", 33, "extra-output"),
            ("#1 33\n", 33, "case-label"),
            ("1 2\n#1 33\n", 33, "case-label extra-output"),
            ("33.0", 33, "number-form"),
            ("1 2 3\n4 33 6\n7 8 9\n34\n", 34, "extra-output"),
            ("-1", -1, ""),
        ] {
            let found = AnswerFinder::default().find(output, Answer(33));
            assert_eq!(found, Some(Answer(answer)), "{output:?}");
            let faults = faults_of_form(output, Answer(answer), Format::Baekjoon);
            assert_eq!(faults.iter().map(Habit::id).collect::<Vec<_>>().join(" "), notes);
        }
        assert_eq!(AnswerFinder::default().find("done\n", Answer(33)), None);
    }

    #[test]
    fn a_board_that_begins_with_the_answer_is_not_believed_for_long() {
        let mut finder = AnswerFinder::default();
        for answer in [33, 43, 76] {
            finder.find(&format!("7 2 15 9\n{answer}\n"), Answer(answer));
        }
        assert_eq!(finder.find("7 2 15 9\n14\n", Answer(7)), Some(Answer(14)));
    }
}
