//! Slips in which fish move, and when.

use std::ops::RangeInclusive;

use grid_core::Cell;
use slip_core::Prior;

use super::game::{Game, every_fish};
use super::style::{Eaten, Layout, Mark, Style};
use crate::Fish;

/// A slip in which fish move, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Order {
    /// The first or the last fish never moves.
    Never(Fish),
    /// The highest fish moves first.
    HighestFirst,
    /// The fish move in the row order of where they began the round.
    ByCell,
    /// Cell by cell in row order, whichever fish is there by then moves.
    CellsInTurn,
    /// The fish's cells are noted once a round, and whichever fish is there by then moves.
    FoundOnce,
    /// The search for a fish goes on after its move, and finds it again in a later cell.
    AgainInLaterCell,
    /// Only the search's inner loop ends, so it finds the fish again in a later row.
    AgainInLaterRow,
    /// An eaten fish is wiped off the grid but stays in the table, and moves from its cell there.
    EatenToo(Style),
    /// No fish moves after the first meal, but they do after the others.
    FirstRoundSkipped,
    /// The fish move after the first meal, and after no other.
    FirstRoundOnly,
    /// The shark never sees a fish move.
    NoRounds,
}

impl Order {
    pub(super) fn all() -> Vec<(Self, Prior)> {
        let finders = [Self::HighestFirst, Self::ByCell, Self::CellsInTurn, Self::FoundOnce];
        let again = [Self::AgainInLaterCell, Self::AgainInLaterRow];
        let rounds = [Self::FirstRoundSkipped, Self::FirstRoundOnly, Self::NoRounds];
        let broad = finders.into_iter().chain(again).chain(rounds).map(|slip| (slip, Prior::BROAD));
        let ends = [0, 15].map(|index| (Self::Never(Fish::from_index(index)), Prior::NARROW));
        let styles = Style::all(Layout::TABLES, Eaten::FLAGS, Mark::ON_OWN_GRID).into_iter();
        broad
            .chain(ends)
            .chain(styles.map(|style| (Self::EatenToo(style), style.prior())))
            .collect()
    }
}

/// How a round finds the fish that moves next.
#[derive(Clone, Copy, Debug)]
enum Finder {
    Living,
    LivingOrEaten,
    ByCell,
    CellsInTurn,
    FoundOnce,
}

/// Who moves in a round.
#[derive(Clone, Debug)]
pub(super) struct MoveOrder {
    queue: Vec<Fish>,
    finder: Finder,
    /// The meals after which the fish move, from 1.
    rounds: RangeInclusive<u8>,
    /// Whether a fish that went from one cell to the other moves again.
    moves_again: fn(Cell, Cell) -> bool,
}

impl MoveOrder {
    pub(super) fn new() -> Self {
        let (queue, rounds) = (every_fish().into(), 1..=u8::MAX);
        Self { queue, finder: Finder::Living, rounds, moves_again: |_, _| false }
    }

    pub(super) fn apply(&mut self, slip: Order) {
        match slip {
            Order::Never(fish) => self.queue.retain(|&other| other != fish),
            Order::HighestFirst => self.queue.reverse(),
            Order::ByCell => self.finder = Finder::ByCell,
            Order::CellsInTurn => self.finder = Finder::CellsInTurn,
            Order::FoundOnce => self.finder = Finder::FoundOnce,
            Order::EatenToo(_) => self.finder = Finder::LivingOrEaten,
            Order::AgainInLaterCell => self.moves_again = |from, to| to > from,
            Order::AgainInLaterRow => self.moves_again = |from, to| to.row() > from.row(),
            Order::FirstRoundSkipped => self.rounds = 2..=u8::MAX,
            Order::FirstRoundOnly => self.rounds = 1..=1,
            Order::NoRounds => self.rounds = 0..=0,
        }
    }

    /// Plays a round. `swim` moves a fish from a cell, and tells where it went.
    pub(super) fn round(
        &self,
        game: &mut Game,
        mut swim: impl FnMut(&mut Game, Fish, Cell) -> Option<Cell>,
    ) {
        if !self.rounds.contains(&game.meals) {
            return;
        }
        let start = *game;
        let occupant = |game: &Game, cell| Some((game.fish_at(cell)?, cell));
        let located = |game: &Game, fish| Some((fish, game.cell_of(fish)?));
        for (turn, cell) in Cell::ALL.into_iter().enumerate() {
            let due = self.queue.get(turn).copied();
            let mover = match self.finder {
                Finder::Living => due.and_then(|fish| located(game, fish)),
                Finder::LivingOrEaten => due.map(|fish| (fish, game.state.cells[fish.index()])),
                Finder::ByCell => start.fish_at(cell).and_then(|fish| located(game, fish)),
                Finder::CellsInTurn => occupant(game, cell),
                Finder::FoundOnce => due.and_then(|fish| occupant(game, start.cell_of(fish)?)),
            };
            let Some((fish, mut from)) = mover else { continue };
            while let Some(to) = swim(game, fish, from).filter(|&to| (self.moves_again)(from, to)) {
                from = to;
            }
        }
    }
}
