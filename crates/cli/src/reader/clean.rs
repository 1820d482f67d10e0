//! The fast path: a valid case in the judge's exact layout, with LF or CRLF.
//!
//! It decides nothing. Whatever it declines goes through the full reader, errors included.

use crate::puzzle::Puzzle;

/// More than any case in this layout takes. A power of two, so a mask replaces bounds checks.
const WINDOW: usize = 128;
const MOST_NUMBERS: usize = 32;

/// The case at the front of `bytes`, and its length.
#[inline]
pub(super) fn case<P: Puzzle>(bytes: &[u8]) -> Option<(P::Case, usize)> {
    let window = bytes.first_chunk::<WINDOW>()?;
    let byte = |at: usize| window[at % WINDOW];
    let digit = |at| byte(at).wrapping_sub(b'0');
    let (mut values, mut at, mut clean) = ([0; MOST_NUMBERS], 0, true);
    let values = &mut values[..P::FORM.numbers];

    // Which fish have two digits is unpredictable, so nothing in a row branches.
    for row in values.chunks_exact_mut(P::FORM.per_line) {
        for (column, value) in row.iter_mut().enumerate() {
            let (first, second) = (digit(at), digit(at + 1));
            let two_digits = P::FORM.field(column).highest > 9 && second <= 9;
            clean &= first <= 9;
            *value = if two_digits { first.wrapping_mul(10).wrapping_add(second) } else { first };
            at += 1 + usize::from(two_digits);
            if column + 1 < P::FORM.per_line {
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
    Some((P::validate(values).ok()?, at))
}
