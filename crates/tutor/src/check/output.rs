//! Reads the answers in a program's output, whatever surrounds them.
//!
//! Nothing here knows the right answer, or a debug line that holds it would pass for the answer.

use crate::facts::Answer;

const ANSWER_WORDS: [&str; 6] = ["ans", "result", "output", "답", "결과", "최댓값"];

/// An answer, as it was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Printed<'a> {
    pub(super) answer: Answer,
    /// The line that holds it, trimmed.
    pub(super) line: &'a str,
    /// The number of the case, if a label such as `#1` stands before it.
    pub(super) label: Option<u32>,
}

/// The answer to one case.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading<'a> {
    pub(super) printed: Printed<'a>,
    /// Whether a person could as well take another number for it.
    pub(super) is_ambiguous: bool,
}

/// The last line that is a number, a labelled one, or one called the answer. Failing that, the
/// last with one number among words; failing that, the last number.
pub(super) fn answer(output: &str) -> Option<Reading<'_>> {
    // A numbered list of debug lines has many labels, and an answer has one.
    let only_label = lines(output).flat_map(labelled).nth(1).is_none();
    let marked = |line| {
        let label = labelled(line).pop().filter(|_| only_label);
        label.or_else(|| lone(line)).or_else(|| last_in(line).filter(|_| names_answer(line)))
    };
    let single = |line| last_in(line).filter(|_| numbers(line).nth(1).is_none());
    let last = last_of(output, marked).or_else(|| last_of(output, single));
    let Some(Reading { printed, is_ambiguous }) = last else {
        let printed = lines(output).rev().find_map(last_in)?;
        return Some(Reading { printed, is_ambiguous: numbers(output).next()? != printed.answer });
    };
    let is_plain_ending = lines(output).next_back().and_then(lone) == Some(printed)
        && lines(output).filter_map(lone).nth(1).is_none();
    Some(Reading { printed, is_ambiguous: is_ambiguous && !is_plain_ending })
}

/// The answers to several cases: those with labels, or else the lines of one number, or else all
/// the numbers of an only line.
pub(super) fn answers(output: &str, cases: usize) -> Vec<Printed<'_>> {
    let labelled: Vec<_> = lines(output).flat_map(labelled).collect();
    let alone: Vec<_> = lines(output).filter_map(lone).collect();
    let only_line = lines(output).next().filter(|_| lines(output).nth(1).is_none());
    let in_a_row =
        only_line.into_iter().flat_map(|line| numbers(line).map(move |it| bare(it, line)));
    let hashed = labelled.iter().filter(|printed| printed.line.contains('#')).copied().collect();
    let readings = [hashed, labelled, alone, in_a_row.collect::<Vec<_>>()];
    let fitting = readings.iter().find(|reading| reading.len() == cases);
    fitting.or(readings.iter().find(|reading| !reading.is_empty())).cloned().unwrap_or_default()
}

/// Whether an answer in `output` has the label of this case.
pub(super) fn has_label(output: &str, case: u32) -> bool {
    lines(output).flat_map(labelled).any(|printed| printed.label == Some(case))
}

fn lines(output: &str) -> impl DoubleEndedIterator<Item = &str> {
    output.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn last_of<'a>(
    output: &'a str,
    read: impl Fn(&'a str) -> Option<Printed<'a>>,
) -> Option<Reading<'a>> {
    let mut found = lines(output).rev().filter_map(read);
    let printed = found.next()?;
    Some(Reading { printed, is_ambiguous: found.any(|other| other.answer != printed.answer) })
}

/// The answers of a line like `#1 33`, `# 1: 33`, `1) 33`, `Case #1: 33` or `#1 33 #2 43`.
fn labelled(line: &str) -> Vec<Printed<'_>> {
    let title = line.get(..4).filter(|word| word.eq_ignore_ascii_case("case"));
    let text = line[title.map_or(0, str::len)..].trim_start();
    let is_hashed = text.starts_with('#');
    let read = |part: &str| {
        let part = part.trim();
        let digits = part.find(|c: char| !c.is_ascii_digit());
        // `#133` lacks its space. A run has fewer than ten cases.
        let (label, rest) = part.split_at_checked(digits.or(is_hashed.then_some(1))?)?;
        let marked = rest.trim_start().strip_prefix([':', ')', '=']).or(rest.strip_prefix(". "));
        let answer = number(marked.or(is_hashed.then_some(rest))?.trim())?;
        Some(Printed { answer, line, label: Some(label.parse().ok()?) })
    };
    text.split('#').skip(is_hashed.into()).map(read).collect::<Option<_>>().unwrap_or_default()
}

fn names_answer(line: &str) -> bool {
    let line = line.to_lowercase();
    ANSWER_WORDS.iter().any(|word| line.contains(word))
}

fn bare(answer: Answer, line: &str) -> Printed<'_> {
    Printed { answer, line, label: None }
}

fn lone(line: &str) -> Option<Printed<'_>> {
    Some(bare(number(line)?, line))
}

fn last_in(line: &str) -> Option<Printed<'_>> {
    Some(bare(numbers(line).next_back()?, line))
}

fn numbers(text: &str) -> impl DoubleEndedIterator<Item = Answer> {
    text.split(|c: char| !c.is_ascii_digit() && !"-.".contains(c)).filter_map(number)
}

/// A whole number, also with `.0` or a full stop after it. A time such as `0.012` is none.
pub(super) fn number(word: &str) -> Option<Answer> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.parse().ok().filter(|_| fraction.chars().all(|digit| digit == '0')).map(Answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_answer_is_read_in_any_form() {
        for (output, is_ambiguous) in [
            ("\r\n 33 \r\n\r\n", false),
            ("debug 7\n33\n", false),
            ("ans: 32\n33\n", false),
            ("[[7, 2], [15, 9]]\n33\n", false),
            ("33\n0 1 2 3\ntime 0.012\n", false),
            ("33\ntook 5 ms\n", false),
            ("1: 7\n2: 9\n33\n1: 7\n", false),
            ("1 2 3 4\nbest is 33\n", false),
            ("1 2\n# 1 33\n", false),
            ("#133", false),
            ("33.0", false),
            ("7\n19\n33\n", true),
            ("7\nans=33\n", true),
            ("0 1 2 3 33", true),
        ] {
            let reading = answer(output).unwrap();
            let found = (reading.printed.answer, reading.is_ambiguous);
            assert_eq!(found, (Answer(33), is_ambiguous), "{output:?}");
        }
        assert!(answer("done\n").is_none());
    }

    #[test]
    fn several_answers_are_read_in_any_form() {
        for output in [
            "#1 33\n#2 43\n",
            "# 1 33\n# 2 43",
            "#1: 33\n#2: 43",
            "1: 33\n2: 43",
            "Case #1: 33\nCase #2: 43",
            "#1 33#2 43",
            "33 43 ",
            "1 2 3\n33\n1 2 3\n43",
            "1: 7\n#1 33\n1: 9\n#2 43\n",
        ] {
            let found: Vec<_> = answers(output, 2).iter().map(|it| it.answer.0).collect();
            assert_eq!(found, [33, 43], "{output:?}");
        }
    }
}
