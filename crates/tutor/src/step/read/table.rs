//! Makes grids of a table of fish, for a program that moves its fish in no grid.

use super::layout::Row;

/// Room for places that count from 0 or from 1.
const SIDE: usize = 5;

/// Rows of cells, each of some numbers.
pub(super) type Grid = Vec<Vec<Row>>;

/// Which of an entry's numbers give the fish's place. The first is its key in the table.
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

    /// A negative number, as `None` is too, marks an eaten fish.
    fn place(self, entry: &[i32]) -> Option<(usize, usize)> {
        let number = |field: usize| usize::try_from(*entry.get(field)?).ok();
        let (row, col) = match self {
            Self::Pair(field) => (number(field)?, number(field + 1)?),
            Self::Index(field) => (number(field)? / 4, number(field)? % 4),
        };
        (row < SIDE && col < SIDE && entry.iter().all(|&it| it >= 0)).then_some((row, col))
    }

    /// Each table with its entries put in their cells. There are none if eaten fish keep their
    /// places, as they would hide the living.
    pub(super) fn grids(self, tables: &[&[Row]]) -> Option<Vec<Grid>> {
        let placed = tables.iter().map(|table| {
            // With fish from 1 to 16, entry 0 is unused.
            let used = table.iter().filter(|entry| table.len() <= 16 || entry.first() != Some(&0));
            used.filter_map(|entry| Some((self.place(entry)?, entry))).collect::<Vec<_>>()
        });
        let placed: Vec<_> = placed.collect();
        let count = |least| placed.iter().filter(|entries| entries.len() >= least).count();
        (2 * count(16) < count(1)).then(|| placed.iter().map(|entries| grid(entries)).collect())
    }
}

/// A cell that two fish share, as in mid-swap, shows neither.
fn grid(entries: &[((usize, usize), &Row)]) -> Grid {
    let cell = |place| match entries.iter().filter(|it| it.0 == place).collect::<Vec<_>>()[..] {
        [&(_, entry)] => entry.clone(),
        _ => Vec::new(),
    };
    (0..SIDE).map(|row| (0..SIDE).map(|col| cell((row, col))).collect()).collect()
}
