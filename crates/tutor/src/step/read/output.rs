//! The rows of numbers in what a program printed, whatever surrounds them.

use super::layout::Row;

const ARROWS: &str = "↑↖←↙↓↘→↗";
/// Longer words that stand in a cell.
const MARKERS: [&str; 6] = ["shark", "none", "null", "nil", "empty", "상어"];

pub(super) fn rows<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Row> {
    let mut rows: Vec<Row> = lines.flat_map(rows_of).collect();
    widen_empty_rows(&mut rows);
    rows
}

/// Four lone markers do not say how many numbers a cell has. The last row with a fish does.
fn widen_empty_rows(rows: &mut [Row]) {
    let mut width = 4;
    for row in rows {
        if row.is_empty() {
            row.resize(width, -1);
        }
        width = if row.len() < 4 { width } else { row.len() };
    }
}

/// A line's numbers as one row, or as four if it holds a whole board. A short row is kept, so that
/// those on either side of it are not taken for neighbours.
fn rows_of(line: &str) -> Vec<Row> {
    // A label, such as `row 0:`, is no cell.
    let unlabelled = line.split_once(':').map(|(_, rest)| rest).filter(|rest| !rest.contains(':'));
    let cells = words(unlabelled.filter(|rest| words(rest).len() >= 4).unwrap_or(line));
    let markers = cells.iter().filter(|cell| cell.is_none()).count();
    // A lone marker may stand for a fish and its direction both.
    let is_short = [8, 32].contains(&(cells.len() + markers));
    let spread =
        |cell: &Option<i32>| vec![cell.unwrap_or(-1); 1 + usize::from(is_short && cell.is_none())];
    let numbers: Row = cells.iter().flat_map(spread).collect();
    let (length, width) = (numbers.len(), numbers.len() / 16 * 4);
    match length {
        _ if markers == cells.len() => vec![Row::new(); usize::from(markers == 4)],
        0..16 => vec![numbers],
        _ => numbers[length - 4 * width..].chunks(width).map(<[_]>::to_vec).collect(),
    }
}

/// Numbers, arrows as their directions' numbers, and `None` for a marker such as `S` or `.`.
fn words(line: &str) -> Vec<Option<i32>> {
    let (mut words, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let end = |is_part: fn(char) -> bool| {
            let after = &rest[first.len_utf8()..];
            rest.len() - after.trim_start_matches(is_part).len()
        };
        let word = match first {
            '-' | '0'..='9' => &rest[..end(|c| c.is_ascii_digit())],
            _ if first.is_alphabetic() => &rest[..end(char::is_alphabetic)],
            _ => &rest[..first.len_utf8()],
        };
        if let Ok(number) = word.parse::<i32>() {
            words.push(Some(number));
        } else if let Some((_, number)) = ARROWS.chars().zip(1..).find(|&(arrow, _)| arrow == first)
        {
            words.push(Some(number));
        } else if is_marker(word, &rest[word.len()..]) {
            words.push(None);
        }
        rest = &rest[word.len()..];
    }
    words
}

fn is_marker(word: &str, after: &str) -> bool {
    let is_letter = word.len() == 1 && word.starts_with(char::is_alphabetic);
    let is_label = after.trim_start().starts_with(['=', ':']);
    let is_sign = ["@", ".", "*", "#", "_", "-"].contains(&word) && !after.starts_with(word);
    (is_letter || is_sign || MARKERS.contains(&word.to_lowercase().as_str())) && !is_label
}
