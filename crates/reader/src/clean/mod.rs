//! The fast path: valid cases in the judge's exact layout, with LF or CRLF.
//!
//! It decides nothing. Whatever it declines goes through the full reader, errors included.
//!
//! A [`scan`](mod@scan) lists the numbers of the text, and cases are then cut from that list.

mod pack;
mod scan;

use std::array;

use self::scan::{ENDS_LINE, scan};
use crate::form::Form;

/// How many numbers are listed at a time: few enough to stay in the cache.
const ROOM: usize = 2048;
const MOST_NUMBERS: usize = 32;

/// Moves cases from the front of `bytes` until there are `most`, and says how many bytes they took.
#[inline]
pub(crate) fn take<Case>(
    form: impl Fn() -> &'static Form,
    case: impl Fn(&[u8]) -> Option<Case>,
    bytes: &[u8],
    cases: &mut Vec<Case>,
    most: usize,
) -> usize {
    let &Form { numbers, per_line, .. } = form();
    let lines = numbers / per_line;
    let marks: [_; MOST_NUMBERS] =
        array::from_fn(|index| if (index + 1) % per_line == 0 { ENDS_LINE } else { 0 });
    let (mut taken, mut list) = (0, [0; ROOM]);
    while cases.len() < most {
        let (rest, before) = (&bytes[taken..], cases.len());
        let clean = scan(rest, &mut list);
        let wanted = (clean.lines / lines).min(most - before);
        for listed in list[..clean.numbers].chunks_exact(numbers).take(wanted) {
            // A line that ends in the wrong place leaves a number out of range, so it is no case.
            let mut values = marks;
            values.iter_mut().zip(listed).for_each(|(value, number)| *value ^= number);
            let Some(case) = case(&values[..numbers]) else { break };
            cases.push(case);
        }

        let lines_left = clean.lines - (cases.len() - before) * lines;
        let mut line_ends = (0..clean.bytes).rev().filter(|&at| rest[at] == b'\n');
        let Some(end) = line_ends.nth(lines_left) else { break };
        taken += end + 1;
    }
    taken
}
