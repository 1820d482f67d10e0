//! Places in the input, and messages that point at them.

use std::fmt::{self, Display};
use std::ops::Range;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use crate::terminal::{BAD, STRONG, escape, paint};

/// How many characters an excerpt shows before the fault, and of the fault itself.
const CONTEXT: usize = 30;
const LONGEST_QUOTE: usize = 20;

/// A stretch of one line.
#[derive(Clone, Debug)]
pub(super) struct Span {
    number: u64,
    line: Arc<str>,
    range: Range<usize>,
}

impl Span {
    pub(super) fn line(number: u64, text: &str) -> Self {
        Self { number, line: text.into(), range: 0..text.len() }
    }

    pub(super) fn line_number(&self) -> u64 {
        self.number
    }

    pub(super) fn text(&self) -> &str {
        &self.line[self.range.clone()]
    }

    /// The span of `slice`, which must be cut from this line's text.
    pub(super) fn part(&self, slice: &str) -> Self {
        let start = slice.as_ptr().addr() - self.line.as_ptr().addr();
        Self { range: start..start + slice.len(), ..self.clone() }
    }

    /// From the start of `slice` to the end of this span.
    pub(super) fn rest_from(&self, slice: &str) -> Self {
        Self { range: self.part(slice).range.start..self.range.end, ..self.clone() }
    }

    /// The place just after this span.
    pub(super) fn end(&self) -> Self {
        Self { range: self.range.end..self.range.end, ..self.clone() }
    }

    /// A byte-order or end-of-file mark shows where files were joined, so it parts a line.
    pub(super) fn pieces(&self) -> impl Iterator<Item = Self> {
        self.text().split(['\u{FEFF}', '\u{1A}']).map(|piece| self.part(piece))
    }

    pub(super) fn quoted(&self) -> String {
        format!("`{}`", head(self.text(), LONGEST_QUOTE))
    }

    fn column(&self) -> usize {
        self.line[..self.range.start].chars().count() + 1
    }

    /// The line near this span, and a row of carets to go under it.
    fn excerpt(&self) -> (String, String) {
        let (before, after) = (&self.line[..self.range.start], &self.line[self.range.end..]);
        let before = match before.char_indices().rev().nth(CONTEXT) {
            Some((cut, _)) if cut > 3 => format!("...{}", escape(&before[cut..])),
            _ => escape(before),
        };
        let marked = head(self.text(), LONGEST_QUOTE);
        let carets = " ".repeat(before.width()) + &paint(BAD, "^".repeat(marked.width().max(1)));
        (format!("{before}{marked}{}", head(after, CONTEXT)), carets)
    }
}

/// The first characters of `text`, escaped.
fn head(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}...", escape(&text[..cut])),
        None => escape(text),
    }
}

/// What is wrong, and where.
#[derive(Debug)]
pub(super) struct Fault {
    message: String,
    places: Vec<Span>,
    help: Option<String>,
}

impl Fault {
    pub(super) fn new(message: String, places: impl IntoIterator<Item = Span>) -> Self {
        Self { message, places: places.into_iter().collect(), help: None }
    }

    pub(super) fn binary(line: &Span) -> Self {
        let nul = line.text().matches('\0').map(|nul| line.part(nul)).take(1);
        Self::new("this is binary data, not text".to_owned(), nul)
            .help("save it as plain text: UTF-8, or UTF-16 with a byte-order mark")
    }

    pub(super) fn help(self, help: impl Into<String>) -> Self {
        self.help_if(Some(help.into()))
    }

    pub(super) fn help_if(self, help: Option<String>) -> Self {
        Self { help, ..self }
    }

    pub(super) fn in_file(self, name: &str) -> BadInput {
        BadInput { file: escape(name), fault: self }
    }
}

/// A fault in a named file. It displays over several lines, with the user's text escaped.
#[derive(Debug)]
pub(crate) struct BadInput {
    file: String,
    fault: Fault,
}

impl Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fault { message, places, help } = &self.fault;
        write!(f, "{}", paint(STRONG, message))?;
        let width = places.last().map_or(0, |place| place.number.to_string().len());
        for place in places {
            let (number, (text, carets)) = (place.number, place.excerpt());
            write!(
                f,
                "\n{:width$}--> {}, line {number}, column {}",
                "",
                self.file,
                place.column()
            )?;
            write!(f, "\n{number:width$} | {text}\n{:width$} | {carets}", "")?;
        }
        help.iter().try_for_each(|help| write!(f, "\n{} {help}", paint(STRONG, "help:")))
    }
}

impl std::error::Error for BadInput {}
