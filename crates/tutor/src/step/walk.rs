//! A program's boards, each with its position in the true game if it has one.

use std::collections::{HashMap, HashSet};

use super::finding::BestPlay;
use super::game::{Game, Position, RoundId};
use super::read::{Extent, Observed, ObservedBoard};

pub(super) struct Walk<'a> {
    pub(super) game: &'a Game,
    pub(super) boards: Vec<ObservedBoard>,
    /// For each board, the position that it shows.
    pub(super) positions: Vec<Option<Position>>,
    pub(super) extent: Extent,
}

impl<'a> Walk<'a> {
    /// Ends at the first position that is too deep to trust.
    pub(super) fn new(game: &'a Game, Observed { mut boards, mut extent }: Observed) -> Self {
        let (mut positions, mut by_object) = (Vec::new(), HashMap::new());
        let (mut latest, mut reached) = (Position::START, HashSet::new());
        for seen in &boards {
            let own = by_object.get(&seen.object).copied();
            let before = own.unwrap_or(latest);
            let is_finished = |round| reached.contains(&game.end_of(round));
            // Half a swap can look like the middle of another round, but a trace skips no move.
            let is_in_reach = |it: &Position| {
                let follows = || reached.contains(&Position { moved: it.moved - 1, ..*it });
                seen.line.is_none() || !game.is_midway(*it) || it.moved == 1 || follows()
            };
            // Two positions can look alike. The likelier is the one that follows on.
            let alike: Vec<_> = game.shown_by(&seen.board).filter(is_in_reach).collect();
            let position = alike.iter().copied().min_by_key(|&it| {
                let follows = it.round == before.round && it.moved >= before.moved;
                let is_replay = game.next_swim(it).is_some() && is_finished(it.round);
                (!follows, is_replay, it)
            });
            // A wrong move can undo the one before it, but nobody turns back in mid-round.
            let goes_back =
                |it: &Position| own.is_some_and(|own| it.round == own.round && *it < own);
            let position = position.filter(|it| !goes_back(it) || is_finished(it.round));
            positions.push(position);
            let Some(position) = position else { continue };
            if game.is_too_deep(position) {
                extent = Extent::Cut;
                break;
            }
            latest = position;
            by_object.insert(seen.object, position);
            reached.extend(alike.into_iter().filter(|it| it.round != position.round));
            reached.insert(position);
        }
        boards.truncate(positions.len());
        Self { game, boards, positions, extent }
    }

    /// A trace shows a board in the middle of a change too. A printed board is taken as it stands.
    pub(super) fn is_traced(&self) -> bool {
        self.boards.first().is_some_and(|seen| seen.line.is_some())
    }

    /// The rounds that the program had come to before the board at `index`, in that order.
    pub(super) fn rounds_before(&self, index: usize) -> Vec<RoundId> {
        let mut rounds = vec![Position::START.round];
        for position in self.positions[..index].iter().flatten() {
            let line = self.game.line(position.round);
            let new: Vec<_> = line.take_while(|round| !rounds.contains(round)).collect();
            rounds.extend(new.into_iter().rev());
        }
        rounds
    }

    pub(super) fn best_play(&self) -> BestPlay {
        let (game, played) = (self.game, self.rounds_before(self.boards.len()));
        let score = |round: RoundId| game[round].meals.iter().map(|it| it.number()).sum::<u8>();
        let best = game.rounds().rev().max_by_key(|&it| (score(it), played.contains(&it)));
        let unseen = best.into_iter().flat_map(|best| game.line(best));
        match unseen.filter(|round| !played.contains(round)).last() {
            Some(first) => BestPlay::Unseen(game[first].meals.clone()),
            None => BestPlay::Seen,
        }
    }
}
