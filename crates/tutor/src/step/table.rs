//! Makes boards of a table of fish, for a program that keeps no grid.

use std::collections::HashMap;

use super::traced::Grid;

/// A fish's key in its table, and then its numbers.
pub(super) type Entry = Vec<i64>;

/// Room for places that count from 0 or from 1.
const SIDE: usize = 5;

/// Which of an entry's numbers give the fish's place.
#[derive(Clone, Copy)]
pub(super) enum Placing {
    /// This one and the next.
    Pair(usize),
    /// This one, which counts the cells from 0.
    Index(usize),
}

impl Placing {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (1..=4).flat_map(|field| [Self::Pair(field), Self::Index(field)])
    }

    fn place(self, entry: &[i64]) -> Option<(usize, usize)> {
        let number = |field: usize| usize::try_from(*entry.get(field)?).ok();
        let (row, col) = match self {
            Self::Pair(field) => (number(field)?, number(field + 1)?),
            Self::Index(field) => (number(field)? / 4, number(field)? % 4),
        };
        (row < SIDE && col < SIDE).then_some((row, col))
    }

    /// Each table with its entries put in their cells, until some cell's fish cannot be told.
    ///
    /// A full table may keep an eaten fish's place for ever, so a cell goes to the entry that
    /// changed last.
    pub(super) fn grids<'a>(self, tables: impl Iterator<Item = &'a [Entry]>) -> Vec<Grid> {
        let mut changes = HashMap::new();
        let grid = |(now, table): (usize, &'a [Entry])| {
            let mut cells: [[Option<(usize, &Entry)>; SIDE]; SIDE] = Default::default();
            // With fish from 1 to 16, entry 0 is unused.
            for entry in table.iter().filter(|entry| table.len() <= 16 || entry.first() != Some(&0))
            {
                let Some((row, col)) = self.place(entry) else { continue };
                let change = changes.entry((entry[0], entry.len())).or_insert((now, entry));
                if change.1 != entry {
                    *change = (now, entry);
                }
                let is_rival =
                    |(then, other): (usize, &Entry)| then == now && other[1..] != entry[1..];
                if table.len() >= 16 && change.0 == now && cells[row][col].is_some_and(is_rival) {
                    return None;
                }
                cells[row][col] = cells[row][col].max(Some(*change));
            }
            let cell =
                |held: &Option<(usize, &Entry)>| held.map_or(Vec::new(), |(_, it)| it.clone());
            Some(cells.iter().map(|row| row.iter().map(cell).collect()).collect())
        };
        tables.enumerate().map_while(grid).collect()
    }
}
