//! The words of a line, and what they look like.

use super::bad_input::Span;

const COMMENT_MARKS: [&str; 4] = ["//", "#", "/*", "*/"];
const ANSWER_MARKS: [&str; 6] = ["->", "-->", "=>", "==>", "→", "⇒"];
const OUTPUT_WORDS: [&str; 4] = ["output", "outputs", "out", "출력"];
const ANSWER_WORDS: [&str; 7] = ["answer", "answers", "ans", "expected", "result", "답", "결과"];
/// No number of either puzzle is higher.
const HIGHEST_INPUT: u8 = 16;

fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{200B}'..='\u{200D}' | '\u{2060}')
        || matches!(c, ',' | ';' | '[' | ']' | '{' | '}' | '(' | ')' | '|' | '"' | '\'' | '`')
        || matches!(
            c,
            '，' | '；' | '［' | '］' | '｛' | '｝' | '（' | '）' | '“' | '”' | '‘' | '’'
        )
}

fn digit(c: char) -> Option<u8> {
    match c {
        '0'..='9' => Some(c as u8 - b'0'),
        '０'..='９' => Some((u32::from(c) - u32::from('０')) as u8),
        _ => None,
    }
}

pub(super) fn is_digit(c: char) -> bool {
    digit(c).is_some()
}

/// The value of a word of digits; 255 stands for anything higher.
pub(super) fn value(word: &str) -> Option<u8> {
    word.chars().try_fold(0_u8, |value, c| Some(value.saturating_mul(10).saturating_add(digit(c)?)))
}

/// A lone `/` only parts rows, so it is no word.
pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !matches!(*word, "" | "/"))
}

pub(super) fn spans(text: &Span) -> impl Iterator<Item = Span> {
    split(text.text()).map(|word| text.part(word))
}

pub(super) fn is_comment(text: &str) -> bool {
    COMMENT_MARKS.iter().any(|mark| text.starts_with(mark))
}

pub(super) fn has_answer_mark(text: &str) -> bool {
    ANSWER_MARKS.iter().any(|mark| text.starts_with(mark))
}

pub(super) fn mentions_output(text: &str) -> bool {
    mentions(text, &OUTPUT_WORDS)
}

pub(super) fn mentions_answer(text: &str) -> bool {
    mentions(text, &ANSWER_WORDS) || mentions_output(text)
}

/// Korean words are found inside longer ones too: 정답, 출력값.
fn mentions(text: &str, keywords: &[&str]) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        keywords
            .iter()
            .any(|key| word.eq_ignore_ascii_case(key) || !key.is_ascii() && word.contains(key))
    })
}

/// Whether a slip of the finger could not have made this: two letters in a row that are not both
/// look-alikes of digits, or one Hangul or Chinese syllable.
pub(super) fn has_real_word(text: &str) -> bool {
    let is_syllable = |c| matches!(c, '가'..='힣' | '一'..='鿿');
    let looks_like_digit = |c| "lIOo".contains(c) || matches!(c, 'ㄱ'..='ㅣ');
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        word.contains(is_syllable)
            || word.chars().count() >= 2 && !word.chars().all(looks_like_digit)
    })
}

/// A code fence, or a ruled line such as `-----` or `=== 2 ===`.
pub(super) fn is_divider(text: &str) -> bool {
    let is_rule =
        |word: &str| word.chars().count() >= 3 && word.chars().all(|c| "-=*_~:+─━".contains(c));
    let text = text.trim_start();
    text.starts_with("```") || text.starts_with("~~~") || split(text).any(is_rule)
}

/// Whether skipping this text could lose part of a case. A title may still hold a number or two,
/// a problem's number or a date.
pub(super) fn could_hide_data(text: &str) -> bool {
    let small = split(text).filter_map(value).filter(|&value| value <= HIGHEST_INPUT);
    let runs = || text.split(|c| !is_digit(c)).filter(|run| !run.is_empty());
    small.count() > 2 || runs().count() > 6 || runs().any(|run| run.chars().count() >= 9)
}
