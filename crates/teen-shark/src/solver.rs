//! The scalar solver: a depth-first search over the shark's choices.
//!
//! The tree is tiny, so the time goes on moving fish. Three things make that cheap:
//!
//! - A fish's move, turns included, is one look-up in a table built at compile time.
//! - The sea is three words of nibbles, so it stays in registers and backtracking is a copy.
//! - When the shark faces a wall, no fish moves. That is sound because the game ends there
//!   wherever they go. Five uniform boards in eight end so after the first meal.

use grid_core::Cell;

use crate::{Case, Score, Sea};

/// The largest sum of fish that the shark can eat.
pub fn best_score(case: &Case) -> Score {
    if ends_at_once(case) {
        return Score(case.fish[0].number().into());
    }
    Score(best_from(Sea::new(case), Cell::TOP_LEFT))
}

/// Whether the first fish faces a wall.
#[inline]
pub(crate) fn ends_at_once(case: &Case) -> bool {
    Cell::TOP_LEFT.ray(case.directions[0]).is_empty()
}

/// The most that the shark gains from eating the fish in `cell` onwards.
pub(crate) fn best_from(mut sea: Sea, cell: Cell) -> u16 {
    let (meal, direction) = sea.occupant(cell);
    let reach = cell.ray(direction);
    let mut rest = 0;
    if !reach.is_empty() {
        sea.eat(cell);
        sea.living().for_each(|fish| sea.swim(fish));
        for &prey in reach {
            if sea.fish_at(prey).is_some() {
                rest = rest.max(best_from(sea, prey));
            }
        }
    }
    u16::from(meal.number()) + rest
}
