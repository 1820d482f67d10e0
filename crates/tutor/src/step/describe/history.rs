//! What a program had played before a wrong step.

use teen_shark::Fish;

use crate::step::board::Board;
use crate::step::finding::{Origin, Wrong, WrongStep};
use crate::step::game::{Game, Position, RoundId};
use crate::step::walk::Walk;

pub(super) struct History<'a> {
    pub(super) walk: &'a Walk<'a>,
    pub(super) game: &'a Game,
    /// In the order in which the program first came to them.
    played: Vec<RoundId>,
}

impl<'a> History<'a> {
    /// Up to the board at `index`.
    pub(super) fn new(walk: &'a Walk<'a>, index: usize) -> Self {
        Self { walk, game: walk.game, played: walk.rounds_before(index) }
    }

    /// The rounds that may follow `fork`, and have not been played.
    pub(super) fn untried(&self, fork: RoundId) -> impl Iterator<Item = RoundId> {
        self.game.children(fork).filter(|child| !self.played.contains(child))
    }

    /// The round that the search has just turned back from, to come to `round`.
    pub(super) fn round_left(&self, round: RoundId) -> Option<RoundId> {
        let last = *self.played.iter().rfind(|&&other| other != round)?;
        self.game.line(round).all(|own| own != last).then_some(last)
    }

    pub(super) fn branch(&self, round: RoundId) -> Origin {
        Origin::EarlierBranch(self.game[round].meals.clone())
    }

    /// The earlier branch that ate `fish`, which is living in `round`.
    pub(super) fn eater(&self, fish: Fish, round: RoundId) -> Option<Origin> {
        self.round_left(round)?;
        let eater = self.played.iter().rfind(|&&other| self.game[other].prey() == fish)?;
        Some(self.branch(*eater))
    }

    /// The boards that a program may have kept something of: those of the play up to `now`, and
    /// those at which it may have turned back from the last branch.
    pub(super) fn earlier_boards(&self, now: Position) -> impl Iterator<Item = (&Board, Origin)> {
        let game = self.game;
        let own = game.line(now.round).flat_map(|round| game.positions(round));
        let own = own.filter(move |&it| it < now).map(|it| (&game[it], Origin::ThisBranch));
        let left = self.round_left(now.round).into_iter().flat_map(|round| {
            [game[round].start(), game[round].end()].map(|board| (board, self.branch(round)))
        });
        own.chain(left)
    }

    /// When a board before `now` had what `fits` asks, unless both branches had it.
    pub(super) fn origin(&self, now: Position, fits: impl Fn(&Board) -> bool) -> Option<Origin> {
        let mut origins = self.earlier_boards(now).filter(|(it, _)| fits(it)).map(|(_, it)| it);
        origins.next().filter(|first| origins.all(|other| other == *first))
    }

    /// A step in `round` that the board at `index` shows.
    pub(super) fn step(
        &self,
        index: usize,
        round: RoundId,
        wrong: Wrong,
        [right, found]: [&Board; 2],
    ) -> WrongStep {
        // In mid-move a direction may not be written yet.
        let directions =
            if matches!(wrong, Wrong::Facing(_)) { found.directions } else { [None; 16] };
        let shark = found.shark.or(right.shark).filter(|_| wrong != Wrong::NoPosition);
        let found = if wrong == Wrong::NoPosition { *found } else { right.tidied(found) };
        WrongStep {
            case: self.game.case,
            line: self.walk.boards[index].line,
            meals: self.game[round].meals.clone(),
            wrong,
            origin: None,
            right: *right,
            found: Board { directions, shark, ..found },
        }
    }
}
