//! The boards among all that the Python tracer noted.

use std::collections::HashSet;

use serde::Deserialize;

use super::board::Board;
use super::game::Game;
use super::sighting::{Layout, Row, Sighting, best_layout};

/// Each cell is padded to this many numbers.
const FIELDS: usize = 8;

#[derive(Deserialize)]
struct Record {
    id: u64,
    name: String,
    line: usize,
    depth: usize,
    rows: Vec<Vec<Vec<i64>>>,
}

/// Whether the program ran to its end, and nothing was cut.
pub(super) fn is_whole(trace: &str) -> bool {
    trace.lines().next_back() == Some("null")
}

/// An object is the board once it has held a true position. Until then its name may vouch for it,
/// as a program may make a new board for every move.
pub(super) fn sightings(trace: &str, game: &Game) -> Vec<Sighting> {
    let records: Vec<Record> =
        trace.lines().map_while(|line| serde_json::from_str(line).ok()).collect();
    let grids: Vec<Vec<Row>> =
        records.iter().map(|record| record.rows.iter().map(|row| padded(row)).collect()).collect();
    let grids: Vec<_> = grids.iter().map(Vec::as_slice).collect();
    // A border moves the sea one cell in. A row of the input has a fish in every other cell.
    let shapes = [(0, 0, 1), (1, 1, 1), (0, 1, 1), (1, 0, 1), (0, 0, 2)];
    let layouts = shapes.into_iter().flat_map(|(top, left, cells)| {
        (0..FIELDS)
            .flat_map(move |field| Layout::variants(top, left * FIELDS + field, cells * FIELDS))
    });
    let Some((layout, _)) = best_layout(layouts.collect(), &grids, game) else { return Vec::new() };

    let (mut objects, mut names, mut sightings) =
        (HashSet::new(), HashSet::new(), Vec::<Sighting>::new());
    for (record, rows) in records.iter().zip(grids) {
        let board = layout.read(rows);
        if !board.looks_like_a_sea() {
            continue;
        }
        let object = if objects.contains(&record.id) {
            record.id
        } else if game.shown_by(&board).next().is_some() {
            objects.insert(record.id);
            names.insert(&record.name);
            record.id
        } else if let Some(last) =
            sightings.last().filter(|last| names.contains(&record.name) && is_near(last, &board))
        {
            last.object
        } else {
            continue;
        };
        let is_copy =
            object != record.id && sightings.last().is_some_and(|last| last.board == board);
        sightings.push(Sighting {
            is_copy,
            board,
            object,
            line: Some(record.line),
            depth: Some(record.depth),
        });
    }
    sightings
}

/// One name can stand for a board and a table of places alike, but only a board follows on.
fn is_near(last: &Sighting, board: &Board) -> bool {
    last.board.fish.iter().zip(board.fish).filter(|(was, is)| **was != *is).count() <= 3
}

fn padded(cells: &[Vec<i64>]) -> Row {
    let field = |cell: &Vec<i64>, index| cell.get(index).copied().unwrap_or(-1);
    cells.iter().flat_map(|cell| (0..FIELDS).map(move |index| field(cell, index))).collect()
}
