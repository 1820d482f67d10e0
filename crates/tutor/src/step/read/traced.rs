//! The boards among all that a tracer noted.
//!
//! A trace is one JSON record a line, for each change of anything shaped like a grid or like a
//! table of fish. A last line `null` says that nothing was cut.

use std::cmp::Reverse;

use serde::Deserialize;

use super::follow::{Change, follow};
use super::layout::{Layout, Row};
use super::table::{Grid, Placing};
use super::{Extent, Object, Observed};
use crate::step::game::Game;

/// Each cell is padded to this many numbers.
const FIELDS: usize = 8;

#[derive(Deserialize)]
struct Record {
    id: Object,
    name: String,
    line: usize,
    depth: Option<usize>,
    rows: Option<Grid>,
    entries: Option<Vec<Row>>,
}

impl Record {
    /// With each cell of `grid` padded.
    fn change(&self, grid: Option<&Grid>) -> Change<'_> {
        let fields = |cell: &Row| -> [i32; FIELDS] {
            std::array::from_fn(|field| cell.get(field).copied().unwrap_or(-1))
        };
        let rows = grid.into_iter().flatten().map(|row| row.iter().flat_map(fields).collect());
        let Self { id, line, depth, .. } = *self;
        let entries = self.entries.as_deref().unwrap_or_default();
        Change { id, name: &self.name, line, depth, rows: rows.collect(), entries }
    }
}

/// From grids, or from tables of fish if only those show the fish moving one by one.
pub(super) fn boards(text: &str, game: &Game) -> Observed {
    let records: Vec<Record> =
        text.lines().map_while(|line| serde_json::from_str(line).ok()).collect();
    let shows_moves = |seen: &Observed| {
        seen.boards.iter().filter_map(|it| game.position_of(&it.board)).any(|it| game.is_midway(it))
    };
    let changes: Vec<_> = records.iter().map(|it| it.change(it.rows.as_ref())).collect();
    let mut seen = match layout(&changes, game) {
        Some((layout, _)) => follow(&changes, layout, game),
        None => Observed { boards: Vec::new(), extent: Extent::Whole },
    };
    if !shows_moves(&seen) {
        seen = from_tables(&records, game).filter(shows_moves).unwrap_or(seen);
    }
    if text.lines().next_back() != Some("null") {
        seen.extent = Extent::Cut;
    }
    seen
}

fn from_tables(records: &[Record], game: &Game) -> Option<Observed> {
    let all: Vec<_> = records.iter().filter(|record| record.entries.is_some()).collect();
    let is_settled = |&at: &usize| at == 0 || !all.get(at - 1..at + 2).is_some_and(is_half_written);
    let records: Vec<_> = (0..all.len()).filter(is_settled).map(|at| all[at]).collect();
    let tables: Vec<_> = records.iter().filter_map(|it| it.entries.as_deref()).collect();
    let readings = Placing::all().filter_map(|placing| {
        let grids = placing.grids(&tables)?;
        let changes: Vec<_> =
            records.iter().zip(&grids).map(|(it, grid)| it.change(Some(grid))).collect();
        Some((layout(&changes, game)?, changes))
    });
    let ((layout, _), changes) = readings.min_by_key(|&((_, count), _)| Reverse(count))?;
    Some(follow(&changes, layout, game))
}

/// Whether the middle one of three tables has an entry that a later line goes on to change. A fish
/// whose row is written before its column has not been in the cell between.
fn is_half_written(records: &[&Record]) -> bool {
    let [before, now, next] = records else { return false };
    let [old, half, new] = [before, now, next].map(|record| record.entries.iter().flatten());
    [before.id, next.id] == [now.id; 2]
        && next.line >= now.line
        && old.zip(half).zip(new).any(|((old, half), new)| old != half && half != new)
}

fn layout(changes: &[Change<'_>], game: &Game) -> Option<(Layout, usize)> {
    let grids: Vec<_> = changes.iter().map(|it| &it.rows[..]).filter(|it| !it.is_empty()).collect();
    // A border moves the sea one cell in. A row of the input has a fish in every other cell.
    let frames = [(0, 0, 1), (1, 1, 1), (0, 1, 1), (1, 0, 1), (0, 0, 2)];
    let layouts = frames.into_iter().flat_map(|(top, left, cells)| {
        (0..FIELDS)
            .flat_map(move |field| Layout::variants(top, left * FIELDS + field, cells * FIELDS))
    });
    Layout::best(layouts, &grids, game)
}
