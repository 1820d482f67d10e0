//! The boards in what a program printed, whatever surrounds them.

use teen_shark::Cell;

use super::board::Board;
use super::game::Game;
use super::sighting::{Layout, Row, Seen, Sighting, best_layout};

/// Far more than a small game needs, even with a board after each fish.
const MOST_LINES: usize = 20_000;
const ARROWS: &str = "↑↖←↙↓↘→↗";
/// Longer words that stand in a cell.
const MARKERS: [&str; 6] = ["shark", "none", "null", "nil", "empty", "상어"];
/// With no true board to go by, a board must hold this many different fish to be believed.
const PLAINLY_A_SEA: u32 = 10;

pub(super) fn seen(output: &str, game: &Game) -> Seen {
    let mut rows: Vec<Row> = output.lines().take(MOST_LINES).flat_map(rows).collect();
    widen_empty_rows(&mut rows);
    let windows: Vec<_> = rows.windows(4).filter(|window| is_even(window)).collect();
    let layouts =
        (1..=5).flat_map(|stride| (0..=4).flat_map(move |left| Layout::variants(0, left, stride)));
    let known = best_layout(layouts.collect(), &windows, game);
    let boards = known.map_or(Vec::new(), |(layout, _)| {
        let is_true = |window: &&&[Row]| game.shown_by(&layout.read(window)).next().is_some();
        let width = windows.iter().rfind(is_true).map_or(0, |window| window[0].len());
        boards(&rows, layout, width, game)
    });
    // The input's echo may be the only true board, in a layout of its own.
    let is_only_the_start = boards.iter().all(|board| game.rounds[0].boards[0].is_shown_by(board));
    let boards = if is_only_the_start { wrong_from_the_first(&rows, game) } else { boards };
    let sighting = |board| Sighting { board, object: 0, is_copy: false, line: None, depth: None };
    Seen {
        sightings: boards.into_iter().map(sighting).collect(),
        is_whole: output.lines().nth(MOST_LINES).is_none(),
    }
}

/// Boards that are evidently this game's, though none is true: the first fish is eaten, and nearly
/// all the others are there.
fn wrong_from_the_first(rows: &[Row], game: &Game) -> Vec<Board> {
    let first = &game.rounds[0];
    let readings = |window: &[Row]| {
        let width = window[0].len();
        let [from_one, from_zero, ..] = Layout::variants(0, 0, width / 4);
        let both = [from_one, from_zero].map(|layout| (layout, width, layout.read(window)));
        both.into_iter().take(if is_even(window) && width.is_multiple_of(4) { 2 } else { 0 })
    };
    let is_plausible = |(_, _, board): &(_, _, Board)| {
        let is_eaten = |cell| cell == Cell::TOP_LEFT;
        board.variety() >= PLAINLY_A_SEA && board.cells_of(first.meals[0]).all(is_eaten)
    };
    let mut rest = rows;
    while let Some(window) = rest.get(..4) {
        // Part of the start, or the start counted otherwise, would pass for a wrong board.
        if readings(window).any(|(_, _, board)| first.boards[0].is_shown_by(&board)) {
            rest = &rest[4..];
        } else if let Some((layout, width, _)) = readings(window).find(is_plausible) {
            return boards(rest, layout, width, game);
        } else {
            rest = &rest[1..];
        }
    }
    Vec::new()
}

/// Cuts each run of rows of this width into boards. A stray line may stand in a run too.
fn boards(rows: &[Row], layout: Layout, width: usize, game: &Game) -> Vec<Board> {
    let mut boards = Vec::new();
    for mut run in rows.split(|row| row.len() != width) {
        while run.len() >= 4 {
            let near = run.windows(4).take(4).map(|window| layout.read(window)).enumerate();
            let merit = |(skipped, board): &(usize, Board)| {
                let is_true = game.shown_by(board).next().is_some();
                (is_true, *skipped == 0 && run.len() % 4 == 0, board.variety(), 4 - skipped)
            };
            let Some((skipped, board)) = near.max_by_key(merit) else { break };
            // An echo of the input counts fish from 1, even if the boards do not.
            let as_input =
                Layout { first_fish: 1, transposed: false, ..layout }.read(&run[skipped..]);
            let is_echo = as_input != board && game.rounds[0].boards[0].is_shown_by(&as_input);
            boards.extend((board.looks_like_a_sea() && !is_echo).then_some(board));
            run = &run[skipped + 4..];
        }
    }
    boards
}

/// Four lone markers do not say how many numbers a cell has. The last row with a fish does.
fn widen_empty_rows(rows: &mut [Row]) {
    let mut width = 4;
    for row in rows {
        if row.is_empty() {
            row.resize(width, -1);
        }
        width = row.len();
    }
}

fn is_even(window: &[Row]) -> bool {
    window.iter().all(|row| row.len() == window[0].len())
}

/// A line's numbers as one row, or as four if it holds a whole board. A short line gives none.
fn rows(line: &str) -> Vec<Row> {
    // A label, such as `row 0:`, is no cell.
    let unlabelled = line.split_once(':').map(|(_, rest)| rest).filter(|rest| !rest.contains(':'));
    let cells = words(unlabelled.filter(|rest| words(rest).len() >= 4).unwrap_or(line));
    let markers = cells.iter().filter(|cell| cell.is_none()).count();
    // A lone marker may stand for a fish and its direction both.
    let is_short = [8, 32].contains(&(cells.len() + markers));
    let spread =
        |cell: &Option<i64>| vec![cell.unwrap_or(-1); 1 + usize::from(is_short && cell.is_none())];
    let numbers: Row = cells.iter().flat_map(spread).collect();
    let (length, width) = (numbers.len(), numbers.len() / 16 * 4);
    match length {
        _ if markers == cells.len() => vec![Row::new(); usize::from(markers == 4)],
        0..4 => Vec::new(),
        4..16 => vec![numbers],
        _ => numbers[length - 4 * width..].chunks(width).map(<[_]>::to_vec).collect(),
    }
}

/// Numbers, arrows as their directions' numbers, and `None` for a marker such as `S` or `.`.
fn words(line: &str) -> Vec<Option<i64>> {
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
            words.push(Some(number.into()));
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
