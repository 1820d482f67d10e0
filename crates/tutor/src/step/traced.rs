//! The boards among all that the Python tracer noted.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use super::board::Board;
use super::game::{Game, Moment};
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
        let all: Vec<_> = self.records.iter().filter(|record| record.entries.is_some()).collect();
        let is_settled =
            |&at: &usize| at == 0 || !all.get(at - 1..at + 2).is_some_and(is_half_written);
        let records: Vec<_> = (0..all.len()).filter(is_settled).map(|at| all[at]).collect();
        let tables: Vec<_> = records.iter().filter_map(|it| it.entries.as_deref()).collect();
        let readings = Placing::all().filter_map(|placing| {
            Reading::new(records.iter().copied().zip(&placing.grids(&tables)?), game)
        });
        let best = readings.min_by_key(|reading| Reverse(reading.true_positions))?;
        Some(Seen { sightings: best.sightings(game), is_whole: self.is_whole })
    }
}

/// Whether the middle one of three tables has an entry that a later line goes on to change. A fish
/// whose row is written before its column has not been in the cell between.
fn is_half_written(records: &[&Record]) -> bool {
    let [before, now, next] = records else { return false };
    let [old, half, new] = [before, now, next].map(|record| record.entries.iter().flatten());
    next.id == now.id
        && next.line > now.line
        && old.zip(half).zip(new).any(|((old, half), new)| old != half && half != new)
        && before.id == now.id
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
            (HashMap::new(), HashSet::new(), Vec::<Sighting>::new());
        for (record, board) in self.boards.into_iter().filter(|(_, it)| it.looks_like_a_sea()) {
            let is_true = game.shown_by(&board).next().is_some();
            let known = objects.get(&record.id);
            let object = if is_true {
                names.insert(&record.name);
                record.id
            } else if is_sorted(&board)
                || known.is_some_and(|was| {
                    game.board(Moment::START).is_shown_by(was) && !is_near(was, &board)
                })
            {
                // A list of the fish is a board only while it is in the input's order.
                objects.remove(&record.id);
                continue;
            } else if known.is_some() {
                record.id
            } else if let Some(last) = sightings
                .last()
                .filter(|last| names.contains(&record.name) && is_near(&last.board, &board))
            {
                last.object
            } else {
                continue;
            };
            objects.extend((object == record.id).then_some((object, board)));
            let is_copy =
                object != record.id && sightings.last().is_some_and(|last| last.board == board);
            let (line, depth) = (Some(record.line), Some(record.depth));
            sightings.push(Sighting { board, object, is_copy, line, depth });
        }
        sightings
    }
}

fn is_sorted(board: &Board) -> bool {
    board.fish[1].is_some() && board.fish.is_sorted()
}

/// One name can stand for a board and a table of places alike, but only a board follows on.
fn is_near(last: &Board, board: &Board) -> bool {
    last.fish.iter().zip(board.fish).filter(|(was, is)| **was != *is).count() <= 3
}

fn padded(cells: &[Vec<i64>]) -> Row {
    let field = |cell: &Vec<i64>, index| cell.get(index).copied().unwrap_or(-1);
    cells.iter().flat_map(|cell| (0..FIELDS).map(move |index| field(cell, index))).collect()
}
