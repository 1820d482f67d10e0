//! A wrong board that comes several moves after the last true one.

use teen_shark::Cell;

use super::history::History;
use super::swim;
use crate::step::board::{Board, Swim};
use crate::step::divergence::Divergence;
use crate::step::finding::{Instead, Wrong, WrongStep};
use crate::step::game::Position;

/// The one wrong move that explains the board, or else the board beside the nearest true one.
pub(super) fn wrong_board(history: &History<'_>, divergence: &Divergence) -> WrongStep {
    let (game, from) = (history.game, divergence.from);
    // Half a swap would be no position of a right program either.
    let astray = divergence.first_astray(history.walk).filter(|_| history.walk.is_traced());
    let boards = &divergence.boards[astray.unwrap_or(0)..];
    let whole = boards.iter().take(3).find(|(_, it)| game[from].is_whole_in(it));
    let (index, seen) = whole.filter(|_| astray.is_some()).unwrap_or(&boards[0]);

    let untried = game.line(from.round).flat_map(|fork| history.untried(fork));
    let ahead = game.positions(from.round).skip(from.moved);
    let ahead: Vec<_> = ahead.chain(untried.flat_map(|round| game.positions(round))).collect();
    let mut moves = ahead.iter().flat_map(|&position| wrong_moves(history, position, seen));
    if *index == divergence.start()
        && let Some((position, to, right)) = moves.next().filter(|_| moves.next().is_none())
        && let Some(due) = game.next_swim(position)
        && let Some((wrong, origin)) = match to {
            _ if to == due.from => {
                Some((Wrong::Move(due, Instead::Skipped), history.eater(due.fish, position.round)))
            }
            _ => swim::swap(history, position, [due.from, to]),
        }
    {
        return WrongStep { origin, ..history.step(*index, position.round, wrong, [&right, seen]) };
    }

    // Which fish are left says more than where they are.
    let distance = |right: &&Board| {
        let is_odd = |fish: &_| right.holds(*fish) != seen.holds(*fish);
        (right.living().chain(seen.living()).filter(is_odd).count(), right.differences(seen).len())
    };
    let nearest = ahead.iter().map(|&position| &game[position]).min_by_key(distance);
    history.step(*index, from.round, Wrong::NoPosition, [nearest.unwrap_or(&game[from]), seen])
}

/// Each cell that the fish due at `position` could go to instead, so that `seen` is the board then,
/// at the round's end or after the next meal. With it comes the true board of that time.
fn wrong_moves(
    history: &History<'_>,
    position: Position,
    seen: &Board,
) -> Vec<(Position, Cell, Board)> {
    let (game, was) = (history.game, &history.game[position]);
    let (round, Some(due)) = (&game[position.round], game.next_swim(position)) else {
        return Vec::new();
    };
    let right_board = |to: Cell| {
        let moved = was.after_swim(Swim { to, ..due });
        let end = moved.played_on(due.fish.number());
        let is_eaten = |&&cell: &&Cell| {
            let prey = end.fish_at(cell).filter(|&prey| !seen.holds(prey));
            prey.is_some() && end.after_meal(cell).is_shown_by(seen)
        };
        if moved.is_shown_by(seen) && !seen.holds(round.prey()) {
            Some(was.after_swim(due))
        } else if end.is_shown_by(seen) {
            Some(*round.end())
        } else {
            round.reach().iter().find(is_eaten).map(|&cell| round.end().after_meal(cell))
        }
    };
    let others = Cell::ALL.into_iter().filter(|&to| to != due.to);
    others.filter_map(|to| Some((position, to, right_board(to)?))).collect()
}
