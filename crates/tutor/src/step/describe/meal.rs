//! A divergence that begins where the shark chooses: with a meal that the rules forbid, or on a
//! board that an earlier branch left.

use teen_shark::Cell;

use super::history::History;
use crate::step::board::Board;
use crate::step::divergence::Divergence;
use crate::step::finding::{Wrong, WrongStep};
use crate::step::game::{Position, RoundId};

/// A round is over within so many changes.
const CHANGES_A_ROUND: usize = 100;

/// The board on which a program's fish begin a round.
struct Start {
    /// The index in the walk of the board that shows it.
    index: usize,
    /// The true position that the program had before it.
    from: Position,
    board: Board,
    /// The cells whose fish have left the board since, or else the one that the shark went to.
    eaten: Vec<Cell>,
}

/// The step, if the round begins on a wrong board.
pub(super) fn wrong_start(history: &History<'_>, divergence: &Divergence) -> Option<WrongStep> {
    let astray = divergence.first_astray(history.walk)?;
    let describe = |start: Start| {
        let has_returned = has_returned(history, start.from.round, divergence.boards[astray].0);
        not_restored(history, &start, has_returned).or_else(|| wrong_meal(history, &start))
    };
    let seen = seen(history, divergence, astray).and_then(describe);
    seen.or_else(|| describe(implied(history, divergence)?))
}

/// The board before the first stray, once the prey has left it.
fn seen(history: &History<'_>, divergence: &Divergence, astray: usize) -> Option<Start> {
    let (from, boards, was) = (divergence.from, &divergence.boards, &history.game[divergence.from]);
    let last = boards[..astray].last().filter(|_| !history.game.is_midway(from))?;
    // In mid-swap a fish is off the board too, but not for long.
    let later = &boards[boards.len().min(astray + 3) - 1].1;
    let gone = was.living().filter(|&fish| !last.1.holds(fish) && !later.holds(fish));
    let eaten: Vec<_> = gone.flat_map(|fish| was.cells_of(fish)).collect();
    let only_eats = |(_, it): &&(usize, Board)| {
        was.differences(&was.tidied(it)).len() == eaten.len()
            && eaten.iter().all(|&cell| it.fish_at(cell).is_none())
    };
    let &(index, board) = boards[..astray].iter().find(only_eats).unwrap_or(last);
    Some(Start { index, from, board, eaten })
}

/// The one place for the shark, at the end of this round or of one before it, from which a true
/// round gives the program's board. No fish need vanish: the cell may be empty, or not printed.
fn implied(history: &History<'_>, divergence: &Divergence) -> Option<Start> {
    let (walk, game, first) = (history.walk, history.game, &divergence.boards[0].1);
    let boards = &divergence.boards[..divergence.boards.len().min(CHANGES_A_ROUND)];
    let starts = game.line(divergence.from.round).flat_map(|round| {
        let from = game.end_of(round);
        Cell::ALL.map(|cell| (from, cell, game[from].after_meal(cell)))
    });
    let fitting = starts.filter(|&(from, cell, board)| {
        let (was, end) = (&game[from], board.played_on(0));
        let is_true = game.children(from.round).any(|child| game[child].shark == cell);
        let shows_meal = was.fish_at(cell).is_some() && board.fish == was.tidied(first).fish;
        // What passed for a mark in the shark's cell may be a fish that was never eaten.
        let shows_end = |&(index, _): &(usize, Board)| end.is_shown_by(&walk.boards[index].board);
        !is_true && (shows_meal || boards.iter().any(shows_end))
    });
    let mut fitting: Vec<_> = fitting.collect();
    if fitting.len() > 1 {
        // A fish that only happens to end the round where it began it was not eaten.
        let lies_there = |fish| walk.boards[divergence.start()].board.holds(fish);
        fitting.retain(|&(from, cell, _)| !game[from].fish_at(cell).is_some_and(lies_there));
    }
    let [(from, cell, board)] = fitting[..] else { return None };
    // The first moves may have passed for those after a meal that leaves its prey lying.
    let last = walk.positions[..divergence.start()].iter().rposition(|&it| it == Some(from));
    let index =
        last.filter(|_| game.is_midway(divergence.from)).map_or(divergence.start(), |it| it + 1);
    Some(Start { index, from, board, eaten: vec![cell] })
}

fn not_restored(
    history: &History<'_>,
    start: &Start,
    has_returned: Option<bool>,
) -> Option<WrongStep> {
    let (game, fork) = (history.game, fork(history, start, has_returned)?);
    let left = history.round_left(fork)?;
    let eats = |&child: &RoundId| start.board.fish_at(game[child].shark).is_none();
    let right = history.untried(fork).find(eats).map_or(game[fork].end(), |it| game[it].start());
    if let [cell] = right.differences(&right.tidied(&start.board))[..] {
        return vanishes(history, start, fork, right, cell);
    }
    let step = history.step(start.index, fork, Wrong::NotRestored, [right, &start.board]);
    Some(WrongStep { origin: Some(history.branch(left)), ..step })
}

/// The round at whose end the search should be again, if it has turned back.
fn fork(history: &History<'_>, start: &Start, has_returned: Option<bool>) -> Option<RoundId> {
    let (game, round) = (history.game, start.from.round);
    let above = || game.line(round).skip(1);
    let distance = |right: &Board| right.differences(&right.tidied(&start.board)).len();
    let nearest = above().min_by_key(|&fork| distance(game[fork].end()));
    let in_part = nearest.filter(|&fork| distance(game[fork].end()) < distance(&game[start.from]));
    if in_part.is_some() || start.eaten.iter().all(|&cell| cell == game[round].shark) {
        return in_part;
    }
    let is_open = |&fork: &RoundId| history.untried(fork).next().is_some();
    let reaches = |&fork: &RoundId| start.eaten.iter().any(|it| game[fork].reach().contains(it));
    match has_returned {
        Some(true) => above().find(reaches).or_else(|| above().find(is_open)),
        None if !is_open(&round) && !reaches(&round) => above().filter(is_open).find(reaches),
        _ => None,
    }
}

fn wrong_meal(history: &History<'_>, start: &Start) -> Option<WrongStep> {
    let (game, id) = (history.game, start.from.round);
    let (was, round, is_over) = (&game[start.from], &game[id], start.from.moved > 0);
    if was.differences(&was.tidied(&start.board)).iter().any(|cell| !start.eaten.contains(cell)) {
        return None;
    }
    let is_prey = |cell: Cell| is_over && history.untried(id).any(|it| game[it].shark == cell);
    match start.eaten[..] {
        [to] if to == round.shark => {
            Some(history.step(start.index, id, Wrong::SecondRound, [was, &was.played_on(0)]))
        }
        [to] if is_over => {
            let (from, heading) = (round.shark, round.heading);
            let leads_there = |earlier: &Board| {
                let way = earlier.direction_of(round.prey());
                way.is_some_and(|way| way != heading && from.ray(way).contains(&to))
            };
            let wrong = Wrong::Meal { from, heading, to };
            let step = history.step(start.index, id, wrong, [was, &was.after_meal(to)]);
            Some(WrongStep { origin: history.origin(start.from, leads_there), ..step })
        }
        [to] if round.reach().contains(&to) => Some(history.step(
            start.index,
            id,
            Wrong::EarlyMeal(to),
            [round.end(), &was.after_meal(to)],
        )),
        [cell] => vanishes(history, start, id, was, cell),
        [prey, cell] | [cell, prey] if is_prey(prey) && !is_prey(cell) => {
            vanishes(history, start, id, &was.after_meal(prey), cell)
        }
        _ => None,
    }
}

/// For a start that is `right` but for the fish in `cell`.
fn vanishes(
    history: &History<'_>,
    start: &Start,
    round: RoundId,
    right: &Board,
    cell: Cell,
) -> Option<WrongStep> {
    let fish = right.fish_at(cell).filter(|&fish| !start.board.holds(fish))?;
    let step = history.step(start.index, round, Wrong::Vanishes(fish), [right, &start.board]);
    Some(WrongStep { origin: history.eater(fish, round), ..step })
}

/// Whether the board at `index` was made outside the calls that follow `round`, if the depths of
/// calls tell.
fn has_returned(history: &History<'_>, round: RoundId, index: usize) -> Option<bool> {
    let (walk, game) = (history.walk, history.game);
    let depth_of = |round: RoundId| {
        let moves = |it: &Option<Position>| it.is_some_and(|it| it.round == round && it.moved > 0);
        walk.boards[walk.positions[..index].iter().position(moves)?].depth
    };
    let (own, parents) = (depth_of(round)?, depth_of(game[round].parent?)?);
    (own > parents).then_some(walk.boards[index].depth? <= own)
}
