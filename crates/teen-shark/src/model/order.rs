//! Slips in which fish move, and when.

use grid_core::Cell;

use super::game::{Game, every_fish};
use crate::Fish;

/// A slip in which fish move, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Order {
    /// This fish moves after the next one.
    AfterNext(Fish),
    /// This fish never moves.
    Never(Fish),
    /// This fish moves twice.
    Twice(Fish),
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
    /// Eaten fish move too, from their last cell in the table.
    EatenToo,
    /// No fish moves after the first meal, but they do after the others.
    FirstRoundSkipped,
    /// The fish move in only this many rounds.
    Rounds(u8),
}

impl Order {
    pub(super) fn all() -> Vec<Self> {
        let mut all = vec![Self::HighestFirst, Self::ByCell, Self::CellsInTurn, Self::FoundOnce];
        all.extend([Self::AgainInLaterCell, Self::AgainInLaterRow]);
        all.extend([Self::EatenToo, Self::FirstRoundSkipped]);
        // The round after the fifteenth meal is the last that matters.
        all.extend((0..15).map(Self::Rounds));
        for fish in every_fish() {
            all.extend([Self::Never(fish), Self::Twice(fish)]);
            all.extend((fish.number() < 16).then_some(Self::AfterNext(fish)));
        }
        all
    }
}

/// Who moves in a round.
#[derive(Clone, Debug)]
pub(super) struct Rota {
    queue: Vec<Fish>,
    /// The slips that no fixed queue can express.
    slips: Vec<Order>,
}

impl Rota {
    pub(super) fn new() -> Self {
        Self { queue: every_fish().into(), slips: Vec::new() }
    }

    pub(super) fn apply(&mut self, slip: Order) {
        match slip {
            Order::AfterNext(fish) => self.queue.swap(fish.index(), (fish.index() + 1).min(15)),
            Order::Never(fish) => self.queue.retain(|&other| other != fish),
            Order::Twice(fish) => {
                if let Some(place) = self.queue.iter().position(|&other| other == fish) {
                    self.queue.insert(place, fish);
                }
            }
            Order::HighestFirst => self.queue.reverse(),
            _ => self.slips.push(slip),
        }
    }

    /// Plays a round. `swim` moves a fish from a cell, and tells where it went.
    pub(super) fn round(
        &self,
        game: &mut Game,
        mut swim: impl FnMut(&mut Game, Fish, Cell) -> Option<Cell>,
    ) {
        let has = |slip| self.slips.contains(&slip);
        let rests = |slip: &Order| match *slip {
            Order::FirstRoundSkipped => game.meals == 1,
            Order::Rounds(rounds) => game.meals > rounds,
            _ => false,
        };
        if self.slips.iter().any(rests) {
            return;
        }
        let start = *game;
        let occupant = |game: &Game, cell| Some((game.fish_at(cell)?, cell));
        let located = |game: &Game, fish| Some((fish, game.cell_of(fish)?));
        let finder = self.slips.iter().copied().find(|slip| {
            matches!(slip, Order::ByCell | Order::CellsInTurn | Order::FoundOnce | Order::EatenToo)
        });
        let (later_cell, later_row) = (has(Order::AgainInLaterCell), has(Order::AgainInLaterRow));
        let by_cell = matches!(finder, Some(Order::ByCell | Order::CellsInTurn));

        for turn in 0..if by_cell { 16 } else { self.queue.len() } {
            let mover = match finder {
                Some(Order::ByCell) => {
                    start.fish_at(Cell::ALL[turn]).and_then(|f| located(game, f))
                }
                Some(Order::CellsInTurn) => occupant(game, Cell::ALL[turn]),
                Some(Order::FoundOnce) => {
                    start.cell_of(self.queue[turn]).and_then(|cell| occupant(game, cell))
                }
                Some(_) => Some((self.queue[turn], game.books.cells[self.queue[turn].index()])),
                None => located(game, self.queue[turn]),
            };
            let Some((fish, mut from)) = mover else { continue };
            while let Some(to) = swim(game, fish, from) {
                if !(later_cell && to > from || later_row && to.row() > from.row()) {
                    break;
                }
                from = to;
            }
        }
    }
}
