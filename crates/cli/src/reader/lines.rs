//! Bytes to lines of text, in bounded memory and without reading ahead.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use std::mem;

use encoding_rs::{EUC_KR, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytes;

use super::bad_input::{Fault, Span};

const LONGEST_LINE: usize = 64 << 10;
/// A file's first read is small, as one case is all that most hold.
const FIRST_BUFFER: usize = 4 << 10;
const FULL_BUFFER: usize = 512 << 10;

pub(super) struct Lines {
    input: Box<dyn Read + Send>,
    /// `buffer[start..end]` is unread, and its first `searched` bytes hold no line break.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    searched: usize,
    /// Whether the last line ended in a CR, to which an LF may still belong.
    after_cr: bool,
    exhausted: bool,
    number: u64,
}

impl Lines {
    pub(super) fn new(input: Box<dyn Read + Send>) -> Self {
        let buffer = Vec::new();
        Self {
            input,
            buffer,
            start: 0,
            end: 0,
            searched: 0,
            after_cr: false,
            exhausted: false,
            number: 0,
        }
    }

    /// How many lines have been taken.
    pub(super) fn number(&self) -> u64 {
        self.number
    }

    pub(super) fn is_finished(&self) -> bool {
        self.exhausted && self.start == self.end
    }

    /// The unread bytes that are already here.
    pub(super) fn rest(&mut self) -> &[u8] {
        if self.after_cr && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_cr = false;
        }
        &self.buffer[self.start..self.end]
    }

    /// Takes whole lines from the front of [`Self::rest`].
    pub(super) fn skip(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.searched = 0;
        self.number += lines as u64;
    }

    /// The next line, if all of it is here.
    pub(super) fn next_line(&mut self) -> Result<Option<Span>, Fault> {
        let (searched, exhausted, number) = (self.searched, self.exhausted, self.number + 1);
        let rest = self.rest();
        let line_break = rest[searched..].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let length = line_break.map_or(rest.len(), |offset| searched + offset);
        if let Some(nul) = rest[searched..length].iter().position(|&byte| byte == 0) {
            return Err(Fault::binary(&decode(number, &rest[..=searched + nul])));
        }
        if length > LONGEST_LINE {
            let message = format!("the line is longer than {} KiB", LONGEST_LINE >> 10);
            let line = decode(number, &rest[..length]);
            return Err(Fault::new(message, [line]).help("put each case on a line of its own"));
        }
        if line_break.is_none() && (rest.is_empty() || !exhausted) {
            self.searched = length;
            return Ok(None);
        }
        let line = decode(number, &rest[..length]);
        self.after_cr = rest.get(length) == Some(&b'\r');
        self.skip(length + usize::from(line_break.is_some()), 1);
        Ok(Some(line))
    }

    /// Waits for more bytes.
    pub(super) fn fill(&mut self) -> io::Result<()> {
        let first = self.buffer.is_empty();
        if self.end == self.buffer.len() {
            self.buffer.resize(if first { FIRST_BUFFER } else { FULL_BUFFER }, 0);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        // Only a UTF-16 byte-order mark begins so, in any text that is read here.
        if first && matches!(self.buffer[..count], [0xFE | 0xFF, ..]) {
            let head = Cursor::new(self.buffer[..count].to_vec());
            let tail = mem::replace(&mut self.input, Box::new(io::empty()));
            self.input = Box::new(DecodeReaderBytes::new(head.chain(tail)));
            return self.fill();
        }
        self.end += count;
        self.exhausted = count == 0;
        Ok(())
    }
}

/// Each line is decoded on its own, as joined files may differ.
fn decode(number: u64, bytes: &[u8]) -> Span {
    let text = str::from_utf8(bytes).map(Cow::from).ok();
    let text = text.or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes));
    let text = text.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0);
    Span::line(number, text.trim_start_matches('\u{FEFF}'))
}
