//! Every line is a lead-in, numbers and a remark, any of which may be missing.
//!
//! A lead-in is quote marks, a list's mark and a name. A remark is skipped only if it cannot hide
//! data, and it ends the case unless it is a plain comment.

use crate::error::{BadInput, Break, Cause};
use crate::place::Place;
use crate::words::{self, could_hide_data, has_answer_mark, is_comment, is_digit, mentions_answer};

const BULLETS: [char; 13] = ['-', '*', '+', '–', '•', '·', 'ㆍ', '◦', '●', '○', '▪', '■', '▶'];

pub(crate) struct Line {
    /// How many `>` it begins with.
    pub(crate) quotes: usize,
    /// What sets it off from the line before, if anything does.
    pub(crate) item: Option<Break>,
    pub(crate) numbers: Vec<Number>,
    pub(crate) remark: Option<Remark>,
}

pub(crate) struct Number {
    /// 255 stands for anything higher.
    pub(crate) value: u8,
    pub(crate) place: Place,
}

pub(crate) struct Remark {
    pub(crate) place: Place,
    pub(crate) kind: Break,
    /// How many answers may follow: none after `답 33`, one after `예제 출력 1`.
    pub(crate) announces: Option<usize>,
}

pub(crate) fn parse(line: &Place, between_cases: bool) -> Result<Line, BadInput> {
    let unquoted = line.text().trim_start_matches(|c| c == '>' || char::is_whitespace(c));
    let quotes = line.text()[..line.text().len() - unquoted.len()].matches('>').count();
    let listed = after_list_mark(unquoted, between_cases);
    let text = line.part(listed.unwrap_or(unquoted));
    let named = after_name(&text);
    let item = named.as_ref().map(|_| Break::Label).or(listed.map(|_| Break::Item));
    let text = named.unwrap_or(text);
    let mut line = Line { quotes, item, numbers: Vec::new(), remark: None };
    if words::is_table_rule(text.text()) {
        return Ok(Line { item: Some(Break::Divider), ..line });
    }

    let (numbers, rest) = leading_numbers(&text);
    let after = rest.as_ref().map_or("", Place::text);
    let is_safe = !could_hide_data(after);
    if let Some((kind, announces)) = title(text.text(), after, numbers.len()) {
        line.remark = Some(Remark { place: text, kind, announces });
    } else if rest.is_none() || is_safe && is_comment(after) {
        line.item = line.item.or(words::is_counter(text.text()).then_some(Break::Heading));
        line.numbers = numbers;
    } else if is_safe && !numbers.is_empty() && is_marked_answer(after) {
        line.numbers = numbers;
        line.remark = rest.map(|place| Remark { place, kind: Break::Answer, announces: Some(0) });
    } else {
        return Err(refusal(&rest.unwrap_or(text), numbers.len()));
    }
    Ok(line)
}

/// What follows a bullet, or a list's number: `1.`, `1)`, `1:`, `(1)`, `[1]` or `①`.
fn after_list_mark(text: &str, between_cases: bool) -> Option<&str> {
    let is_spaced = |rest: &&str| rest.chars().next().is_none_or(char::is_whitespace);
    let bullet = text.strip_prefix(BULLETS).filter(is_spaced);
    if let Some(rest) = bullet.or_else(|| text.strip_prefix(|c| ('①'..='⑳').contains(&c))) {
        return Some(rest);
    }
    let (opening, closing) = match text.chars().next()? {
        '(' => ("(", &[')'][..]),
        '[' => ("[", &[']'][..]),
        _ => ("", &[')', '.', ':'][..]),
    };
    let strip = |text| -> Option<&str> {
        let digits = str::strip_prefix(text, opening)?.strip_prefix(is_digit)?;
        let mark = digits.trim_start_matches(is_digit);
        let touches = |rest: &&str| !mark.starts_with(['.', ':']) && rest.starts_with(is_digit);
        mark.strip_prefix(closing).filter(|rest| is_spaced(rest) || touches(rest))
    };
    let rest = strip(text)?.trim_start();
    // `(1) (2) (3)` is data. So is a last `2)`, or a `(1)` that has its line to itself.
    let has_data = words::split(rest).next().is_some_and(|word| word.starts_with(is_digit));
    let is_mark = has_data || between_cases && (opening.is_empty() || words::has_real_word(rest));
    (is_mark && !is_comment(rest) && strip(rest).is_none()).then_some(rest)
}

/// What follows a name, as in `입력: 1 2 …` or `int[] dice = new int[] {1, …`.
fn after_name(line: &Place) -> Option<Place> {
    let (name, value) = line.text().split_once([':', '=', '：'])?;
    let digits = name.chars().filter(|&c| is_digit(c)).count();
    let is_remark = is_comment(name.trim_start()) || mentions_answer(name);
    if is_remark || digits > 6 || !leading_numbers(line).0.is_empty() {
        return None;
    }
    let opening = value.split(is_digit).next().unwrap_or_default();
    let is_array = if line.text()[name.len()..].starts_with('=') {
        value.trim().is_empty() || opening.trim_end().ends_with(['[', '{', '('])
    } else {
        opening.trim_start().starts_with(['[', '{']) && words::split(opening).next().is_none()
    };
    // `Test: 1` is a label.
    let (data, fewest) = if is_array && name.contains(char::is_alphabetic) {
        (line.part(&value[opening.len()..]), 0)
    } else {
        words::has_real_word(name).then(|| (line.part(value), 2))?
    };
    let (numbers, rest) = leading_numbers(&data);
    (numbers.len() >= fewest.max(rest.is_some().into())).then_some(data)
}

/// The numbers that a line begins with, and the text after them.
fn leading_numbers(line: &Place) -> (Vec<Number>, Option<Place>) {
    let mut numbers = Vec::new();
    for word in words::split(line.text()) {
        let tail = word.trim_start_matches(is_digit);
        let digits = &word[..word.len() - tail.len()];
        // A mark may touch the last number, as in `2->190`.
        let is_number = tail.is_empty() || is_comment(tail) || has_answer_mark(tail);
        match words::value(digits).filter(|_| is_number && !digits.is_empty()) {
            Some(value) => numbers.push(Number { value, place: line.part(digits) }),
            None => return (numbers, Some(line.rest_from(word))),
        }
        if !tail.is_empty() {
            return (numbers, Some(line.rest_from(tail)));
        }
    }
    (numbers, None)
}

fn is_marked_answer(text: &str) -> bool {
    let mark = text.split(is_digit).next().unwrap_or_default();
    (has_answer_mark(text) || mark.trim() == "=" || mentions_answer(mark))
        && text.contains(is_digit)
}

/// What a line is, if it is all remark, and the answers that it announces. `rest` is the line after
/// its first `count` numbers.
fn title(text: &str, rest: &str, count: usize) -> Option<(Break, Option<usize>)> {
    if words::is_table_header(text) {
        return Some((Break::Label, None));
    }
    let ends_data = count > 0 && (is_comment(rest) || is_marked_answer(rest));
    if count > 1 || ends_data || could_hide_data(text) {
        None
    } else if words::is_lost(text) {
        Some((Break::Label, Some(1)))
    } else if has_answer_mark(rest) || mentions_answer(text) {
        Some((Break::Answer, Some(answers_announced(text))))
    } else if is_comment(rest) {
        words::is_heading(rest).then_some((Break::Heading, None))
    } else if words::is_divider(text) {
        Some((Break::Divider, None))
    } else {
        words::has_real_word(text).then_some((Break::Label, None))
    }
}

fn answers_announced(title: &str) -> usize {
    // In `Output 1` the number counts the samples; in `Output: 1` it is the answer.
    let (name, value) = match title.rsplit_once([':', '=']) {
        _ if !words::mentions_output(title) => ("", title),
        parts => parts.unwrap_or((title, "")),
    };
    match (name.contains(is_digit), value.contains(is_digit)) {
        (_, true) => 0,
        (true, false) => 1,
        (false, false) => usize::MAX,
    }
}

/// What is wrong with the first word of `rest`, which follows `index` numbers on its line.
fn refusal(rest: &Place, index: usize) -> BadInput {
    let word = words::split(rest.text()).next().unwrap_or(rest.text());
    let unsigned = word.trim_start_matches(['-', '+', '−', '－', '＋']);
    let is_numeric =
        unsigned.contains(is_digit) && unsigned.chars().all(|c| is_digit(c) || ".．".contains(c));
    let cause = match word {
        _ if is_comment(word) => Cause::CommentedData,
        _ if is_numeric && unsigned.chars().all(is_digit) => Cause::Signed { index },
        _ if is_numeric => Cause::Fraction,
        _ if words::has_real_word(word) => Cause::Word,
        _ => Cause::Typo,
    };
    cause.at([rest.part(word)])
}
