//! The whole true game: a round for every meal of every branch. It has a few hundred at most.

use std::ops::Index;

use teen_shark::{Case, Cell, Direction, Fish};

use super::board::{Board, Swim};

/// A meal and the moves after it.
pub(super) struct Round {
    pub(super) parent: Option<RoundId>,
    /// The fish eaten so far, this meal included.
    pub(super) meals: Vec<Fish>,
    pub(super) shark: Cell,
    pub(super) heading: Direction,
    pub(super) swims: Vec<Swim>,
    /// The board after the meal, and after each swim.
    boards: Vec<Board>,
    /// As [`Board::fish_bits`], which rules out most rounds at once.
    living: u32,
}

impl Round {
    pub(super) fn start(&self) -> &Board {
        &self.boards[0]
    }

    pub(super) fn end(&self) -> &Board {
        &self.boards[self.swims.len()]
    }

    pub(super) fn prey(&self) -> Fish {
        self.meals[self.meals.len() - 1]
    }

    pub(super) fn reach(&self) -> &'static [Cell] {
        self.shark.ray(self.heading)
    }
}

/// Which round of a game. They are ordered depth first, nearest prey first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct RoundId(usize);

/// A round, and how many of its fish have moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Position {
    pub(super) round: RoundId,
    pub(super) moved: usize,
}

impl Position {
    pub(super) const START: Self = Self { round: RoundId(0), moved: 0 };
}

pub(super) struct Game {
    pub(super) case: Case,
    rounds: Vec<Round>,
}

impl Game {
    pub(super) fn new(case: &Case) -> Self {
        let mut game = Self { case: *case, rounds: Vec::new() };
        game.grow(None, Board::new(case), Cell::TOP_LEFT);
        game
    }

    fn grow(&mut self, parent: Option<RoundId>, before: Board, shark: Cell) {
        let Some((fish, heading)) = before.fish_at(shark).zip(before.direction_at(shark)) else {
            return;
        };
        let earlier = parent.map_or(&[][..], |parent| &self[parent].meals);
        let (meals, start) = ([earlier, &[fish]].concat(), before.after_meal(shark));
        let (swims, mut boards): (Vec<_>, Vec<_>) = start.swims_after(0).unzip();
        boards.insert(0, start);
        let id = RoundId(self.rounds.len());
        let living = start.fish_bits();
        self.rounds.push(Round { parent, meals, shark, heading, swims, boards, living });
        for &prey in self[id].reach() {
            self.grow(Some(id), *self[id].end(), prey);
        }
    }

    pub(super) fn rounds(&self) -> impl DoubleEndedIterator<Item = RoundId> + use<> {
        (0..self.rounds.len()).map(RoundId)
    }

    /// `round`, then its parent, and so on up to the first.
    pub(super) fn line(&self, round: RoundId) -> impl Iterator<Item = RoundId> {
        std::iter::successors(Some(round), |&round| self[round].parent)
    }

    pub(super) fn children(&self, round: RoundId) -> impl Iterator<Item = RoundId> {
        self.rounds().filter(move |&child| self[child].parent == Some(round))
    }

    pub(super) fn positions(&self, round: RoundId) -> impl Iterator<Item = Position> + use<> {
        (0..self[round].boards.len()).map(move |moved| Position { round, moved })
    }

    pub(super) fn end_of(&self, round: RoundId) -> Position {
        Position { round, moved: self[round].swims.len() }
    }

    /// The move that is due, unless the round is over.
    pub(super) fn next_swim(&self, position: Position) -> Option<Swim> {
        self[position.round].swims.get(position.moved).copied()
    }

    pub(super) fn last_swim(&self, position: Position) -> Option<Swim> {
        Some(self[position.round].swims[position.moved.checked_sub(1)?])
    }

    /// Whether some of the round's fish have moved, and some have not.
    pub(super) fn is_midway(&self, position: Position) -> bool {
        position.moved > 0 && self.next_swim(position).is_some()
    }

    /// Eaten cells are wildcards, so with five fish left, unrelated boards match by chance.
    pub(super) fn is_too_deep(&self, position: Position) -> bool {
        self[position.round].swims.len() <= 5
    }

    /// The positions that `seen` could be.
    pub(super) fn shown_by(&self, seen: &Board) -> impl Iterator<Item = Position> {
        // Half a swap can pass for a meal, and a board with the prey still on it shows none yet.
        let is_unproven_meal = move |Position { round, moved }| {
            let round = &self[round];
            let is_taken = seen.fish_at(round.shark).is_some_and(|fish| round.start().holds(fish));
            moved == 0 && round.parent.is_some() && (is_taken || seen.holds(round.prey()))
        };
        let absent = !seen.fish_bits();
        let rounds = self.rounds().filter(move |&round| self[round].living & absent == 0);
        let positions = rounds.flat_map(|round| self.positions(round));
        positions.filter(move |&it| self[it].is_shown_by(seen) && !is_unproven_meal(it))
    }

    /// The first of them.
    pub(super) fn position_of(&self, seen: &Board) -> Option<Position> {
        self.shown_by(seen).next()
    }
}

impl Index<RoundId> for Game {
    type Output = Round;

    fn index(&self, RoundId(index): RoundId) -> &Round {
        &self.rounds[index]
    }
}

impl Index<Position> for Game {
    type Output = Board;

    fn index(&self, position: Position) -> &Board {
        &self[position.round].boards[position.moved]
    }
}
