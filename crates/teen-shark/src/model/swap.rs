//! Slips in what a fish's move writes down.

use grid_core::Cell;

use super::game::{Game, Way};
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
    /// Two fish swap their directions along with their cells.
    TradesDirections,
    /// Only the numbers swap cells, and the directions stay where they are.
    NumbersOnly,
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
    /// An eaten fish's number stays on the grid, and a fish that swaps with it brings it back.
    /// Where the two trade records, the mover counts as eaten in its place.
    RevivesEaten,
}

impl Swap {
    pub(super) fn all() -> Vec<(Self, Style)> {
        let mut any = vec![Self::TurnNotKept, Self::TurnNotKeptIntoEmpty, Self::TurnNotKeptOnSwap];
        any.extend([Self::TradesDirections, Self::WaitsAtEmpty]);
        let mut all: Vec<_> = any.into_iter().map(|swap| (swap, Style::TABLE)).collect();
        all.extend(
            [Self::NumbersOnly, Self::TakesDirectionOfEmpty].map(|swap| (swap, Style::GRID)),
        );
        all.extend(Layout::WIPED.iter().map(|&layout| (Self::Erases, Style::plain(layout))));
        all.extend([Style::GRID, Style::DICTIONARY].map(|style| (Self::StaysBehind, style)));
        let numbered = Style::all(Layout::TABLES, &[Eaten::LeftOnGrid], &[Mark::None]);
        all.extend(numbered.into_iter().map(|style| (Self::RevivesEaten, style)));
        let mut add = |swap, layouts, marks| {
            all.extend(
                Style::all(layouts, Eaten::CLEARED, marks).into_iter().map(|style| (swap, style)),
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
    let other = game.state.grid[to.index()];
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
            (Swap::TurnNotKept, _)
            | (Swap::TurnNotKeptIntoEmpty, None)
            | (Swap::TurnNotKeptOnSwap, Some(_)) => game.face(fish, to, before.way(fish, from)),
            (Swap::TradesDirections, Some(other)) => {
                game.face(other, from, game.way(fish, to));
                game.face(fish, to, before.way(other, to));
            }
            (Swap::Erases, _) => _ = game.state.grid[from.index()].take_if(|_| from != to),
            (Swap::DisplacedStale, Some(other)) => {
                game.state.cells[other.index()] = before.state.cells[other.index()];
                game.state.cells[fish.index()] = to;
            }
            (Swap::MoverStale, _) | (Swap::StaleIntoEmpty, None) => {
                game.state.cells[fish.index()] = from;
            }
            (Swap::StaysBehind, None) => {
                game.state.grid[from.index()] = Some(fish);
                game.state.grid[to.index()] = Some(fish);
                game.face(fish, from, game.way(fish, to));
            }
            (Swap::TradesWithZero, None) => {
                (game.state.cells[fish.index()], game.state.spare) = (game.state.spare, from);
            }
            (Swap::NumbersOnly, _) | (Swap::TakesDirectionOfEmpty, None) => {
                game.state.ways.swap(from.index(), to.index());
            }
            (Swap::RevivesEaten, Some(other)) if game.layout().swaps_records() => {
                game.state.living.swap(fish.index(), other.index());
            }
            (Swap::RevivesEaten, Some(other)) => game.state.living[other.index()] = true,
            // Slips of the other kind of move.
            (
                Swap::TurnNotKeptOnSwap
                | Swap::TradesDirections
                | Swap::DisplacedStale
                | Swap::RevivesEaten,
                None,
            )
            | (
                Swap::TurnNotKeptIntoEmpty
                | Swap::StaleIntoEmpty
                | Swap::StaysBehind
                | Swap::TradesWithZero
                | Swap::TakesDirectionOfEmpty,
                Some(_),
            )
            | (Swap::WaitsAtEmpty, _) => {}
        }
    }
    to
}

/// A move as a right program of the game's layout writes it.
#[inline]
fn write(game: &mut Game, Stroke { fish, from, to, way }: Stroke, other: Option<Fish>) {
    game.face(fish, from, way);
    let (Style { layout, eaten, .. }, state) = (game.style, &mut game.state);
    if !layout.swaps_cells() {
        state.write(from, other);
        state.write(to, Some(fish));
    } else if from != to {
        // A fish with a stale record moves whatever is there, even the shark's mark.
        let (held, is_mark) = (state.grid[from.index()], state.marks.has(from));
        state.write(from, other);
        state.write(to, held);
        if is_mark {
            state.marks.add(to);
        }
    }
    if layout == Layout::Grid {
        state.ways.swap(from.index(), to.index());
    }

    let Some(other) = other else {
        state.cells[fish.index()] = to;
        return;
    };
    state.living[other.index()] |= eaten == Eaten::Unplaced;
    if layout.swaps_records() {
        state.cells.swap(fish.index(), other.index());
    } else {
        state.cells[other.index()] = from;
        // A fish can meet its own stale number, and then the record written last prevails.
        if other != fish || layout != Layout::DisplacedLast {
            state.cells[fish.index()] = to;
        }
    }
}
