//! Slips in what a fish's move writes down.

use grid_core::Cell;

use super::game::{Game, Way, every_fish};
use super::style::{Eaten, Layout, Mark, Style};
use crate::Fish;

/// A slip in what a fish's move writes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Swap {
    /// A fish that turned keeps its old direction.
    TurnNotKept,
    /// The same, when it enters an empty cell.
    TurnNotKeptIntoEmpty,
    /// The same, when it swaps with a fish.
    TurnNotKeptOnSwap,
    /// The same, for this fish.
    TurnNotKeptBy(Fish),
    /// Two fish swap their directions along with their cells.
    TradesDirections,
    /// Only the numbers swap cells, and the directions stay where they are.
    NumbersOnly,
    /// The displaced fish takes the mover's direction.
    TurnsBoth,
    /// The displaced fish vanishes from the grid.
    Erases,
    /// The table keeps the displaced fish's old cell.
    DisplacedStale,
    /// The table keeps the mover's old cell.
    MoverStale,
    /// The same, when it enters an empty cell.
    StaleIntoEmpty,
    /// A fish that enters an empty cell stays in its old one too.
    StaysBehind,
    /// A fish that finds an empty cell ahead does not move.
    WaitsAtEmpty,
    /// A fish that enters an empty cell trades its cell in the table with "fish 0".
    TradesWithZero,
    /// A fish that enters an empty cell takes the direction left there, at first an eaten fish's.
    TakesDirectionOfEmpty,
}

impl Swap {
    pub(super) fn all() -> Vec<(Self, Style)> {
        let mut any = vec![Self::TurnNotKept, Self::TurnNotKeptIntoEmpty, Self::TurnNotKeptOnSwap];
        any.extend([Self::TradesDirections, Self::TurnsBoth, Self::WaitsAtEmpty]);
        any.extend(every_fish().map(Self::TurnNotKeptBy));
        let mut all: Vec<_> = any.into_iter().map(|swap| (swap, Style::TABLE)).collect();
        all.extend(
            [Self::NumbersOnly, Self::TakesDirectionOfEmpty].map(|swap| (swap, Style::GRID)),
        );
        all.extend(Layout::WIPED.map(|layout| (Self::Erases, Style::plain(layout))));
        all.extend([Style::GRID, Style::DICTIONARY].map(|style| (Self::StaysBehind, style)));
        let mut add = |swap, layouts, marks| {
            all.extend(
                Style::all(layouts, Eaten::ALL, marks).into_iter().map(|style| (swap, style)),
            );
        };
        add(Self::StaysBehind, &[Layout::Table], &[Mark::None]);
        for swap in [Self::DisplacedStale, Self::MoverStale, Self::StaleIntoEmpty] {
            add(swap, Layout::RECORDING, Mark::ON_OWN_GRID);
        }
        add(Self::TradesWithZero, Layout::TABLES, Mark::ON_OWN_GRID);
        all
    }
}

/// A move that a fish has found.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) fish: Fish,
    pub(super) from: Cell,
    pub(super) to: Cell,
    pub(super) way: Way,
}

/// Makes a move, and tells where the fish ends up.
pub(super) fn swim(slips: &[Swap], game: &mut Game, stroke: Stroke) -> Cell {
    let Stroke { fish, from, to, way } = stroke;
    let other = game.books.grid[to.index()];
    if slips.is_empty() {
        write(game, stroke, other);
        return to;
    }
    if other.is_none() && slips.contains(&Swap::WaitsAtEmpty) {
        game.face(fish, from, way);
        return from;
    }
    let before = *game;
    write(game, stroke, other);
    for &slip in slips {
        match (slip, other) {
            (Swap::TurnNotKeptBy(only), _) if only != fish => {}
            (Swap::TurnNotKept | Swap::TurnNotKeptBy(_), _)
            | (Swap::TurnNotKeptIntoEmpty, None)
            | (Swap::TurnNotKeptOnSwap, Some(_)) => game.face(fish, to, before.way(fish, from)),
            (Swap::TradesDirections, Some(other)) => {
                game.face(other, from, game.way(fish, to));
                game.face(fish, to, before.way(other, to));
            }
            (Swap::TurnsBoth, Some(other)) => game.face(other, from, way),
            (Swap::Erases, _) if from != to => game.books.grid[from.index()] = None,
            (Swap::DisplacedStale, Some(other)) => {
                game.books.cells[other.index()] = before.books.cells[other.index()];
                game.books.cells[fish.index()] = to;
            }
            (Swap::MoverStale, _) | (Swap::StaleIntoEmpty, None) => {
                game.books.cells[fish.index()] = from;
            }
            (Swap::StaysBehind, None) => {
                game.books.grid[from.index()] = Some(fish);
                game.books.grid[to.index()] = Some(fish);
                game.face(fish, from, game.way(fish, to));
            }
            (Swap::TradesWithZero, None) => {
                (game.books.cells[fish.index()], game.books.spare) = (game.books.spare, from);
            }
            (Swap::NumbersOnly, _) | (Swap::TakesDirectionOfEmpty, None) => {
                game.books.ways.swap(from.index(), to.index());
            }
            _ => {}
        }
    }
    to
}

/// A move as a right program of the game's layout writes it.
#[inline]
fn write(game: &mut Game, Stroke { fish, from, to, way }: Stroke, other: Option<Fish>) {
    game.face(fish, from, way);
    let (Style { layout, eaten, .. }, books) = (game.style, &mut game.books);
    if !layout.swaps_cells() {
        books.write(from, other);
        books.write(to, Some(fish));
    } else if from != to {
        // A fish with a stale record moves whatever is there, even the shark's mark.
        let (held, is_mark) = (books.grid[from.index()], books.marks.has(from));
        books.write(from, other);
        books.write(to, held);
        if is_mark {
            books.marks.add(to);
        }
    }
    if layout == Layout::Grid {
        books.ways.swap(from.index(), to.index());
    }

    let Some(other) = other else {
        books.cells[fish.index()] = to;
        return;
    };
    books.living[other.index()] |= eaten == Eaten::Unplaced;
    if layout.swaps_records() {
        books.cells.swap(fish.index(), other.index());
    } else {
        books.cells[other.index()] = from;
        // A fish can meet its own stale number, and then the record written last prevails.
        if other != fish || layout != Layout::DisplacedLast {
            books.cells[fish.index()] = to;
        }
    }
}
