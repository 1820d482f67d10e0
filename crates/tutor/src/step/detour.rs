//! Finds where a board leaves the true game and does not come back.
//!
//! A right program's board is often no true position: in mid-swap, in mid-copy, in mid-restore.
//! But each of its cells then holds what it held before, what it is about to hold, or nothing. A
//! board that is no such blend has been played on wrongly.

use teen_shark::{Cell, Fish};

use super::board::Board;
use super::game::Moment;
use super::walk::Walk;

/// A move that is tried and taken back is over within so many changes.
const BRIEF: usize = 3;

/// The untrue states of one board, from one true position on.
pub(super) struct Detour {
    /// The last true position, and the index of its sighting if it was seen.
    pub(super) from: Moment,
    pub(super) last_true: Option<usize>,
    /// The indexes of the untrue sightings.
    pub(super) states: Vec<usize>,
    /// The place in `states` of the first that is no blend.
    pub(super) culprit: usize,
}

impl Detour {
    pub(super) fn culprit_index(&self) -> usize {
        self.states[self.culprit]
    }
}

impl Walk<'_> {
    pub(super) fn first_detour(&self) -> Option<Detour> {
        let mut is_taken = vec![false; self.sightings.len()];
        let mut first: Option<Detour> = None;
        for start in 0..self.sightings.len() {
            if first.as_ref().is_some_and(|first| first.culprit_index() < start) {
                break;
            }
            if is_taken[start] || self.moments[start].is_some() {
                continue;
            }
            let is_same =
                |&index: &usize| self.sightings[index].object == self.sightings[start].object;
            let own = || (start..self.sightings.len()).filter(is_same);
            let states: Vec<_> = own().take_while(|&index| self.moments[index].is_none()).collect();
            for &index in &states {
                is_taken[index] = true;
            }
            let last_true = (0..start).rev().find(is_same);
            let found =
                self.blameworthy(last_true, &states, own().filter_map(|index| self.moments[index]));
            first = first.into_iter().chain(found).min_by_key(Detour::culprit_index);
        }
        first
    }

    fn blameworthy(
        &self,
        last_true: Option<usize>,
        states: &[usize],
        mut later: impl Iterator<Item = Moment>,
    ) -> Option<Detour> {
        let (game, from) =
            (self.game, last_true.and_then(|index| self.moments[index]).unwrap_or(Moment::START));
        let back = later.next();
        // Two wrong moves can undo each other, but then the play never goes on rightly.
        let is_stuck =
            back == Some(from) && from != game.end_of(from.round) && later.all(|it| it == from);
        // No restoring ends in mid-round, and where no meal shows, `from` may be of another round.
        let goes_on = |back: Moment| {
            game.is_midway(back) || back.round == from.round && back.moved <= from.moved + 1
        };
        let is_back_soon = !is_stuck && back.is_some_and(goes_on);
        let is_copied = states.iter().any(|&index| self.sightings[index].is_copy);
        if self.is_traced() && states.len() <= BRIEF && is_back_soon && !is_copied {
            return None;
        }

        let (round, is_over) = (&game.rounds[from.round], from == game.end_of(from.round));
        let mover = round.swims.get(from.moved).map(|swim| swim.fish);
        let shown = last_true.and_then(|index| self.sightings[index].board.fish_at(round.shark));
        let mark = shown.filter(|&fish| Some(fish) != mover);
        let blends = |index: usize, goal: Moment| {
            is_blend(&self.sightings[index].board, game.board(from), mark, game.board(goal))
        };

        let next = Moment { moved: from.moved + 1, ..from };
        let goals: Vec<_> = self.next_or_restored(from).chain(back).collect();
        let is_astray = |&place: &usize| {
            let index = states[place];
            // It may be a copy of another board, or about to become one.
            let before = self.moments[..index].iter().rev().find_map(|&moment| moment);
            let after = self.moments[index..].iter().find_map(|&moment| moment);
            !goals.iter().copied().chain(before).chain(after).any(|goal| blends(index, goal))
        };
        let mut astray = (0..states.len()).filter(is_astray);
        // Nobody copies a board in mid-swap, so that move was left as it is.
        if !is_over && from.moved > 0 && is_copied && blends(states[0], next) {
            return Some(Detour { from, last_true, culprit: 0, states: states.to_vec() });
        }
        let mut culprit = astray.next()?;
        if is_over {
            // After a round, a program may scribble on a copy that it will never use again.
            astray.next().or((!self.is_traced()).then_some(culprit))?;
        } else if from.moved > 0 || round.parent.is_none() {
            // In mid-round it was no restoring, so any blend but with the next move was chance.
            culprit = states.iter().position(|&index| !blends(index, next)).unwrap_or(culprit);
        }
        Some(Detour { from, last_true, culprit, states: states.to_vec() })
    }

    /// The positions that a right program may be on its way to.
    fn next_or_restored(&self, from: Moment) -> impl Iterator<Item = Moment> {
        let game = self.game;
        let is_over = from == game.end_of(from.round);
        let next_move = Moment { moved: from.moved + 1, ..from };
        let next_rounds = game.children(from.round).filter(move |_| is_over);
        let starts = game.line(from.round).map(|round| Moment { round, moved: 0 });
        let forks = game.line(from.round).skip(1).map(|round| game.end_of(round));
        let next = next_rounds.map(|round| Moment { round, moved: 1 }).chain([next_move]);
        next.filter(|&moment| moment <= game.end_of(moment.round))
            .chain(starts)
            .chain(forks)
            .chain([from])
    }
}

/// `mark` is what the program had in the shark's cell. Anything may lie there, but no fish arrives.
fn is_blend(seen: &Board, was: &Board, mark: Option<Fish>, goal: &Board) -> bool {
    let fits = |cell| match seen.fish_at(cell).filter(|&fish| was.holds(fish)) {
        Some(fish) if was.shark == Some(cell) => {
            mark == Some(fish) || goal.shark != was.shark && goal.agrees_at(cell, seen)
        }
        Some(_) => was.agrees_at(cell, seen) || goal.agrees_at(cell, seen),
        None => true,
    };
    Cell::ALL.into_iter().all(fits)
}
