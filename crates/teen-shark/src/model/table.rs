//! Slips in where a step leads: the `dx` and `dy` tables, and the test for the sea's edge.

use grid_core::{Cell, Direction};
use slip_core::Prior;

use super::game::Way;

/// Who uses a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mover {
    /// The fish and the shark share it.
    Both,
    /// The fish alone.
    Fish,
    /// The shark alone.
    Shark,
}

/// A slip in where a step leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Table {
    /// Rows are taken for columns.
    Transposed,
    /// The directions are listed clockwise, which swaps left and right.
    Clockwise,
    /// Up and down are swapped.
    UpsideDown,
    /// Each direction points as the next does: counted from 1, in a table from 0.
    OneAhead,
    /// Each direction points as the one before does.
    OneBehind,
    /// One direction points another way, or nowhere.
    Entry(Direction, Way),
    /// Row 0 and column 0 count as outside.
    LosesTopAndLeft,
    /// Row 3 and column 3 count as outside.
    LosesBottomAndRight,
    /// A step off the top or left comes back opposite, as Python's index -1 does.
    Wraps,
}

impl Table {
    pub(super) fn all() -> Vec<(Mover, Self, Prior)> {
        let mut all = vec![(Mover::Fish, Self::Wraps, Prior::NARROW)];
        let lists = [Self::Transposed, Self::Clockwise, Self::UpsideDown, Self::OneAhead];
        let bounds = [Self::OneBehind, Self::LosesTopAndLeft, Self::LosesBottomAndRight];
        for (mover, whole, entry) in [
            (Mover::Both, Prior::BROAD, Prior::NARROW),
            (Mover::Fish, Prior::NARROW, Prior::ODD),
            (Mover::Shark, Prior::NARROW, Prior::ODD),
        ] {
            all.extend(lists.into_iter().chain(bounds).map(|slip| (mover, slip, whole)));
            for direction in Direction::ALL {
                let ways = Direction::ALL.map(Some).into_iter().chain([None]);
                let wrong = ways.filter(|&way| way != Some(direction));
                all.extend(wrong.map(|way| (mover, Self::Entry(direction, way), entry)));
            }
        }
        all
    }
}

/// One mover's idea of the directions and of the sea's edge.
#[derive(Clone, Debug)]
pub(super) struct Compass {
    points: [Way; 8],
    /// The lowest and highest row or column that count as inside.
    bounds: (u8, u8),
    wraps: bool,
}

impl Compass {
    pub(super) fn new() -> Self {
        Self { points: Direction::ALL.map(Some), bounds: (0, 3), wraps: false }
    }

    pub(super) fn apply(&mut self, slip: Table) {
        let mut remap = |place: fn(usize) -> usize| {
            self.points = self.points.map(|way| Some(Direction::ALL[place(way?.index()) % 8]));
        };
        match slip {
            Table::Transposed => remap(|index| 10 - index),
            Table::Clockwise => remap(|index| 8 - index),
            Table::UpsideDown => remap(|index| 12 - index),
            Table::OneAhead => remap(|index| index + 1),
            Table::OneBehind => remap(|index| index + 7),
            Table::Entry(direction, way) => self.points[direction.index()] = way,
            Table::LosesTopAndLeft => self.bounds.0 = 1,
            Table::LosesBottomAndRight => self.bounds.1 = 2,
            Table::Wraps => self.wraps = true,
        }
    }

    /// Where one step leads. An entry that points nowhere leads to the cell itself.
    pub(super) fn step(&self, from: Cell, way: Way) -> Option<Cell> {
        let to = match self.pointing(way) {
            Some(direction) if self.wraps => wrapping_step(from, direction),
            Some(direction) => from.step(direction),
            None => Some(from),
        };
        to.filter(|&to| self.is_inside(to))
    }

    /// The cells ahead, nearest first.
    pub(super) fn ray(&self, from: Cell, way: Way) -> &'static [Cell] {
        let ray = self.pointing(way).map_or(&[][..], |direction| from.ray(direction));
        &ray[..ray.iter().take_while(|&&cell| self.is_inside(cell)).count()]
    }

    fn pointing(&self, way: Way) -> Way {
        self.points[way?.index()]
    }

    fn is_inside(&self, cell: Cell) -> bool {
        let inside = self.bounds.0..=self.bounds.1;
        inside.contains(&cell.row()) && inside.contains(&cell.col())
    }
}

fn wrapping_step(from: Cell, direction: Direction) -> Option<Cell> {
    // A step from (1, 1) never leaves the sea, and gives each offset plus one.
    let offset = Cell::new(1, 1)?.step(direction)?;
    let wrap = |place: u8| place.checked_sub(1).unwrap_or(3);
    Cell::new(wrap(from.row() + offset.row()), wrap(from.col() + offset.col()))
}
