//! The ways in which rows of numbers can stand for a board.

use std::collections::HashSet;

use teen_shark::{Cell, Fish};

use crate::step::board::Board;
use crate::step::game::Game;

/// A row of numbers. What is no number is negative.
pub(super) type Row = Vec<i32>;

/// Where in some rows the sixteen fish stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) top: usize,
    pub(super) left: usize,
    /// From one cell's fish to the next.
    pub(super) stride: usize,
    /// What the program calls fish 1.
    pub(super) first_fish: i32,
    pub(super) transposed: bool,
}

impl Layout {
    /// The layouts with this geometry, the most usual first.
    pub(super) fn variants(top: usize, left: usize, stride: usize) -> [Self; 4] {
        let layout = |(first_fish, transposed)| Self { top, left, stride, first_fish, transposed };
        [(1, false), (0, false), (1, true), (0, true)].map(layout)
    }

    /// The layout under which the grids show most true positions, and how many that is. Of equals,
    /// it is the one that does so latest, as the input is read before the board is made from it.
    pub(super) fn best(
        layouts: impl DoubleEndedIterator<Item = Self>,
        grids: &[&[Row]],
        game: &Game,
    ) -> Option<(Self, usize)> {
        /// Enough to see a few rounds.
        const SAMPLE: usize = 600;
        let merit = |layout: Self| {
            let (mut positions, mut latest) = (HashSet::new(), 0);
            for (index, rows) in grids.iter().enumerate().take(SAMPLE) {
                let board = Some(layout.read(rows)).filter(Board::looks_like_a_sea);
                if let Some(position) = board.and_then(|board| game.position_of(&board)) {
                    positions.insert(position);
                    latest = index;
                }
            }
            (positions.len(), latest)
        };
        let merits = layouts.rev().map(|layout| (layout, merit(layout)));
        let (layout, (count, _)) = merits.max_by_key(|&(_, merit)| merit)?;
        (count > 0).then_some((layout, count))
    }

    pub(super) fn number(self, rows: &[Row], cell: Cell) -> Option<i32> {
        let (row, col) = (usize::from(cell.row()), usize::from(cell.col()));
        let (row, col) = if self.transposed { (col, row) } else { (row, col) };
        rows.get(self.top + row)?.get(self.left + col * self.stride).copied()
    }

    pub(super) fn read(self, rows: &[Row]) -> Board {
        let fish = |cell| {
            let number = self.number(rows, cell)?.saturating_add(1 - self.first_fish);
            Fish::new(u8::try_from(number).ok()?)
        };
        Board { fish: Cell::ALL.map(fish), directions: [None; 16], shark: None }
    }
}
