//! Finds where a board leaves the true game in a way that no right program's could.
//!
//! A right program's board is often no true position: in mid-swap, in mid-copy, in mid-restore.
//! Two things tell those runs of untrue boards from a wrong step.
//!
//! - A right program goes on with the round. Whatever it did in between was its own business.
//! - While it copies or restores, each cell holds what it held, what it is about to hold, or
//!   nothing. A fish in any other cell is a *stray*, and only playing on makes many of them.

use std::collections::HashMap;

use teen_shark::Cell;

use super::board::Board;
use super::game::Position;
use super::read::Extent;
use super::walk::Walk;

/// Fewer can come of a blank that reads as a fish, and of a mark that stands for the shark.
const STRAYS_OF_PLAYING_ON: usize = 3;

/// The untrue boards of one object, from one true position up to the next.
pub(super) struct Divergence {
    pub(super) from: Position,
    /// Each with its index in the walk, and with no mark left in the shark's cell.
    pub(super) boards: Vec<(usize, Board)>,
    /// The index in the walk of the object's true board before them, and of that after them.
    pub(super) before: Option<usize>,
    after: Option<usize>,
}

pub(super) enum Outcome {
    /// This is the first divergence that no right program could show.
    Diverges(Divergence),
    /// Some divergence is neither that, nor plainly harmless.
    Unclear,
    Right,
}

pub(super) fn first(walk: &Walk<'_>) -> Outcome {
    let mut outcome = Outcome::Right;
    for divergence in all(walk) {
        if divergence.is_wrong(walk) {
            return Outcome::Diverges(divergence);
        }
        if divergence.is_suspect(walk) {
            outcome = Outcome::Unclear;
        }
    }
    outcome
}

/// In the order in which they begin.
fn all(walk: &Walk<'_>) -> Vec<Divergence> {
    let mut divergences = Vec::<Divergence>::new();
    let (mut last_true, mut open) = (HashMap::new(), HashMap::<_, usize>::new());
    for (index, (seen, &position)) in walk.boards.iter().zip(&walk.positions).enumerate() {
        if let Some(position) = position {
            let mover = walk.game.next_swim(position).map(|swim| swim.fish);
            let mark =
                seen.board.fish_at(walk.game[position.round].shark).filter(|&it| Some(it) != mover);
            last_true.insert(seen.object, (Some(index), position, mark));
            if let Some(ended) = open.remove(&seen.object) {
                divergences[ended].after = Some(index);
            }
            continue;
        }
        let (before, from, mark) =
            last_true.get(&seen.object).copied().unwrap_or((None, Position::START, None));
        let own = *open.entry(seen.object).or_insert_with(|| {
            divergences.push(Divergence { from, boards: Vec::new(), before, after: None });
            divergences.len() - 1
        });
        let mut board = seen.board;
        board.fish[walk.game[from.round].shark.index()].take_if(|fish| Some(*fish) == mark);
        divergences[own].boards.push((index, board));
    }
    divergences
}

impl Divergence {
    /// The index in the walk of its first board.
    pub(super) fn start(&self) -> usize {
        self.boards[0].0
    }

    /// Which of its boards is the first with a stray.
    pub(super) fn first_astray(&self, walk: &Walk<'_>) -> Option<usize> {
        self.strays(walk).position(|strays| strays > 0)
    }

    /// The position that the object comes back to.
    fn back(&self, walk: &Walk<'_>) -> Option<Position> {
        walk.positions[self.after?]
    }

    fn is_wrong(&self, walk: &Walk<'_>) -> bool {
        let (game, from) = (walk.game, self.from);
        // Two fish can swap back, so a board that looks like an earlier one proves nothing.
        let goes_on = |&it: &Position| {
            let mut earlier = game.positions(from.round).take(from.moved);
            it.round == from.round
                && it > from
                && earlier.all(|old| game[old].fish != game[it].fish)
        };
        let ends_in_next_move = self.back(walk) == Some(Position { moved: from.moved + 1, ..from });
        if game.next_swim(from).is_some()
            && (ends_in_next_move || walk.positions[self.start()..].iter().flatten().any(goes_on))
        {
            return false;
        }
        // Only by chance does a wrong board lead on to a new position within a round.
        let is_new =
            |it: Position| it.moved > 1 && !walk.positions[..self.start()].contains(&Some(it));
        if walk.is_traced() && self.back(walk).is_some_and(is_new) && !self.plays_on(walk) {
            return false;
        }
        let may_go_on = self.after.is_none() && walk.extent != Extent::Whole;
        if game.is_midway(from) && !may_go_on {
            self.after.is_none() || self.first_astray(walk).is_some()
        } else {
            let enough = if walk.is_traced() { STRAYS_OF_PLAYING_ON } else { 1 };
            self.strays(walk).any(|strays| strays >= enough)
        }
    }

    /// Whether board after board is whole and far astray, as none is in mid-copy or in mid-swap.
    fn plays_on(&self, walk: &Walk<'_>) -> bool {
        let astray = self.boards.iter().zip(self.strays(walk));
        let astray = astray.filter(|&(_, strays)| strays >= STRAYS_OF_PLAYING_ON);
        astray.filter(|((_, board), _)| walk.game[self.from].is_whole_in(board)).nth(1).is_some()
    }

    /// Whether a fish strays among whole boards, or is taken off with no round after it.
    fn is_suspect(&self, walk: &Walk<'_>) -> bool {
        let was = &walk.game[self.from];
        let is_whole = |(_, board): &(usize, Board)| was.living().all(|fish| board.holds(fish));
        let last = was.tidied(&self.boards[self.boards.len() - 1].1);
        let only_lacks = was.differences(&last).iter().all(|&cell| last.fish_at(cell).is_none());
        let is_played_on = self.back(walk).is_some_and(|back| back.moved > 0 && back > self.from);
        !walk.is_traced()
            || only_lacks && !is_played_on && walk.game.next_swim(self.from).is_none()
            || self.boards.iter().zip(self.strays(walk)).any(|(it, n)| n > 0 && is_whole(it))
    }

    /// For each board, how many fish stray under the kindest guess at what it is about to be.
    fn strays(&self, walk: &Walk<'_>) -> impl Iterator<Item = usize> {
        let (game, from) = (walk.game, self.from);
        let (was, end) = (&game[from], game[from.round].end());
        let next_move = game.next_swim(from).map(|swim| was.after_swim(swim));
        let next_rounds = game.children(from.round).filter(|_| next_move.is_none());
        let latest = walk.positions[..self.start()].iter().rposition(Option::is_some);
        let skips_moves =
            |back: &Position| game.is_midway(from) && game[back.round].parent == Some(from.round);
        let after = self.after.filter(|_| !self.back(walk).as_ref().is_some_and(skips_moves));
        let held = self.before.map_or(was, |index| &walk.boards[index].board);
        let goals: Vec<Board> = (next_rounds.map(|round| Position { round, moved: 1 }))
            .map(|position| game[position])
            .chain(after.into_iter().chain(latest).map(|index| walk.boards[index].board))
            .chain(game.line(from.round).flat_map(|it| [*game[it].start(), *game[it].end()]))
            .chain(next_move)
            .collect();
        self.boards.iter().map(move |(_, seen)| {
            let count = |goal: &Board| {
                let fits = |cell: Cell| {
                    [was, held, end, goal].iter().any(|it| it.fish_at(cell) == seen.fish_at(cell))
                };
                was.living().filter(|&fish| !seen.cells_of(fish).all(fits)).count()
            };
            goals.iter().map(count).min().unwrap_or(0)
        })
    }
}
