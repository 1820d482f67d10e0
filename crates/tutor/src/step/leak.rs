//! Whether a wrong step is the doing of a branch that was searched before it.

use teen_shark::Fish;

use super::board::Board;
use super::finding::{Instead, Leak, Wrong};
use super::walk::Walk;

impl Walk<'_> {
    /// For a step in `round`, seen at `index`.
    pub(super) fn leak(&self, index: usize, round: usize, wrong: &Wrong) -> Leak {
        let mut elsewhere = self.rounds_before(index);
        elsewhere.retain(|&other| self.game.line(round).all(|own| own != other));
        let Some(&last) = elsewhere.last() else { return Leak::None };
        let (last, own) = (&self.game.rounds[last], &self.game.rounds[round]);
        // A program may skip the round after a last meal.
        let as_left = |fish: Fish| {
            let place = move |board: &Board| {
                let cell = board.cells_of(fish).next()?;
                Some((cell, board.direction_at(cell)?))
            };
            [&last.boards[0], last.end()].into_iter().filter_map(place)
        };
        let is_as_left = match *wrong {
            Wrong::Move(swim, Instead::Stayed | Instead::MovedOrDisplaced(..))
                if elsewhere.iter().any(|&at| self.game.rounds[at].meals.contains(&swim.fish)) =>
            {
                true
            }
            Wrong::Move(swim, Instead::MovedTo(to) | Instead::MovedOrDisplaced(to, _)) => {
                as_left(swim.fish).any(|(_, way)| own.end().way_out(swim.from, way).1 == to)
            }
            Wrong::Move(swim, Instead::MovedFrom(stale)) => {
                as_left(swim.fish).any(|(cell, _)| cell == stale)
            }
            Wrong::Facing { fish, cell } => {
                let seen = self.sightings[index].board.direction_at(cell);
                as_left(fish).any(|(_, way)| Some(way) == seen)
            }
            Wrong::Meal { from, heading, to } => as_left(own.meals[own.meals.len() - 1])
                .any(|(_, way)| way != heading && from.ray(way).contains(&to)),
            Wrong::Move(..) | Wrong::Round | Wrong::Restore(_) => false,
        };
        if is_as_left { Leak::Likely } else { Leak::Possible }
    }

    /// Whether the search had to turn back, after its last true board, to come to `round`.
    pub(super) fn has_turned_back(&self, index: usize, last: usize, round: usize) -> bool {
        let (game, visited) = (self.game, self.rounds_before(index));
        let is_played_out = game.children(last).all(|child| visited.contains(&child));
        let mut siblings = game.rounds[round].parent.into_iter().flat_map(|at| game.children(at));
        round != last && (is_played_out || siblings.any(|it| it != round && visited.contains(&it)))
    }
}
