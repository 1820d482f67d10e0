//! The words of a line, and what they look like.

use std::collections::HashSet;

const COMMENT_MARKS: [&str; 4] = ["//", "#", "/*", "*/"];
const ANSWER_MARKS: [&str; 6] = ["->", "-->", "=>", "==>", "→", "⇒"];
const OUTPUT_WORDS: [&str; 4] = ["output", "outputs", "out", "출력"];
const ANSWER_WORDS: [&str; 7] = ["answer", "answers", "ans", "expected", "result", "답", "결과"];
const CASE_WORDS: [&str; 11] = [
    "case",
    "test",
    "tc",
    "sample",
    "example",
    "input",
    "예제",
    "입력",
    "테스트",
    "케이스",
    "반례",
];
/// No number of either puzzle is higher.
const HIGHEST_INPUT: u8 = 16;

/// U+FFFD is among them, as that is what is left of a lone Windows-1252 space or quote.
fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || !c.is_ascii_alphanumeric()
            && ",;[]{}()|\"'`，；［］｛｝（）“”‘’\u{200B}\u{200C}\u{200D}\u{2060}\u{FFFD}"
                .contains(c)
}

fn digit(c: char) -> Option<u8> {
    match c {
        '0'..='9' => Some(c as u8 - b'0'),
        '０'..='９' => Some((u32::from(c) - u32::from('０')) as u8),
        _ => None,
    }
}

pub(crate) fn is_digit(c: char) -> bool {
    digit(c).is_some()
}

/// The value of a word of digits; 255 stands for anything higher.
pub(crate) fn value(word: &str) -> Option<u8> {
    word.chars().try_fold(0_u8, |value, c| Some(value.saturating_mul(10).saturating_add(digit(c)?)))
}

/// A lone `/` only parts rows, so it is no word.
pub(crate) fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !matches!(*word, "" | "/"))
}

pub(crate) fn is_comment(text: &str) -> bool {
    COMMENT_MARKS.iter().any(|mark| text.starts_with(mark))
}

pub(crate) fn has_answer_mark(text: &str) -> bool {
    ANSWER_MARKS.iter().any(|mark| text.starts_with(mark))
}

pub(crate) fn mentions_output(text: &str) -> bool {
    mentions(text, &OUTPUT_WORDS)
}

pub(crate) fn mentions_answer(text: &str) -> bool {
    mentions(text, &ANSWER_WORDS) || mentions_output(text)
}

/// Korean words are found inside longer ones too: 정답, 출력값.
fn mentions(text: &str, keywords: &[&str]) -> bool {
    text.split(is_no_letter).any(|word| {
        keywords
            .iter()
            .any(|key| word.eq_ignore_ascii_case(key) || !key.is_ascii() && word.contains(key))
    })
}

/// Whether a slip of the finger could not have made this: two letters in a row that are not both
/// look-alikes of digits, or one Hangul or Chinese syllable.
pub(crate) fn has_real_word(text: &str) -> bool {
    let is_syllable = |c| matches!(c, '가'..='힣' | '一'..='鿿');
    let looks_like_digit = |c| "lIOo".contains(c) || matches!(c, 'ㄱ'..='ㅣ');
    let is_real = |word: &str| word.chars().count() >= 2 && !word.chars().all(looks_like_digit);
    text.contains(is_syllable) || text.contains("??") || text.split(is_no_letter).any(is_real)
}

fn is_no_letter(c: char) -> bool {
    !c.is_alphabetic()
}

/// A label whose letters a pipe or an editor has lost, as in `?? ?? 1`.
pub(crate) fn is_lost(text: &str) -> bool {
    text.starts_with('?') || text.starts_with("\u{FFFD}\u{FFFD}")
}

/// A comment that is the title of a case: `## B` or `// test 2`.
pub(crate) fn is_heading(comment: &str) -> bool {
    comment.starts_with("##") || mentions(comment, &CASE_WORDS)
}

/// A comment such as `#2`, which may count cases or rows.
pub(crate) fn is_counter(comment: &str) -> bool {
    comment.starts_with('#') && comment.contains(is_digit) && !has_real_word(comment)
}

/// Four or more different names of columns, or in Markdown more columns by number than a row has
/// different values.
pub(crate) fn is_table_header(text: &str) -> bool {
    let counts_up = || split(text).zip(1..=u8::MAX).all(|(word, count)| value(word) == Some(count));
    if !text.contains(char::is_alphabetic) {
        return text.starts_with('|') && split(text).count() > 8 && counts_up();
    }
    let walls = [',', ';', '|', '\t'];
    let cells = text.split(if text.contains(walls) { &walls[..] } else { &[' '] }).map(str::trim);
    let is_name = |cell: &str| {
        let numbers = split(cell).filter_map(value).count();
        cell.contains(char::is_alphabetic) && !cell.contains([':', '=']) && numbers <= 1
    };
    let mut names = HashSet::new();
    let mut cells = cells.filter(|cell| !matches!(*cell, "" | "#"));
    cells.all(|cell| is_name(cell) && !could_hide_data(cell) && names.insert(cell))
        && names.len() >= 4
}

/// The line under a Markdown table's header.
pub(crate) fn is_table_rule(text: &str) -> bool {
    text.contains('|') && text.contains('-') && text.chars().all(|c| "|-: \t".contains(c))
}

/// A code fence, or a ruled line such as `-----` or `=== 2 ===`.
pub(crate) fn is_divider(text: &str) -> bool {
    let is_rule =
        |word: &str| word.chars().count() >= 3 && word.chars().all(|c| "-=*_~:+─━".contains(c));
    let text = text.trim_start();
    text.starts_with("```") || text.starts_with("~~~") || split(text).any(is_rule)
}

/// Whether skipping this text could lose part of a case. A title may still hold a number or two,
/// a problem's number or a date.
pub(crate) fn could_hide_data(text: &str) -> bool {
    let small = split(text).filter_map(value).filter(|&value| value <= HIGHEST_INPUT);
    let runs = || text.split(|c| !is_digit(c)).filter(|run| !run.is_empty());
    small.count() > 2 || runs().count() > 6 || runs().any(|run| run.chars().count() >= 9)
}
