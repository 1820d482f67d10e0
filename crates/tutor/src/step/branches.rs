//! A detour that begins with a meal: one that the rules forbid, or one on another branch's board.

use teen_shark::Cell;

use super::board::Board;
use super::detour::Detour;
use super::finding::{Wrong, WrongStep};
use super::walk::Walk;

/// A round is over within so many changes.
const CHANGES_A_ROUND: usize = 80;

impl Walk<'_> {
    pub(super) fn wrong_branch(&self, detour: &Detour) -> Option<WrongStep> {
        let (game, round) = (self.game, detour.from.round);
        let (board, is_over) = (game.board(detour.from), detour.from == game.end_of(round));
        let seen_meal = self.seen_meal(detour);
        // A program may skip the round after a last meal, and go straight to another branch.
        let skips_round =
            detour.from.moved == 0 && seen_meal.is_some() && game.children(round).next().is_none();
        if !is_over && !skips_round {
            return None;
        }
        let index = seen_meal.map_or(detour.culprit_index(), |(index, _)| index);
        let cell = seen_meal.map(|(_, cell)| cell).or_else(|| self.implied_meal(detour, board));

        let ancestors = || game.line(round).skip(1);
        let visited = self.rounds_before(index);
        let with_cell = ancestors()
            .find(|&at| cell.is_some_and(|cell| game.rounds[at].reach().contains(&cell)));
        let still_open =
            ancestors().find(|&at| game.children(at).any(|child| !visited.contains(&child)));
        let has_returned = self.has_returned(round, detour.culprit_index());
        let fork = match has_returned {
            Some(true) => with_cell.or(still_open).or(ancestors().next()),
            Some(false) => None,
            None => with_cell,
        };
        if let Some(fork) = fork {
            let began_on =
                detour.states.iter().rfind(|&&state| state < index && seen_meal.is_some());
            let found = began_on.map_or(*board, |&state| self.sightings[state].board);
            let (wrong, right) =
                (Wrong::Restore(game.rounds[round].meals.clone()), *game.rounds[fork].end());
            return Some(self.step(index, fork, wrong, [right, found]));
        }

        // In print, a fish also vanishes under the mark of a shark that has turned back.
        let is_sure = self.is_traced() || still_open.is_none();
        let cell = cell.filter(|&cell| is_sure || self.implied_meal(detour, board) == Some(cell));
        // A printed board may come from any fork above, restored as it should be.
        let above = ancestors()
            .find_map(|at| Some((at, self.implied_meal(detour, game.rounds[at].end())?)));
        let (at, to) = cell.map(|cell| (round, cell)).or(above.filter(|_| !self.is_traced()))?;
        let (fork, right) = (&game.rounds[at], *game.rounds[at].end());
        let is_prey = fork.reach().contains(&to) && right.fish_at(to).is_some();
        let wrong = Wrong::Meal { from: fork.shark, heading: fork.heading, to };
        (!is_prey).then(|| WrongStep {
            found: Board { directions: [None; 16], ..right.after_meal(to) },
            ..self.step(index, at, wrong, [right; 2])
        })
    }

    /// A fish that vanishes for good before anything is astray: its sighting's index, and its cell.
    fn seen_meal(&self, detour: &Detour) -> Option<(usize, Cell)> {
        let board = |index: usize| &self.sightings[index].board;
        let later = detour.states.get(detour.culprit + 2).or(detour.states.last())?;
        let states: Vec<_> = [detour.last_true?]
            .into_iter()
            .chain(detour.states[..detour.culprit].iter().copied())
            .collect();
        states.windows(2).rev().find_map(|pair| {
            let (before, after) = (board(pair[0]), board(pair[1]));
            let is_eaten = |&cell: &Cell| {
                after.fish_at(cell).is_none()
                    && before.fish_at(cell).is_some_and(|fish| {
                        self.game.board(detour.from).holds(fish) && !board(*later).holds(fish)
                    })
            };
            Some((pair[1], Cell::ALL.into_iter().find(is_eaten)?))
        })
    }

    /// The cell from which a shark would make a true round of `board` end as the program's does.
    fn implied_meal(&self, detour: &Detour, board: &Board) -> Option<Cell> {
        let states = &detour.states[detour.culprit..];
        let a_round = if self.shows_single_moves(states[0]) { CHANGES_A_ROUND } else { 1 };
        let states = &states[..states.len().min(a_round)];
        let explains = |&cell: &Cell| {
            let end = board.after_meal(cell).swims_after(0).last();
            end.is_some_and(|(_, end)| {
                states.iter().any(|&index| end.is_shown_by(&self.sightings[index].board))
            })
        };
        let mut cells =
            Cell::ALL.into_iter().filter(|&cell| Some(cell) != board.shark).filter(explains);
        cells.next().filter(|_| cells.next().is_none())
    }

    /// Whether a recursive program has come back out of `round` by the sighting at `index`.
    fn has_returned(&self, round: usize, index: usize) -> Option<bool> {
        let depth_of = |round| {
            let is_move = |&at: &usize| {
                self.moments[at].is_some_and(|moment| moment.round == round && moment.moved > 0)
            };
            self.sightings[(0..index).find(is_move)?].depth
        };
        let (own, parents) = (depth_of(round)?, depth_of(self.game.rounds[round].parent?)?);
        (own > parents).then_some(self.sightings[index].depth? <= own)
    }
}
