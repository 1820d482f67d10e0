//! Slips in what blocks a fish.

use grid_core::{Cell, Direction};

use super::game::{Cells, Game, every_fish};
use super::style::{Layout, Mark};
use crate::Fish;

/// A slip in what blocks a fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Block {
    /// The shark blocks nothing.
    Nowhere,
    /// The shark blocks nothing, and wipes a fish in its cell off the grid as it leaves.
    NowhereAndErases(Layout),
    /// The shark blocks nothing while it is in this cell.
    NotAt(Cell),
    /// The shark blocks (0, 0), in place of its own cell.
    Origin,
    /// The shark blocks the cell that it came from, in place of its own.
    Previous,
    /// The shark blocks (column, row), in place of its own cell.
    Transposed,
    /// The cell that the shark came from blocks as well.
    AlsoPrevious,
    /// Every cell that the shark has been in blocks.
    Trail,
    /// Every cell that the shark left by a move of two or three blocks.
    LongJump,
    /// The shark's mark is looked for just behind its prey, and cleared if it is there.
    UnmarksBehindPrey,
    /// The cell just behind the prey is cleared, fish and all, in place of the shark's old one.
    ClearsBehindPrey(Layout),
    /// The shark's whole row and column block: `&&` for `||`.
    RowAndColumn,
    /// Empty cells block.
    Empty,
    /// This cell blocks while it is empty.
    EmptyAt(Cell),
    /// This cell always blocks.
    Always(Cell),
    /// This fish blocks.
    Fish(Fish),
    /// No fish leaves this cell in this direction.
    Step(Cell, Direction),
}

impl Block {
    pub(super) fn all() -> Vec<Self> {
        let mut all = vec![Self::Nowhere, Self::Origin, Self::Previous, Self::Transposed];
        all.extend([Self::AlsoPrevious, Self::Trail, Self::LongJump, Self::RowAndColumn]);
        all.extend([Self::Empty, Self::UnmarksBehindPrey]);
        all.extend(Layout::WIPED.map(Self::NowhereAndErases));
        all.extend(Layout::WIPED.map(Self::ClearsBehindPrey));
        all.extend(every_fish().map(Self::Fish));
        for cell in Cell::ALL {
            all.extend([Self::NotAt(cell), Self::EmptyAt(cell), Self::Always(cell)]);
            let open = Direction::ALL.into_iter().filter(|&way| cell.step(way).is_some());
            all.extend(open.map(|way| Self::Step(cell, way)));
        }
        all
    }
}

/// Clears the mark of a shark that leaves by way of `passed`, if its style does that `now`.
pub(super) fn unmark(slips: &[Block], game: &mut Game, passed: &[Cell], now: Mark) {
    if game.style.mark != now {
        return;
    }
    let behind_prey = passed.last().copied().unwrap_or(game.shark);
    let cell = slips.iter().try_fold(game.shark, |cell, slip| match slip {
        // Empty cells block where they hold what the shark does, and then nothing is cleared.
        Block::Trail | Block::Empty => None,
        Block::UnmarksBehindPrey => game.books.marks.has(behind_prey).then_some(behind_prey),
        Block::ClearsBehindPrey(_) => Some(behind_prey),
        _ => Some(cell),
    });
    if let Some(cell) = cell {
        game.books.write(cell, None);
    }
}

/// What blocks a fish during one round.
#[derive(Default)]
pub(super) struct Walls {
    always: Cells,
    when_empty: Cells,
    /// Whether the shark's marks do, wherever they are by then.
    marks: bool,
    /// By fish.
    fish: [bool; 16],
}

impl Walls {
    pub(super) fn new(slips: &[Block], game: &Game) -> Self {
        let (mut walls, here) = (Self::default(), game.shark);
        let (mut shark, is_marked) = (Some(here), game.style.mark != Mark::None);
        for &slip in slips {
            match slip {
                Block::Nowhere | Block::NowhereAndErases(_) => shark = None,
                Block::NotAt(cell) => shark = shark.filter(|_| cell != here),
                Block::Origin => shark = Some(Cell::TOP_LEFT),
                Block::Previous => shark = Some(game.previous),
                Block::Transposed => shark = Cell::new(here.col(), here.row()),
                Block::AlsoPrevious => walls.always.add(game.previous),
                Block::Trail if !is_marked => walls.always.add_all(game.trail),
                Block::LongJump => walls.always.add_all(game.jumped_from),
                Block::RowAndColumn => Cell::ALL
                    .into_iter()
                    .filter(|cell| cell.row() == here.row() || cell.col() == here.col())
                    .for_each(|cell| walls.always.add(cell)),
                Block::Empty => walls.when_empty = Cells::ALL,
                Block::EmptyAt(cell) => walls.when_empty.add(cell),
                Block::Always(cell) => walls.always.add(cell),
                Block::Fish(fish) => walls.fish[fish.index()] = true,
                // The marks, or the table of steps, have these already.
                Block::Trail
                | Block::UnmarksBehindPrey
                | Block::ClearsBehindPrey(_)
                | Block::Step(..) => {}
            }
        }
        walls.marks = is_marked && shark == Some(here);
        if let Some(cell) = shark.filter(|_| !walls.marks) {
            walls.always.add(cell);
        }
        walls
    }

    pub(super) fn block(&self, game: &Game, cell: Cell) -> bool {
        let held = game.books.grid[cell.index()];
        self.always.has(cell)
            || self.marks && game.books.marks.has(cell)
            || held.map_or(self.when_empty.has(cell), |f| self.fish[f.index()])
    }
}
