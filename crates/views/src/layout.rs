//! Tables and lists whose columns line up, with Hangul and styles in them.

use std::fmt::Display;

use crate::style::{FAINT, pad, paint, width, wrap};

/// A column, by its heading and the side that its cells keep to.
#[derive(Clone, Copy)]
pub(crate) enum Column<'a> {
    Left(&'a str),
    Right(&'a str),
}

/// A line of headings, then a line for each row.
pub(crate) fn table<const N: usize>(columns: [Column; N], rows: &[[String; N]]) -> Vec<String> {
    let headings = columns.map(|(Column::Left(text) | Column::Right(text))| paint(FAINT, text));
    let rows = || [&headings].into_iter().chain(rows);
    let widths: [usize; N] =
        std::array::from_fn(|index| rows().map(|row| width(&row[index])).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells =
            row.iter().zip(columns).zip(widths).map(|((cell, column), full)| match column {
                Column::Left(_) => pad(cell, full),
                Column::Right(_) => " ".repeat(full - width(cell)) + cell,
            });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows().map(line).collect()
}

/// Blocks of lines, next to each other.
pub(crate) fn side_by_side(blocks: &[Vec<String>]) -> String {
    let line = |row: usize| {
        let part = |block: &Vec<String>| {
            let full = block.iter().map(|line| width(line)).max().unwrap_or(0);
            pad(block.get(row).map_or("", String::as_str), full + 3)
        };
        blocks.iter().map(part).collect::<String>().trim_end().to_owned()
    };
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    (0..height).map(line).collect::<Vec<_>>().join("\n")
}

/// `1. …`, `2. …`, each wrapped under its own first word.
pub(crate) fn numbered(items: &[&str]) -> String {
    let items = (1..).zip(items).map(|(number, item)| format!("{number}. {}", wrap(item, 3)));
    items.collect::<Vec<_>>().join("\n")
}

/// Every line of `text`, two columns in.
pub(crate) fn indented(text: &str) -> String {
    textwrap::indent(text.trim_end(), "  ")
}

/// `7, 15, 11`.
pub(crate) fn listed(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_takes_two_columns() {
        let rows = [["1", "시작", "a"], ["10", "C25", "b"]].map(|row| row.map(String::from));
        let lines = table([Column::Right("턴"), Column::Left("칸"), Column::Left("")], &rows);
        assert_eq!(lines[1..], [" 1  시작  a", "10  C25   b"]);
    }
}
