//! Text for a terminal: styles, widths, and text that cannot be trusted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use teen_shark::Cell;
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// A title.
pub const STRONG: Style = Style::new().bold();
/// An aside.
pub const FAINT: Style = Style::new().dimmed();
/// A success.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// A failure, or the place of one.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// Something to look at.
pub const NOTICE: Style = AnsiColor::Yellow.on_default();
/// A blue square.
pub const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();

/// One column is spare, as some consoles break a line that fills the last.
pub(crate) const COLUMNS: usize = 79;

/// The most columns of one line of the user's text that are shown.
const LONGEST_LINE: usize = 200;

/// Styled text. The stream that it is written to strips the style where colour is off.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// One line of the user's text, with nothing left in it that a terminal would act on or hide.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '\t' => escaped.push(' '),
            '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
                escaped.extend(c.escape_unicode());
            }
            _ if c.is_control() => escaped.extend(c.escape_default()),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// One line of the user's text, escaped, and cut short if it is very long.
pub(crate) fn shown(line: &str) -> String {
    shortened(line, LONGEST_LINE)
}

/// One line of the user's text, escaped, with `...` for what is past `columns`.
pub(crate) fn shortened(line: &str, columns: usize) -> String {
    let line = escape(line);
    let kept = clipped(&line, columns);
    if kept == line { line } else { format!("{kept}...") }
}

/// As much of the start of `text` as fits `columns`.
pub(crate) fn clipped(text: &str, columns: usize) -> &str {
    let mut taken = 0;
    let overflow = text.find(|c: char| {
        taken += width(c.encode_utf8(&mut [0; 4]));
        taken > columns
    });
    &text[..overflow.unwrap_or(text.len())]
}

/// The columns that `text` takes: two for a Hangul syllable, none for a style.
pub fn width(text: &str) -> usize {
    display_width(text)
}

/// `text`, with spaces after it up to `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Breaks `text` at spaces into lines that fit the terminal when each begins at column `indent`.
/// The first line is not indented, as a title stands there.
pub fn wrap(text: &str, indent: usize) -> String {
    let options = Options::new(COLUMNS - indent).break_words(false);
    // A cell's name, such as `(1, 0)`, stays on one line.
    let cells = Cell::ALL.map(|cell| cell.to_string());
    let glued = |cell: &str| cell.replace(' ', "\u{A0}");
    let text = cells.iter().fold(text.to_owned(), |text, cell| text.replace(cell, &glued(cell)));
    let lines = textwrap::wrap(&text, options.word_splitter(WordSplitter::NoHyphenation));
    let text = lines.join(&format!("\n{:indent$}", ""));
    cells.iter().fold(text, |text, cell| text.replace(&glued(cell), cell))
}

/// `1 meal`, `2 meals`: for English sentences.
pub fn counted<N: Copy + Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_never_split() {
        let long = "x".repeat(COLUMNS - 4);
        assert_eq!(wrap(&format!("{long} (1, 0)."), 0), format!("{long}\n(1, 0)."));
    }
}
