//! Slips in what blocks a fish.

use grid_core::Cell;
use slip_core::Prior;

use super::game::{Cells, Game};
use super::style::{Layout, Mark, Style};

/// A slip in what blocks a fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Block {
    /// The shark blocks nothing.
    Nowhere,
    /// The shark blocks nothing, and wipes a fish in its cell off the grid as it leaves.
    NowhereAndErases(Layout),
    /// The shark blocks nothing, and a fish that enters its cell swaps with it.
    Pushed,
    /// The shark blocks (0, 0), in place of its own cell.
    Origin,
    /// The shark blocks the cell that it came from, in place of its own.
    Previous,
    /// The shark blocks (column, row), in place of its own cell.
    Transposed,
    /// Every cell that the shark has been in blocks.
    Trail,
    /// The shark's mark is looked for just behind its prey, and cleared if it is there.
    UnmarksBehindPrey,
    /// The cell just behind the prey is cleared, fish and all, in place of the shark's old one.
    ClearsBehindPrey(Layout),
    /// The shark's whole row and column block: `&&` for `||`.
    RowAndColumn,
    /// Empty cells block.
    Empty,
}

impl Block {
    pub(super) fn all() -> Vec<(Self, Prior)> {
        let plain = [Self::Nowhere, Self::Pushed, Self::Origin, Self::Previous, Self::Transposed];
        let marked = [Self::Trail, Self::UnmarksBehindPrey, Self::RowAndColumn, Self::Empty];
        let mut all: Vec<_> = plain.into_iter().chain(marked).map(|b| (b, Prior::BROAD)).collect();
        for &layout in Layout::WIPED {
            let prior = Style::plain(layout).prior();
            all.extend(
                [Self::NowhereAndErases, Self::ClearsBehindPrey].map(|b| (b(layout), prior)),
            );
        }
        all
    }

    /// How a program with this slip keeps its fish.
    pub(super) fn style(self) -> Style {
        match self {
            Self::NowhereAndErases(layout) | Self::ClearsBehindPrey(layout) => {
                Style::marked(layout)
            }
            Self::UnmarksBehindPrey => Style::marked(Layout::Table),
            _ => Style::TABLE,
        }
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
        Block::UnmarksBehindPrey => game.state.marks.has(behind_prey).then_some(behind_prey),
        Block::ClearsBehindPrey(_) => Some(behind_prey),
        _ => Some(cell),
    });
    if let Some(cell) = cell {
        game.state.write(cell, None);
    }
}

/// What blocks a fish during one round.
#[derive(Default)]
pub(super) struct Walls {
    always: Cells,
    /// Whether empty cells do.
    empty: bool,
    /// Whether the shark's marks do, wherever they are by then.
    marks: bool,
    /// Whether the shark makes way, as another fish would.
    pub(super) shark_swaps: bool,
}

impl Walls {
    pub(super) fn new(slips: &[Block], game: &Game) -> Self {
        let (mut walls, here) = (Self::default(), game.shark);
        let (mut shark, is_marked) = (Some(here), game.style.mark != Mark::None);
        for &slip in slips {
            match slip {
                Block::Nowhere | Block::NowhereAndErases(_) => shark = None,
                Block::Pushed => (shark, walls.shark_swaps) = (None, true),
                Block::Origin => shark = Some(Cell::TOP_LEFT),
                Block::Previous => shark = Some(game.previous),
                Block::Transposed => shark = Cell::new(here.col(), here.row()),
                Block::Trail if !is_marked => walls.always.add_all(game.trail),
                Block::RowAndColumn => Cell::ALL
                    .into_iter()
                    .filter(|cell| cell.row() == here.row() || cell.col() == here.col())
                    .for_each(|cell| walls.always.add(cell)),
                Block::Empty => walls.empty = true,
                // These leave marks behind, in `unmark`.
                Block::Trail | Block::UnmarksBehindPrey | Block::ClearsBehindPrey(_) => {}
            }
        }
        walls.marks = is_marked && shark == Some(here);
        if let Some(cell) = shark.filter(|_| !walls.marks) {
            walls.always.add(cell);
        }
        walls
    }

    pub(super) fn block(&self, game: &Game, cell: Cell) -> bool {
        self.always.has(cell)
            || self.marks && game.state.marks.has(cell)
            || self.empty && game.state.grid[cell.index()].is_none()
    }
}
