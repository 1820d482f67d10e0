//! A fish that stands in the right cell, but faces the wrong way.

use std::collections::HashSet;

use teen_shark::{Cell, Fish};

use super::history::History;
use crate::step::board::Board;
use crate::step::finding::{Wrong, WrongStep};
use crate::step::game::Position;
use crate::step::walk::Walk;

/// The first such fish on the boards before `end`.
pub(in crate::step) fn first_misfacing(walk: &Walk<'_>, end: usize) -> Option<WrongStep> {
    let (game, mut known) = (walk.game, HashSet::from([Position::START]));
    (0..end).find_map(|index| {
        // A program passes a position again, or the two ends of a round, in mid-restore too.
        let position = walk.positions[index].filter(|&it| known.insert(it))?;
        let seen = &walk.boards[index].board;
        let (fish, cell) = misfacing(walk, seen, position)
            .filter(|_| !walk.is_traced() || game.is_midway(position))
            .filter(|_| game.shown_by(seen).all(|it| misfacing(walk, seen, it).is_some()))?;
        let history = History::new(walk, index);
        let origin =
            history.origin(position, |it| it.direction_of(fish) == seen.direction_at(cell));
        let step =
            history.step(index, position.round, Wrong::Facing(cell), [&game[position], seen]);
        Some(WrongStep { origin, ..step })
    })
}

/// The lowest such fish. In a trace, the last move and the next may be half written.
fn misfacing(walk: &Walk<'_>, seen: &Board, position: Position) -> Option<(Fish, Cell)> {
    let (game, right) = (walk.game, &walk.game[position]);
    let under_way =
        [game.last_swim(position).filter(|_| walk.is_traced()), game.next_swim(position)];
    let is_settled = |cell| under_way.iter().flatten().all(|it| it.from != cell && it.to != cell);
    let is_wrong =
        |cell| seen.direction_at(cell).is_some_and(|it| Some(it) != right.direction_at(cell));
    let cells = Cell::ALL.into_iter().filter(|&cell| is_settled(cell) && is_wrong(cell));
    cells.filter_map(|cell| Some((right.fish_at(cell)?, cell))).min()
}
