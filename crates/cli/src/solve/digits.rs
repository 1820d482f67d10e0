//! Answers as lines of text. `format!` would take nearly as long as solving a shark case.

use tutor::{Answer, Puzzle};

/// The line of each number below 1,000, as all right answers are, and its length.
static LINES: [([u8; 4], u8); 1000] = {
    const fn digit(number: usize) -> u8 {
        b'0' + (number % 10) as u8
    }
    let mut lines = [([0; 4], 0); 1000];
    let mut n = 0;
    while n < 1000 {
        lines[n] = match n {
            0..10 => ([digit(n), b'\n', 0, 0], 2),
            10..100 => ([digit(n / 10), digit(n), b'\n', 0], 3),
            _ => ([digit(n / 100), digit(n / 10), digit(n), b'\n'], 4),
        };
        n += 1;
    }
    lines
};

/// The right answers to `cases`, one a line.
pub(super) fn answer_lines<P: Puzzle>(cases: &[P::Case]) -> String {
    let (mut text, mut end) = (vec![0; 4 * cases.len()], 0);
    for Answer(answer) in P::answers(cases) {
        // Copying all four bytes spares a branch on the length, which is unpredictable.
        let (line, length) = LINES[answer.unsigned_abs() as usize];
        text[end..end + 4].copy_from_slice(&line);
        end += usize::from(length);
    }
    text.truncate(end);
    String::from_utf8(text).expect("digits are ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_what_format_writes() {
        for (number, (line, length)) in LINES.iter().enumerate() {
            assert_eq!(&line[..usize::from(*length)], format!("{number}\n").as_bytes());
        }
    }
}
