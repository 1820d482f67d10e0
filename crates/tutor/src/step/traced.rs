//! The boards among all that the Python tracer noted.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::Deserialize;

use super::board::Board;
use super::game::Game;
use super::sighting::{Layout, Row, Seen, Sighting, best_layout};
use super::table::{Entry, Placing};

/// Each cell is padded to this many numbers.
const FIELDS: usize = 8;

/// Rows of cells, each of some numbers.
pub(super) type Grid = Vec<Vec<Vec<i64>>>;

/// A change of something that has the shape of a board, of a table of fish, or of both.
#[derive(Deserialize)]
struct Record {
    id: u64,
    name: String,
    line: usize,
    depth: usize,
    rows: Option<Grid>,
    entries: Option<Vec<Entry>>,
}

pub(super) struct Trace {
    records: Vec<Record>,
    is_whole: bool,
}

impl Trace {
    pub(super) fn new(text: &str) -> Self {
        let records = text.lines().map_while(|line| serde_json::from_str(line).ok()).collect();
        Self { records, is_whole: text.lines().next_back() == Some("null") }
    }

    pub(super) fn grids(&self, game: &Game) -> Option<Seen> {
        let shaped = self.records.iter().filter_map(|record| Some((record, record.rows.as_ref()?)));
        Some(Seen {
            sightings: Reading::new(shaped, game)?.sightings(game),
            is_whole: self.is_whole,
        })
    }

    pub(super) fn tables(&self, game: &Game) -> Option<Seen> {
        let records = || self.records.iter().filter(|record| record.entries.is_some());
        let readings = Placing::all().filter_map(|placing| {
            let grids = placing.grids(records().filter_map(|record| record.entries.as_deref()));
            Reading::new(records().zip(&grids), game)
        });
        let best = readings.min_by_key(|reading| Reverse(reading.true_positions))?;
        let is_whole = self.is_whole && best.boards.len() == records().count();
        Some(Seen { sightings: best.sightings(game), is_whole })
    }
}

/// Records as boards, in the layout that makes most of them true.
struct Reading<'a> {
    boards: Vec<(&'a Record, Board)>,
    true_positions: usize,
}

impl<'a> Reading<'a> {
    fn new<'b>(shaped: impl Iterator<Item = (&'a Record, &'b Grid)>, game: &Game) -> Option<Self> {
        let (records, grids): (Vec<_>, Vec<Vec<Row>>) = shaped
            .map(|(record, grid)| (record, grid.iter().map(|row| padded(row)).collect()))
            .unzip();
        let grids: Vec<_> = grids.iter().map(Vec::as_slice).collect();
        // A border moves the sea one cell in. A row of the input has a fish in every other cell.
        let frames = [(0, 0, 1), (1, 1, 1), (0, 1, 1), (1, 0, 1), (0, 0, 2)];
        let layouts = frames.into_iter().flat_map(|(top, left, cells)| {
            (0..FIELDS)
                .flat_map(move |field| Layout::variants(top, left * FIELDS + field, cells * FIELDS))
        });
        let (layout, true_positions) = best_layout(layouts.collect(), &grids, game)?;
        let boards = records.into_iter().zip(grids.iter().map(|rows| layout.read(rows))).collect();
        Some(Self { boards, true_positions })
    }

    /// An object is the board once it has held a true position. Until then its name may vouch for
    /// it, as a program may make a new board for every move.
    fn sightings(self, game: &Game) -> Vec<Sighting> {
        let (mut objects, mut names, mut sightings) =
            (HashSet::new(), HashSet::new(), Vec::<Sighting>::new());
        for (record, board) in self.boards.into_iter().filter(|(_, it)| it.looks_like_a_sea()) {
            let is_true = || game.shown_by(&board).next().is_some();
            let object = if is_sorted(&board) && !is_true() {
                objects.remove(&record.id);
                continue;
            } else if objects.contains(&record.id) {
                record.id
            } else if is_true() {
                objects.insert(record.id);
                names.insert(&record.name);
                record.id
            } else if let Some(last) = sightings
                .last()
                .filter(|last| names.contains(&record.name) && is_near(last, &board))
            {
                last.object
            } else {
                continue;
            };
            let is_copy =
                object != record.id && sightings.last().is_some_and(|last| last.board == board);
            let (line, depth) = (Some(record.line), Some(record.depth));
            sightings.push(Sighting { board, object, is_copy, line, depth });
        }
        sightings
    }
}

/// A list of the fish is the board while it is in the input's order, and a table once it is sorted.
fn is_sorted(board: &Board) -> bool {
    board.fish[1].is_some() && board.fish.is_sorted()
}

/// One name can stand for a board and a table of places alike, but only a board follows on.
fn is_near(last: &Sighting, board: &Board) -> bool {
    last.board.fish.iter().zip(board.fish).filter(|(was, is)| **was != *is).count() <= 3
}

fn padded(cells: &[Vec<i64>]) -> Row {
    let field = |cell: &Vec<i64>, index| cell.get(index).copied().unwrap_or(-1);
    cells.iter().flat_map(|cell| (0..FIELDS).map(move |index| field(cell, index))).collect()
}
