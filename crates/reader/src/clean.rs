//! The fast path: valid cases in the judge's exact layout, with LF or CRLF.
//!
//! It decides nothing. Whatever it declines goes through the full reader, errors included.

use crate::form::Form;

/// More than any case in this layout takes. A power of two, so a mask replaces bounds checks.
const WINDOW: usize = 128;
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
    let (mut taken, mut values) = (0, [0; MOST_NUMBERS]);
    while cases.len() < most
        && let Some(window) = bytes[taken..].first_chunk()
        && let Some(length) = numbers(&form, window, &mut values)
        && let Some(case) = case(&values[..form().numbers])
    {
        cases.push(case);
        taken += length;
    }
    taken
}

/// Reads the numbers of one case, and says how many bytes they took.
#[inline]
fn numbers(
    form: impl Fn() -> &'static Form,
    window: &[u8; WINDOW],
    values: &mut [u8; MOST_NUMBERS],
) -> Option<usize> {
    let byte = |at: usize| window[at % WINDOW];
    let digit = |at| byte(at).wrapping_sub(b'0');
    let (form, mut at, mut clean) = (form(), 0, true);

    // Which fish have two digits is unpredictable, so nothing in a row branches.
    for row in values[..form.numbers].chunks_exact_mut(form.per_line) {
        for (column, value) in row.iter_mut().enumerate() {
            let (first, second) = (digit(at), digit(at + 1));
            let two_digits = form.field(column).highest > 9 && second <= 9;
            clean &= first <= 9;
            *value = if two_digits { first.wrapping_mul(10).wrapping_add(second) } else { first };
            at += 1 + usize::from(two_digits);
            if column + 1 < form.per_line {
                clean &= byte(at) == b' ';
            } else {
                at += usize::from(byte(at) == b'\r');
                clean &= byte(at) == b'\n';
            }
            at += 1;
        }
        if !clean {
            return None;
        }
    }
    Some(at)
}
