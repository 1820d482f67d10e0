//! The whole true game: a round for every meal of every branch. It has a few hundred at most.

use teen_shark::{Case, Cell, Direction, Fish};

use super::board::{Board, Swim};

const TOO_MANY_MEALS: usize = 11;

/// A meal and the moves after it.
pub(super) struct Round {
    pub(super) parent: Option<usize>,
    /// The fish eaten so far, this meal included.
    pub(super) meals: Vec<Fish>,
    pub(super) shark: Cell,
    pub(super) heading: Direction,
    pub(super) swims: Vec<Swim>,
    /// The board after the meal, and after each swim.
    pub(super) boards: Vec<Board>,
}

impl Round {
    pub(super) fn end(&self) -> &Board {
        &self.boards[self.swims.len()]
    }

    pub(super) fn reach(&self) -> &'static [Cell] {
        self.shark.ray(self.heading)
    }
}

/// A true position: a round, and how many of its fish have moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Moment {
    pub(super) round: usize,
    pub(super) moved: usize,
}

impl Moment {
    pub(super) const START: Self = Self { round: 0, moved: 0 };
}

/// Rounds depth first, nearest prey first.
pub(super) struct Game {
    pub(super) rounds: Vec<Round>,
}

impl Game {
    pub(super) fn new(case: &Case) -> Self {
        let mut game = Self { rounds: Vec::new() };
        game.grow(None, Board::new(case), Cell::TOP_LEFT);
        game
    }

    fn grow(&mut self, parent: Option<usize>, before: Board, shark: Cell) {
        let Some((fish, heading)) = before.fish_at(shark).zip(before.direction_at(shark)) else {
            return;
        };
        let earlier = parent.map_or(&[][..], |parent| &self.rounds[parent].meals);
        let (meals, start) = ([earlier, &[fish]].concat(), before.after_meal(shark));
        let (swims, mut boards): (Vec<_>, Vec<_>) = start.swims_after(0).unzip();
        boards.insert(0, start);
        let (index, round) =
            (self.rounds.len(), Round { parent, meals, shark, heading, swims, boards });
        let (end, reach) = (*round.end(), round.reach());
        self.rounds.push(round);
        for &prey in reach {
            self.grow(Some(index), end, prey);
        }
    }

    pub(super) fn board(&self, moment: Moment) -> &Board {
        &self.rounds[moment.round].boards[moment.moved]
    }

    pub(super) fn end_of(&self, round: usize) -> Moment {
        Moment { round, moved: self.rounds[round].swims.len() }
    }

    /// Eaten cells are wildcards, so with few fish left, unrelated boards match by chance.
    pub(super) fn is_too_deep(&self, moment: Moment) -> bool {
        self.rounds[moment.round].meals.len() >= TOO_MANY_MEALS
    }

    /// Whether some of the round's fish have moved, and some have not.
    pub(super) fn is_midway(&self, moment: Moment) -> bool {
        moment.moved > 0 && moment != self.end_of(moment.round)
    }

    pub(super) fn moments_of(&self, round: usize) -> impl Iterator<Item = Moment> + use<> {
        (0..self.rounds[round].boards.len()).map(move |moved| Moment { round, moved })
    }

    /// The positions that `seen` could be.
    pub(super) fn shown_by(&self, seen: &Board) -> impl Iterator<Item = Moment> {
        let moments = (0..self.rounds.len()).flat_map(|round| self.moments_of(round));
        // Half a swap can pass for a meal, and a board with the prey still on it shows none yet.
        let is_unproven_meal = |moment: Moment| {
            let Round { parent, shark, meals, boards, .. } = &self.rounds[moment.round];
            let is_there = seen.fish_at(*shark).is_some_and(|fish| boards[0].holds(fish))
                || meals.last().is_some_and(|&prey| seen.holds(prey));
            moment.moved == 0 && parent.is_some() && is_there
        };
        moments.filter(move |&moment| {
            self.board(moment).is_shown_by(seen) && !is_unproven_meal(moment)
        })
    }

    /// `round`, then its parent, and so on up to the first.
    pub(super) fn line(&self, round: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(round), |&round| self.rounds[round].parent)
    }

    pub(super) fn children(&self, round: usize) -> impl Iterator<Item = usize> {
        (round..self.rounds.len()).filter(move |&child| self.rounds[child].parent == Some(round))
    }
}
