//! A game in progress, kept as real programs keep it: a grid, and a table that may disagree.

use std::array;

use grid_core::{Cell, Direction};

use super::style::{Eaten, Layout, Mark, Style};
use crate::{Case, Fish, Sea};

/// How a fish or the shark faces. `None` is the unused entry 0 of a table counted from 1.
pub type Way = Option<Direction>;

/// The fish of a sea as a program sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board([Option<(Fish, Way)>; 16]);

impl Board {
    /// The fish in `cell`, and how it faces.
    pub fn fish_at(&self, cell: Cell) -> Option<(Fish, Way)> {
        self.0[cell.index()]
    }
}

impl From<&Sea> for Board {
    fn from(sea: &Sea) -> Self {
        Self(Cell::ALL.map(|cell| sea.fish_at(cell).map(|(fish, way)| (fish, Some(way)))))
    }
}

/// All that a program writes down about the fish.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) grid: [Option<Fish>; 16],
    /// The cells of the grid that hold the shark's mark.
    pub(super) marks: Cells,
    /// By cell in [`Layout::Grid`], and else by fish.
    pub(super) ways: [Way; 16],
    /// By fish.
    pub(super) cells: [Cell; 16],
    /// By fish.
    pub(super) living: [bool; 16],
    /// The cell of "fish 0", the table's unused first entry.
    pub(super) spare: Cell,
}

impl State {
    /// Writes over whatever the grid holds in `cell`.
    pub(super) fn write(&mut self, cell: Cell, fish: Option<Fish>) {
        self.grid[cell.index()] = fish;
        self.marks.remove(cell);
    }
}

/// A set of cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Cells(u16);

impl Cells {
    pub(super) fn has(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    pub(super) fn add(&mut self, cell: Cell) {
        self.0 |= 1 << cell.index();
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.0 &= !(1 << cell.index());
    }

    pub(super) fn add_all(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Game {
    pub(super) style: Style,
    pub(super) state: State,
    pub(super) shark: Cell,
    pub(super) heading: Way,
    /// Where the shark was before its last move.
    pub(super) previous: Cell,
    /// Every cell that it has been in.
    pub(super) trail: Cells,
    pub(super) meals: u8,
    pub(super) score: u16,
}

impl Game {
    pub(super) fn new(case: &Case, style: Style) -> Self {
        let state = State {
            grid: [None; 16],
            marks: Cells::default(),
            ways: [None; 16],
            cells: Cell::ALL,
            living: [true; 16],
            spare: Cell::TOP_LEFT,
        };
        let mut game = Self {
            style,
            state,
            shark: Cell::TOP_LEFT,
            heading: Some(Direction::Up),
            previous: Cell::TOP_LEFT,
            trail: Cells::default(),
            meals: 0,
            score: 0,
        };
        for cell in Cell::ALL {
            game.put(case.fish[cell.index()], cell, Some(case.directions[cell.index()]));
        }
        game
    }

    pub(super) fn layout(&self) -> Layout {
        self.style.layout
    }

    /// The fish that the shark would find in `cell`.
    pub(super) fn fish_at(&self, cell: Cell) -> Option<Fish> {
        let is_checked = matches!(self.style.eaten, Eaten::Checked | Eaten::LeftOnGrid);
        self.state.grid[cell.index()].filter(|fish| !is_checked || self.state.living[fish.index()])
    }

    /// Where the program believes `fish` to be, unless it was eaten.
    pub(super) fn cell_of(&self, fish: Fish) -> Option<Cell> {
        if self.layout() == Layout::Grid {
            return Cell::ALL.into_iter().find(|cell| self.state.grid[cell.index()] == Some(fish));
        }
        self.state.living[fish.index()].then_some(self.state.cells[fish.index()])
    }

    pub(super) fn way(&self, fish: Fish, cell: Cell) -> Way {
        self.state.ways[self.way_slot(fish, cell)]
    }

    pub(super) fn face(&mut self, fish: Fish, cell: Cell, way: Way) {
        self.state.ways[self.way_slot(fish, cell)] = way;
    }

    fn way_slot(&self, fish: Fish, cell: Cell) -> usize {
        if self.layout() == Layout::Grid { cell.index() } else { fish.index() }
    }

    /// Writes a living fish into the grid and the table.
    pub(super) fn put(&mut self, fish: Fish, cell: Cell, way: Way) {
        self.state.write(cell, Some(fish));
        self.state.cells[fish.index()] = cell;
        self.state.living[fish.index()] = true;
        self.face(fish, cell, way);
    }

    /// Records the fish in `cell` as eaten.
    pub(super) fn take(&mut self, cell: Cell) -> Option<Fish> {
        let fish = self.fish_at(cell)?;
        if self.style.eaten != Eaten::LeftOnGrid {
            self.state.grid[cell.index()] = None;
        }
        self.state.living[fish.index()] = false;
        Some(fish)
    }

    pub(super) fn move_shark(&mut self, to: Cell) {
        let from = self.shark;
        if self.style.mark != Mark::None {
            self.state.write(to, None);
            self.state.marks.add(to);
        }
        self.trail.add(to);
        (self.previous, self.shark) = (from, to);
    }

    pub(super) fn board(&self) -> Board {
        Board(Cell::ALL.map(|cell| self.fish_at(cell).map(|fish| (fish, self.way(fish, cell)))))
    }
}

pub(super) fn every_fish() -> [Fish; 16] {
    array::from_fn(Fish::from_index)
}

/// The place of `way` in a table of nine entries.
pub(super) fn slot(way: Way) -> usize {
    way.map_or(8, Direction::index)
}
