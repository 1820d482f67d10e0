//! Slips in which fish the shark tries, and in how it eats them.

use grid_core::Cell;
use slip_core::Prior;

use super::game::Game;
use crate::Fish;

/// A slip in the shark's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hunt {
    /// It does not look past an empty cell.
    StopsAtEmpty,
    /// It may stop on an empty cell, and keeps its direction.
    LandsOnEmpty,
    /// It goes this many cells at most.
    Reach(u8),
    /// It tries only the nearest fish ahead.
    OnlyNearest,
    /// It tries only the biggest fish ahead.
    OnlyBiggest,
    /// It keeps the direction of its first fish.
    KeepsDirection,
}

impl Hunt {
    pub(super) fn all() -> Vec<(Self, Prior)> {
        let cells = [Self::StopsAtEmpty, Self::LandsOnEmpty, Self::Reach(1), Self::Reach(2)];
        let meals = [Self::OnlyNearest, Self::OnlyBiggest, Self::KeepsDirection];
        cells.into_iter().chain(meals).map(|slip| (slip, Prior::BROAD)).collect()
    }
}

/// Whether the shark tries `ray[place]`.
pub(super) fn tries(slips: &[Hunt], game: &Game, ray: &[Cell], place: usize) -> bool {
    let (passed, prey) = (&ray[..place], game.fish_at(ray[place]));
    let allows = |&slip: &Hunt| match slip {
        Hunt::StopsAtEmpty => passed.iter().all(|&cell| game.fish_at(cell).is_some()),
        Hunt::Reach(reach) => place < reach.into(),
        Hunt::OnlyNearest => passed.iter().all(|&cell| game.fish_at(cell).is_none()),
        Hunt::OnlyBiggest => ray.iter().all(|&cell| game.fish_at(cell) <= prey),
        Hunt::LandsOnEmpty | Hunt::KeepsDirection => true,
    };
    (prey.is_some() || slips.contains(&Hunt::LandsOnEmpty)) && slips.iter().all(allows)
}

/// Moves the shark to `cell`, and tells what it eats there.
pub(super) fn eat(slips: &[Hunt], game: &mut Game, cell: Cell) -> Option<Fish> {
    let prey = game.take(cell);
    if let Some(fish) = prey {
        if game.meals == 0 || !slips.contains(&Hunt::KeepsDirection) {
            game.heading = game.way(fish, cell);
        }
        game.meals += 1;
    }
    game.move_shark(cell);
    prey
}
