//! Lists the numbers of clean text, 32 bytes at a time.
//!
//! Which fish have two digits is unpredictable, so nothing here branches on a byte. Every lane works
//! out the number that would begin at its byte, and masks say where numbers do begin.

#![expect(
    clippy::inline_always,
    reason = "only code inlined into `dispatch!` is built for the CPU"
)]

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x32, u8x32};

use super::pack::pack;

/// Added to a number that ends its line. Two digits never reach it.
pub(super) const ENDS_LINE: u8 = 0x80;
const BLOCK: usize = 32;

/// How much of a text is numbers of one or two digits, each followed by one space or line end.
#[derive(Default)]
pub(super) struct Clean {
    pub(super) bytes: usize,
    pub(super) numbers: usize,
    pub(super) lines: usize,
}

/// Goes as far as `text` is clean and `list` has room, but leaves a last block that is not whole.
pub(super) fn scan(text: &[u8], list: &mut [u8]) -> Clean {
    dispatch!(Level::new(), simd => scan_with(simd, text, list))
}

#[inline(always)]
fn scan_with<S: Simd>(simd: S, text: &[u8], list: &mut [u8]) -> Clean {
    let (mut clean, mut carry) = (Clean::default(), 0);
    while let Some(window) = text[clean.bytes..].first_chunk::<{ BLOCK + 2 }>()
        && let Some(room) = list[clean.numbers..].first_chunk_mut()
    {
        let first = u8x32::from_slice(simd, &window[..BLOCK]);
        let second = u8x32::from_slice(simd, &window[1..=BLOCK]);
        let third = u8x32::from_slice(simd, &window[2..]);
        let value = is_digit(second).select((first - b'0') * 10 + second, first) - b'0';
        let follower = is_digit(second).select(third, second);
        let numbers = follower.simd_eq(b' ').select(value, value | ENDS_LINE);

        let line_feeds = first.simd_eq(b'\n');
        let returns = first.simd_eq(b'\r') & second.simd_eq(b'\n');
        // These have a bit for each byte. The first of three digits is in none of them.
        let digits = (is_digit(first) & !is_digit(follower)).to_bitmask();
        let separators = (first.simd_eq(b' ') | line_feeds | returns).to_bitmask();
        let after_number = (is_digit(first) | returns).to_bitmask() << 1 | carry;
        let starts = digits & !after_number;
        pack(numbers, starts as u32, room);

        let length = (digits | separators & after_number).trailing_ones() as usize;
        let count = |mask: u64| (mask & ((1 << length) - 1)).count_ones() as usize;
        if length < BLOCK {
            return Clean {
                bytes: clean.bytes + length,
                numbers: clean.numbers + count(starts),
                lines: clean.lines + count(line_feeds.to_bitmask()),
            };
        }
        clean.bytes += BLOCK;
        clean.numbers += starts.count_ones() as usize;
        clean.lines += line_feeds.to_bitmask().count_ones() as usize;
        carry = after_number >> BLOCK;
    }
    clean
}

#[inline(always)]
fn is_digit<S: Simd>(bytes: u8x32<S>) -> mask8x32<S> {
    (bytes - b'0').simd_le(9)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The numbers of the clean lines at the front of `text`.
    fn plainly(text: &[u8]) -> Vec<u8> {
        let number = |word: &[u8]| {
            let is_number = matches!(word.len(), 1 | 2) && word.iter().all(u8::is_ascii_digit);
            is_number.then(|| word.iter().fold(0, |value, digit| 10 * value + (digit - b'0')))
        };
        let lines = text.split_inclusive(|&byte| byte == b'\n').map_while(|line| {
            let line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n"))?;
            let numbers: Option<Vec<_>> = line.split(|&byte| byte == b' ').map(number).collect();
            let mut numbers = numbers?;
            *numbers.last_mut()? |= ENDS_LINE;
            Some(numbers)
        });
        lines.flatten().collect()
    }

    #[test]
    fn lists_exactly_the_clean_lines_whichever_byte_is_changed() {
        let clean = "7 6 12 3 15 6 9 8\n3 1 1 8 14 7 10 1\r\n".repeat(3) + &"#".repeat(2 * BLOCK);
        for at in 0..clean.len() - 2 * BLOCK {
            for byte in *b"09 \n\r\t,/:\0\xB1" {
                let (mut text, mut list) = (clean.clone().into_bytes(), [0; 128]);
                text[at] = byte;
                let found = scan(&text, &mut list);
                let lines = list[..found.numbers].split_inclusive(|number| number & ENDS_LINE != 0);
                let listed: Vec<_> = lines.take(found.lines).flatten().copied().collect();
                assert_eq!(listed, plainly(&text), "with {byte} at {at}");
            }
        }
    }
}
