//! A detour that begins with a fish's move.

use teen_shark::{Cell, Fish};

use super::board::{Board, Swim};
use super::detour::Detour;
use super::finding::{Instead, Wrong, WrongStep};
use super::game::Moment;
use super::walk::Walk;

/// One move, however wrong, changes no more cells than this.
const CELLS_A_MOVE: usize = 3;

impl Walk<'_> {
    /// The step after `from`, if the program's boards show it on its own.
    pub(super) fn wrong_move(&self, detour: &Detour, from: Moment) -> Option<WrongStep> {
        let round = &self.game.rounds[from.round];
        let (swim, before) = (*round.swims.get(from.moved)?, &round.boards[from.moved]);
        let board = |index: usize| &self.sightings[index].board;
        let changed = |index| before.differences(board(index));

        // A move that is right as far as it goes is a blend, and only the next one gives it away.
        let is_half_made = |&&index: &&usize| {
            changed(index).iter().all(|cell| [swim.from, swim.to].contains(cell))
                && board(index).fish_at(swim.to) == Some(swim.fish)
        };
        let (culprit, next) = (detour.culprit_index(), detour.states.get(detour.culprit + 1));
        // The first line of a wrong swap leaves the fish in its old cell, or in none.
        let is_midway = match board(culprit).cells_of(swim.fish).collect::<Vec<_>>()[..] {
            [] => true,
            ref cells => cells.contains(&swim.from) && changed(culprit).len() == 1,
        };
        let goes_on = |&&next: &&usize| {
            is_midway
                && changed(next).len() == 2
                && self.sightings[next].line != self.sightings[culprit].line
        };
        let half_made = detour.states[..=detour.culprit].iter().rfind(is_half_made);
        let index = half_made.or(next.filter(goes_on)).copied().unwrap_or(culprit);
        if changed(index).len() > CELLS_A_MOVE
            || !self.shows_single_moves(index) && changed(index).len() > 2
        {
            return None;
        }
        let instead = instead(swim, before, board(index));
        let boards = [round.boards[from.moved + 1], *board(index)];
        Some(self.step(index, from.round, Wrong::Move(swim, instead), boards))
    }

    /// Whether the program has shown a board in mid-round before `index`.
    pub(super) fn shows_single_moves(&self, index: usize) -> bool {
        self.is_traced()
            || self.moments[..index].iter().flatten().any(|&it| self.game.is_midway(it))
    }

    /// For a board that comes several moves after the last true one.
    pub(super) fn wrong_round(&self, detour: &Detour) -> WrongStep {
        let (game, index) = (self.game, detour.culprit_index());
        let (seen, visited) = (self.sightings[index].board, self.rounds_before(index));
        let is_open = |&round: &usize| {
            !visited.contains(&round)
                || round == detour.from.round && detour.from != game.end_of(round)
        };
        let starts = |round| (round != detour.from.round).then_some(Moment { round, moved: 0 });
        let likely = (0..game.rounds.len())
            .filter(is_open)
            .flat_map(|round| [Some(game.end_of(round)), starts(round)])
            .flatten();
        // A program that has shown later meals but no move prints its board after each meal.
        let shown = || self.moments[..index].iter().flatten();
        let is_by_meal = shown().all(|it| it.moved == 0) && shown().any(|it| it.round > 0);
        let likely = likely.filter(|moment| !is_by_meal || moment.moved == 0);
        let nearest = likely.min_by_key(|&moment| self.distance(moment, index));
        let nearest = nearest.unwrap_or(game.end_of(detour.from.round));

        // A board that is wrong just after a meal went wrong in the round before.
        let parent = game.rounds[nearest.round].parent;
        let round = parent.filter(|_| nearest.moved == 0).unwrap_or(nearest.round);
        let is_start_known = game.rounds[round]
            .parent
            .is_none_or(|parent| self.moments[..index].contains(&Some(game.end_of(parent))));
        let meal = game.rounds[nearest.round].shark;
        let wrong = self.only_wrong_move(round, meal, &seen).filter(|_| is_start_known);
        let is_unexplained = wrong.is_none();
        let step =
            self.step(index, round, wrong.unwrap_or(Wrong::Round), [*game.board(nearest), seen]);
        step.with_leak_likely(
            is_unexplained && self.has_turned_back(index, detour.from.round, nearest.round),
        )
    }

    /// How unlike a position a board is. Which fish are left says more than where they are.
    fn distance(&self, moment: Moment, index: usize) -> usize {
        let (game, seen) = (self.game, &self.sightings[index].board);
        let right = game.board(moment);
        let missing =
            (1..=16).filter_map(Fish::new).filter(|&fish| right.holds(fish) != seen.holds(fish));
        let in_sharks_cell =
            seen.fish_at(game.rounds[moment.round].shark).filter(|&fish| right.holds(fish));
        // A round that went wrong unseen is less likely than the first that was not seen right.
        let earlier = game.line(moment.round).skip(if moment.moved == 0 { 2 } else { 1 });
        let unseen =
            earlier.filter(|&round| !self.moments[..index].contains(&Some(game.end_of(round))));
        right.differences(seen).len()
            + 3 * missing.chain(in_sharks_cell).count()
            + 8 * unseen.count()
    }

    /// The move in `round` that alone would give `seen`, if there is exactly one.
    fn only_wrong_move(&self, round: usize, shark: Cell, seen: &Board) -> Option<Wrong> {
        let round = &self.game.rounds[round];
        let mut explanations = round.swims.iter().zip(&round.boards).flat_map(|(&swim, before)| {
            let gives_it = move |&to: &Cell| {
                let astray = before.after_swim(Swim { to, ..swim });
                let end =
                    astray.swims_after(swim.fish.number()).last().map_or(astray, |(_, end)| end);
                // An eaten fish may lie anywhere, but this one only where the shark hides it.
                let is_hidden = |fish| seen.cells_of(fish).all(|cell| cell == shark);
                to != swim.to
                    && end.fish_at(shark).is_none_or(is_hidden)
                    && end.after_meal(shark).is_shown_by(seen)
            };
            Cell::ALL.into_iter().filter(gives_it).map(move |to| {
                Wrong::Move(
                    swim,
                    if to == swim.from { Instead::Stayed } else { Instead::MovedTo(to) },
                )
            })
        });
        explanations.next().filter(|_| explanations.next().is_none())
    }
}

fn instead(swim: Swim, before: &Board, found: &Board) -> Instead {
    let stays = found.fish_at(swim.from) == Some(swim.fish);
    let arrivals: Vec<_> = found.cells_of(swim.fish).filter(|&cell| cell != swim.from).collect();
    let elsewhere =
        |to| before.differences(found).into_iter().find(|cell| ![swim.from, to].contains(cell));
    match (&arrivals[..], stays) {
        ([], true) => Instead::Stayed,
        (&[to], true) => match elsewhere(to) {
            Some(from) => Instead::MovedFrom(from),
            None if to == swim.to => Instead::Doubled,
            None => Instead::Other,
        },
        (&[to], false) if to != swim.to => match before.swims_after(swim.fish.number()).next() {
            Some((next, _)) if (next.from, next.to) == (to, swim.from) => {
                Instead::MovedOrDisplaced(to, next.fish)
            }
            _ => Instead::MovedTo(to),
        },
        (&[to], false) => before
            .fish_at(to)
            .filter(|&other| found.fish_at(swim.from) != Some(other))
            .map_or(Instead::Other, Instead::Lost),
        _ => Instead::Other,
    }
}
