//! The boards among the rows of numbers that a program printed.
//!
//! A true board proves itself. Any four rows make an untrue one, so that is believed only if it is
//! no table of fish, and no piece of true boards that was cut in the wrong place.

use teen_shark::Cell;

use super::directions::{Directions, Numbers};
use super::layout::{Layout, Row};
use super::{Extent, Object, Observed, ObservedBoard, output};
use crate::step::board::Board;
use crate::step::game::{Game, Position};

/// Far more than a small game needs, even with a board after each fish.
const MOST_LINES: usize = 20_000;
/// With no true board to go by, a board must hold this many different fish to be believed.
const PLAINLY_A_SEA: usize = 10;

pub(super) fn boards(text: &str, game: &Game) -> Observed {
    let rows = output::rows(text.lines().take(MOST_LINES));
    // The input's echo may be the only true board, in a layout of its own.
    let is_past_start = |seen: &Observed| {
        seen.boards.iter().any(|it| !game[Position::START].is_shown_by(&it.board))
    };
    let mut seen = by_true_boards(&rows, game)
        .filter(is_past_start)
        .or_else(|| wrong_from_the_first(&rows, game))
        .unwrap_or(Observed { boards: Vec::new(), extent: Extent::Whole });
    if text.lines().nth(MOST_LINES).is_some() {
        seen.extent = Extent::Cut;
    }
    seen
}

fn by_true_boards(rows: &[Row], game: &Game) -> Option<Observed> {
    let windows: Vec<_> = rows.windows(4).filter(|window| is_even(window)).collect();
    let layouts =
        (1..=5).flat_map(|stride| (0..=4).flat_map(move |left| Layout::variants(0, left, stride)));
    let (layout, _) = Layout::best(layouts, &windows, game)?;
    let last_true = windows.iter().rfind(|rows| game.position_of(&layout.read(rows)).is_some())?;
    Some(cut(rows, layout, last_true[0].len(), game))
}

/// Boards that are evidently this game's, though none is true: the first fish is eaten, and most
/// of the others are there.
fn wrong_from_the_first(mut rows: &[Row], game: &Game) -> Option<Observed> {
    let first = &game[Position::START.round];
    while let Some(window) = rows.get(..4) {
        let width = window[0].len();
        let layouts = Layout::variants(0, 0, width / 4);
        let layouts = &layouts[..if is_even(window) && width % 4 == 0 { 2 } else { 0 }];
        let is_plausible = |layout: &&Layout| {
            let board = layout.read(window);
            board.living().count() >= PLAINLY_A_SEA
                && board.cells_of(first.prey()).all(|cell| cell == Cell::TOP_LEFT)
        };
        // What is plainly no board stays none when its fish are counted from 0.
        let is_board = || layouts.iter().all(|layout| is_believable(&layout.read(window), game));
        // Part of the start, or the start counted otherwise, would pass for a wrong board.
        if layouts.iter().any(|layout| first.start().is_shown_by(&layout.read(window))) {
            rows = &rows[4..];
        } else if let Some(&layout) = layouts.iter().find(is_plausible).filter(|_| is_board()) {
            return Some(cut(rows, layout, width, game));
        } else {
            rows = &rows[1..];
        }
    }
    None
}

/// Cuts each run of rows of this width into boards. A stray line may stand in a run too.
fn cut(rows: &[Row], layout: Layout, width: usize, game: &Game) -> Observed {
    let (mut boards, mut extent, mut directions) = (Vec::new(), Extent::Whole, None);
    for mut run in rows.split(|row| row.len() != width) {
        while run.len() >= 4 {
            let near = run.windows(4).take(4).map(|window| layout.read(window)).enumerate();
            let merit = |(skipped, board): &(usize, Board)| {
                let is_true = game.position_of(board).is_some();
                (is_true, *skipped == 0 && run.len() % 4 == 0, board.living().count(), 4 - skipped)
            };
            let Some((skipped, mut board)) = near.max_by_key(merit) else { break };
            let numbers = Numbers { rows: &run[skipped..skipped + 4], entries: &[] };
            run = &run[skipped + 4..];

            // An echo of the input counts fish from 1, even if the boards do not.
            let as_input = Layout { first_fish: 1, transposed: false, ..layout }.read(numbers.rows);
            let is_echo = as_input != board && game[Position::START].is_shown_by(&as_input);
            if let Some(position) = game.position_of(&board) {
                directions =
                    directions.or_else(|| Directions::find(numbers, layout, position, game));
                if let Some(directions) = directions {
                    directions.fill(numbers, &mut board, &game[position]);
                }
            } else if is_echo || !board.looks_like_a_sea() {
                continue;
            } else if !is_believable(&board, game) {
                extent = Extent::SomeUnread;
                continue;
            }
            boards.push(ObservedBoard {
                board,
                object: Object::default(),
                line: None,
                depth: None,
            });
        }
    }
    Observed { boards, extent }
}

fn is_believable(board: &Board, game: &Game) -> bool {
    // A table has a column of rows beside a column of columns.
    let is_small = |col: u8| {
        let column = Cell::ALL.into_iter().filter(|cell| cell.col() == col);
        column.filter_map(|cell| board.fish_at(cell)).all(|fish| fish.number() <= 5)
    };
    let is_table = (0..3).any(|col| is_small(col) && is_small(col + 1));

    // Where a row is dropped or added, true rows stand at the wrong height.
    let is_true_at = |row: usize, height: usize| {
        let own = &board.fish[4 * row..][..4];
        let mut positions = game.rounds().flat_map(|round| game.positions(round));
        positions.any(|position| {
            let (right, mut seen) = (&game[position], game[position]);
            seen.fish[4 * height..][..4].copy_from_slice(own);
            right.is_shown_by(&seen)
        })
    };
    let is_shifted = |by| (0..4).filter(|&row| is_true_at(row, (row + by) % 4)).count() >= 3;
    !is_table && !(1..4).any(is_shifted)
}

fn is_even(window: &[Row]) -> bool {
    window.iter().all(|row| row.len() == window[0].len())
}
