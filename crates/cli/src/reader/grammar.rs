//! Sorts a line into one of a few kinds, or refuses it.

use super::bad_input::{Fault, Span};
use super::words::{self, could_hide_data, has_answer_mark, is_comment, is_digit, mentions_answer};
use crate::puzzle::Form;

pub(super) struct Number {
    /// 255 stands for anything higher.
    pub(super) value: u8,
    pub(super) span: Span,
}

pub(super) enum Kind {
    /// A blank line or a comment.
    Ignored,
    /// A code fence or a ruled line.
    Divider,
    Label,
    /// With how many answers may follow: none after `답 33`, one after `예제 출력 1`.
    Answer {
        announced: u64,
    },
    /// With the marked answer that follows them, if one does.
    Numbers {
        numbers: Vec<Number>,
        answer: Option<Span>,
    },
}

pub(super) fn classify(line: &Span, form: &Form) -> Result<Kind, Fault> {
    let (numbers, rest) = leading_numbers(line);
    let (count, text) = (numbers.len(), line.text());
    let Some(rest) = rest else {
        return Ok(match count {
            0 if words::is_divider(text) => Kind::Divider,
            0 => Kind::Ignored,
            _ => Kind::Numbers { numbers, answer: None },
        });
    };

    let skippable = !could_hide_data(rest.text());
    if count > 0 && skippable && is_comment(rest.text()) {
        return Ok(Kind::Numbers { numbers, answer: None });
    }
    if count > 0 && skippable && is_marked_answer(rest.text()) {
        return Ok(Kind::Numbers { numbers, answer: Some(rest) });
    }
    if count == 0
        && let Some(data) = named_data(line)
    {
        return classify(&data, form);
    }
    let kind = heading(text.trim(), rest.text()).filter(|_| count < 2 && !could_hide_data(text));
    kind.ok_or_else(|| refusal(&rest, count, form))
}

/// The numbers that a line begins with, and the text after them.
fn leading_numbers(line: &Span) -> (Vec<Number>, Option<Span>) {
    let mut numbers = Vec::new();
    for word in words::spans(line) {
        let tail = word.text().trim_start_matches(is_digit);
        let digits = &word.text()[..word.text().len() - tail.len()];
        // A mark may touch the last number, as in `2->190`.
        let is_number =
            tail.is_empty() || !digits.is_empty() && (is_comment(tail) || has_answer_mark(tail));
        match words::value(digits).filter(|_| is_number) {
            Some(value) => numbers.push(Number { value, span: line.part(digits) }),
            None => return (numbers, Some(line.rest_from(word.text()))),
        }
        if !tail.is_empty() {
            return (numbers, Some(line.rest_from(tail)));
        }
    }
    (numbers, None)
}

fn is_marked_answer(text: &str) -> bool {
    let before_number = text.split(is_digit).next().unwrap_or_default();
    let is_marked =
        has_answer_mark(text) || before_number.trim() == "=" || mentions_answer(before_number);
    is_marked && text.contains(is_digit)
}

/// The kind of a line that holds no data. `rest` is the line from its first word that is no number.
fn heading(text: &str, rest: &str) -> Option<Kind> {
    if has_answer_mark(rest) || mentions_answer(text) {
        Some(Kind::Answer { announced: answers_announced(text) })
    } else if is_comment(rest) {
        Some(Kind::Ignored)
    } else if words::is_divider(text) {
        Some(Kind::Divider)
    } else {
        words::has_real_word(text).then_some(Kind::Label)
    }
}

fn answers_announced(heading: &str) -> u64 {
    // In `Output 1` the number counts the samples; in `Output: 1` it is the answer.
    let (name, value) = match heading.rsplit_once([':', '=']) {
        _ if !words::mentions_output(heading) => ("", heading),
        parts => parts.unwrap_or((heading, "")),
    };
    match (name.contains(is_digit), value.contains(is_digit)) {
        (_, true) => 0,
        (true, false) => 1,
        (false, false) => u64::MAX,
    }
}

/// The data after a name, as in `입력: 1 2 …` or `int[] dice = new int[] {1, …`.
fn named_data(line: &Span) -> Option<Span> {
    let (name, value) = line.text().split_once([':', '=', '：'])?;
    let digits = name.chars().filter(|&c| is_digit(c)).count();
    if is_comment(name.trim_start()) || mentions_answer(name) || digits > 6 {
        return None;
    }
    // Whatever is returned has no name of its own, so `classify` goes only one level deeper.
    let opening = value.split(is_digit).next().unwrap_or_default();
    let is_array = if line.text()[name.len()..].starts_with('=') {
        value.trim().is_empty() || opening.trim_end().ends_with(['[', '{', '('])
    } else {
        opening.trim_start().starts_with(['[', '{']) && words::split(opening).next().is_none()
    };
    if is_array && name.contains(char::is_alphabetic) {
        return Some(line.part(&value[opening.len()..])).filter(|data| begins_with(data, 0));
    }
    // `Test: 1` is a label.
    Some(line.part(value)).filter(|data| words::has_real_word(name) && begins_with(data, 2))
}

/// Whether `text` begins with at least `count` numbers, and not with a word.
fn begins_with(text: &Span, count: usize) -> bool {
    let (numbers, rest) = leading_numbers(text);
    numbers.len() >= count.max(rest.is_some().into())
}

/// Names what is wrong with the first word of `rest`, which follows `index` numbers on its line.
fn refusal(rest: &Span, index: usize, form: &Form) -> Fault {
    let span = words::spans(rest).next().unwrap_or_else(|| rest.clone());
    let (word, quoted) = (span.text(), span.quoted());
    let unsigned = word.trim_start_matches(['-', '+', '−', '－', '＋']);
    let numeric =
        unsigned.contains(is_digit) && unsigned.chars().all(|c| is_digit(c) || ".．".contains(c));
    let field = form.field(index);
    let (message, help) = if is_comment(word) {
        let help = "remove the comment mark to use the numbers, or remove the numbers";
        ("this comment holds what could be part of a case".to_owned(), help.to_owned())
    } else if numeric && unsigned.chars().all(is_digit) {
        let range = format!("{} are 1 to {}, with no sign", field.plural, field.highest);
        (format!("{quoted} is no {}: {range}", field.name), format!("expected {}", form.expected))
    } else if numeric {
        (format!("{quoted} is no whole number"), format!("expected {}", form.expected))
    } else if words::has_real_word(word) {
        let help = "a label needs a line of its own, with two small numbers at most";
        (format!("{quoted} is no number"), format!("expected {}; {help}", form.expected))
    } else {
        (format!("{quoted} is no number"), format!("expected {}", form.expected))
    };
    Fault::new(message, [span]).help(help)
}
