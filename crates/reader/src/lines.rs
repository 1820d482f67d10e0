//! Bytes to lines of text, in bounded memory and without reading ahead.

use std::io::{self, Chain, Empty, Read};
use std::ops::Range;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::decode::decode;
use crate::error::{BadInput, Cause};
use crate::place::Place;

/// The most bytes that a line may have.
pub const LONGEST_LINE: usize = 64 << 10;
/// Its pages are touched only as input fills them.
const BUFFER: usize = 512 << 10;

pub(crate) struct Lines<R> {
    /// Recodes UTF-16, whose line breaks are not single bytes, and passes the rest as it is.
    input: DecodeReaderBytes<Chain<R, Empty>, Vec<u8>>,
    buffer: Vec<u8>,
    unread: Range<usize>,
    /// The start of a line whose end has not come.
    begun: Vec<u8>,
    /// Whether the last line ended in a CR, to which an LF may still belong.
    after_cr: bool,
    pub(crate) exhausted: bool,
    pub(crate) taken: u64,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        // A chain never reads past an end again, which at a terminal would wait for a second one.
        let input = input.chain(io::empty());
        let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
        let (buffer, begun) = (vec![0; BUFFER], Vec::new());
        Self { input, buffer, unread: 0..0, begun, after_cr: false, exhausted: false, taken: 0 }
    }

    /// The unread bytes that are already here, if they begin a line.
    pub(crate) fn ahead(&self) -> &[u8] {
        if self.begun.is_empty() { &self.buffer[self.unread.clone()] } else { &[] }
    }

    /// Takes whole lines from the front of [`Self::ahead`].
    pub(crate) fn skip(&mut self, bytes: usize, lines: usize) {
        self.unread.start += bytes;
        self.taken += lines as u64;
    }

    /// The next line, if all of it is here. Each is decoded on its own, as joined files may differ.
    pub(crate) fn next_line(&mut self) -> Result<Option<Place>, BadInput> {
        let unread = &self.buffer[self.unread.clone()];
        let length = unread.iter().take_while(|byte| !b"\n\r\0".contains(byte)).count();
        let stop = unread.get(length).copied();
        self.begun.extend(&unread[..length]);
        self.unread.start += length + usize::from(stop.is_some());
        let is_long = self.begun.len() > LONGEST_LINE;
        if stop.is_none() && !is_long && (self.begun.is_empty() || !self.exhausted) {
            return Ok(None);
        }
        self.taken += 1;
        let line = Place::whole_line(self.taken, &decode(&self.begun));
        self.begun.clear();
        self.after_cr = stop == Some(b'\r');
        self.finish_crlf();
        match stop {
            _ if is_long => Err(Cause::LongLine.at([line])),
            Some(0) => Err(Cause::Binary.at([line.just_after()])),
            _ => Ok(Some(line)),
        }
    }

    /// Waits for more bytes, once [`Self::next_line`] has used up those that were here.
    pub(crate) fn fill(&mut self) -> io::Result<()> {
        self.unread = 0..loop {
            match self.input.read(&mut self.buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                count => break count?,
            }
        };
        self.exhausted = self.unread.is_empty();
        self.finish_crlf();
        Ok(())
    }

    fn finish_crlf(&mut self) {
        if self.after_cr && !self.unread.is_empty() {
            self.unread.start += usize::from(self.buffer[self.unread.start] == b'\n');
            self.after_cr = false;
        }
    }
}
