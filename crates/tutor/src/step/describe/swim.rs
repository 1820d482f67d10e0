//! A divergence that begins with one fish's move.

use teen_shark::{Cell, Fish};

use super::history::History;
use crate::step::board::{Board, Swim};
use crate::step::divergence::Divergence;
use crate::step::finding::{Instead, Origin, Wrong, WrongStep};
use crate::step::game::Position;

/// One move, however wrong, writes to no more cells than this.
const CELLS_A_MOVE: usize = 3;

/// The step, if the first boards show a single move.
pub(super) fn wrong_move(history: &History<'_>, divergence: &Divergence) -> Option<WrongStep> {
    let (from, was) = (divergence.from, &history.game[divergence.from]);
    // A traced move takes several lines, and the lines after it show what it left unmended.
    let count = if history.walk.is_traced() { 2 * CELLS_A_MOVE } else { 1 };
    let boards: Vec<_> = divergence.boards.iter().take(count).map(|it| was.tidied(&it.1)).collect();
    let is_near = |board: &&Board| was.differences(board).len() <= CELLS_A_MOVE;
    let own = &boards[..boards.iter().take(CELLS_A_MOVE).take_while(is_near).count()];
    let due = history.game.next_swim(from);

    let swapped = own.iter().position(|it| was.is_whole_in(it)).and_then(|at| {
        let (wrong, origin) = swap(history, from, was.differences(&own[at]).try_into().ok()?)?;
        Some((at, wrong, origin))
    });
    let (at, wrong, origin) = if let Some(swapped) = swapped {
        swapped
    } else {
        let swim = due.filter(|_| !own.is_empty())?;
        let stays = boards.iter().take(2).all(|it| it.cells_of(swim.fish).eq([swim.from]));
        let (at, instead, origin) = (own.iter().any(|it| goes_on_without(history, from, swim, it)))
            .then(|| (0, Instead::Skipped, history.eater(swim.fish, from.round)))
            .or_else(|| from_an_old_cell(history, from, swim, own))
            .or_else(|| stays.then_some((0, Instead::OthersFirst, None)))
            .or_else(|| {
                (0..own.len()).find_map(|at| Some((at, lasting_flaw(was, &boards[at..])?, None)))
            })?;
        (at, Wrong::Move(swim, instead), origin)
    };
    let right = if let Wrong::Move(swim, _) = wrong { was.after_swim(swim) } else { *was };
    let step = history.step(divergence.boards[at].0, from.round, wrong, [&right, &boards[at]]);
    Some(WrongStep { origin, ..step })
}

/// Who moved, when two cells trade what they hold at `now`: the fish that is due, or one that has
/// moved already.
pub(super) fn swap(
    history: &History<'_>,
    now: Position,
    cells: [Cell; 2],
) -> Option<(Wrong, Option<Origin>)> {
    let (game, was) = (history.game, &history.game[now]);
    let would_do_it = |swim: &Swim| {
        was.swim_of(swim.fish).is_some_and(|it| cells.contains(&it.from) && cells.contains(&it.to))
    };
    let again = game.last_swim(now).filter(would_do_it);
    let Some(swim) = game.next_swim(now) else {
        let anew = game[now.round].swims.first().copied().filter(would_do_it);
        return Some((Wrong::MovesAgain(again.or(anew)?.fish), None));
    };
    let to = match cells {
        [from, to] | [to, from] if from == swim.from => to,
        _ => return Some((Wrong::MovesAgain(again?.fish), None)),
    };
    let early = game.next_swim(Position { moved: now.moved + 1, ..now }).filter(would_do_it);
    if let Some(other) = again.or(early) {
        let instead = Instead::MovedOrDisplaced(to, other.fish);
        return Some((Wrong::Move(swim, instead), early.and(history.eater(swim.fish, now.round))));
    }
    let leads_there = |earlier: &Board| {
        earlier.direction_of(swim.fish).is_some_and(|way| was.way_out(swim.from, way).1 == to)
    };
    Some((Wrong::Move(swim, Instead::MovedTo(to)), history.origin(now, leads_there)))
}

/// Whether `board` shows just what comes after `swim`: the next fish's move, or else a meal.
fn goes_on_without(history: &History<'_>, now: Position, swim: Swim, board: &Board) -> bool {
    let (was, reach) = (&history.game[now], history.game[now.round].reach());
    match was.swims_after(swim.fish.number()).next() {
        Some((_, next)) => next.fish == board.fish,
        None => reach.iter().any(|&cell| was.after_meal(cell).fish == board.fish),
    }
}

/// The first of `boards` that is just what the fish's move would make from a cell that it has left.
fn from_an_old_cell(
    history: &History<'_>,
    now: Position,
    swim: Swim,
    boards: &[Board],
) -> Option<(usize, Instead, Option<Origin>)> {
    let was = &history.game[now];
    // A program writes the fish's number to its target, or else whatever the old cell holds.
    let written = |from: Cell, to: Cell| {
        [Some(swim.fish), was.fish_at(from)].map(|mover| {
            let mut fish = was.fish;
            (fish[from.index()], fish[to.index()]) = (was.fish_at(to), mover);
            fish
        })
    };
    let explains = |earlier: &Board, board: &Board| {
        let old = earlier.swim_of(swim.fish).filter(|old| old.from != swim.from)?;
        let targets = [swim.was_facing, old.was_facing].map(|way| was.way_out(old.from, way).1);
        // A right move that only fails to clear its cell needs no old cell to explain it.
        let says_more = was.differences(board) != [swim.to];
        (says_more && targets.iter().any(|&to| written(old.from, to).contains(&board.fish)))
            .then_some(old.from)
    };
    boards.iter().enumerate().find_map(|(at, board)| {
        let cell = history.earlier_boards(now).find_map(|(it, _)| explains(it, board))?;
        let origin = history.origin(now, |it| explains(it, board).is_some());
        Some((at, Instead::MovedFrom(cell), origin))
    })
}

/// A fish that the first of `boards` has twice or lacks, if the next two mend no such flaw.
fn lasting_flaw(was: &Board, boards: &[Board]) -> Option<Instead> {
    let (board, later) = (&boards[0], &boards[1..boards.len().min(3)]);
    let count = |board: &Board, fish: Fish| board.cells_of(fish).count();
    let flawed: Vec<_> = was.living().filter(|&fish| count(board, fish) != 1).collect();
    let is_mended = |&fish: &Fish| later.last().is_some_and(|it| count(it, fish) == 1);
    // A board that is wiped to be drawn anew loses a fish with every change.
    let is_wiped = later.len() == 2 && later[1].living().count() + 2 <= board.living().count();
    if flawed.iter().any(is_mended) {
        return None;
    }
    let twice = |&fish: &Fish| {
        Some(Instead::InTwoCells(fish, board.cells_of(fish).collect::<Vec<_>>().try_into().ok()?))
    };
    let lost = flawed.iter().find(|&&fish| !board.holds(fish) && !is_wiped);
    flawed.iter().find_map(twice).or(lost.copied().map(Instead::Lost))
}
