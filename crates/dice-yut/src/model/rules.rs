//! The rules as data, and the moves that they allow.

use std::ops::ControlFlow;

use super::board::Board;
use super::moves::{Moves, Steps};
use super::search_rules::SearchRules;
use super::slip::Slip;
use super::slips::Effect;
use super::spot::Spot;
use super::spots::{Pieces, Spots};
use crate::Roll;

/// One reading of the rules.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(super) steps: Steps,
    pub(super) search: SearchRules,
}

/// Where the pieces stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position {
    /// Pieces that do not play wait on finish.
    pub(super) pieces: Pieces,
    /// Spots that count as held, though their pieces have left.
    pub(super) stale_marks: Spots,
}

/// One way to play a roll.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    /// The index of the piece that is picked, if one is.
    pub(super) piece: Option<u8>,
    /// What it scores.
    pub(super) points: i16,
    /// The position after it.
    pub(super) after: Position,
}

impl Rules {
    /// The true rules.
    pub fn correct() -> Self {
        Self::with(&[])
    }

    /// The true rules with `slips` applied, which must be among [`Slip::all`]. Their order makes no
    /// difference.
    pub fn with(slips: &[Slip]) -> Self {
        let mut slips = slips.to_vec();
        slips.sort_unstable();
        slips.dedup();
        let (mut board, mut search) = (Board::correct(), SearchRules::CORRECT);
        let mut changes_of_moves = Vec::new();
        for slip in slips {
            match slip.effect() {
                Effect::Board(change) => change(&mut board),
                Effect::Moves(change) => changes_of_moves.push(change),
                Effect::Search(change) => change(&mut search),
            }
        }
        let mut moves = Moves::walked(&board);
        for change in changes_of_moves {
            change(&mut moves);
        }
        Self { steps: moves.steps, search }
    }

    /// The position before the first roll.
    pub(super) fn start(&self) -> Position {
        let playing = 0..self.search.pieces;
        let pieces = playing.fold(Pieces::FINISHED, |all, piece| all.with(piece, Spot::START));
        Position { pieces, stale_marks: Spots::NONE }
    }

    /// One form for all the positions that play alike.
    pub(super) fn canonical(&self, mut position: Position) -> Position {
        if self.search.pieces_are_alike() {
            position.pieces = position.pieces.sorted();
        }
        position
    }

    /// Whether the answer is just the best of the plays that these rules allow, with the rolls as given.
    pub fn is_plain_search(&self) -> bool {
        self.search.is_plain()
    }

    /// Offers each way to play `roll`, which has `later` rolls after it.
    #[inline]
    pub(super) fn choices(
        &self,
        position: Position,
        roll: Roll,
        later: usize,
        mut offer: impl FnMut(Choice),
    ) {
        let (pieces, held) = (position.pieces, self.held(position, later));
        let mut stuck = true;
        for piece in 0..self.search.pieces {
            if piece > 0
                && pieces.get(piece - 1) == pieces.get(piece)
                && self.search.pieces_are_alike()
            {
                continue;
            }
            let ControlFlow::Continue(choice) = self.pick(position, held, piece, roll) else {
                break;
            };
            if let Some(choice) = choice {
                stuck = false;
                offer(choice);
            }
        }
        if self.search.may_pass {
            offer(Choice { piece: None, points: 0, after: position });
        } else if stuck && self.search.dead_end_scores {
            // With every piece off the board, each later roll is a dead end too.
            let after = Position { pieces: Pieces::FINISHED, ..position };
            offer(Choice { piece: None, points: 0, after });
        }
    }

    /// The spots that count as held, for a roll with `later` rolls after it.
    #[inline]
    pub(super) fn held(&self, position: Position, later: usize) -> Spots {
        if later == 0 && self.search.last_roll_unchecked {
            return Spots::NONE;
        }
        position.pieces.first(self.search.pieces).collect::<Spots>() | position.stale_marks
    }

    /// What picking one piece leads to, or a break if neither it nor a later piece is tried.
    #[inline]
    pub(super) fn pick(
        &self,
        position: Position,
        held: Spots,
        piece: usize,
        roll: Roll,
    ) -> ControlFlow<(), Option<Choice>> {
        let (search, from) = (&self.search, position.pieces.get(piece));
        let end_if = |ends| if ends { ControlFlow::Break(()) } else { ControlFlow::Continue(None) };
        let Some(step) = &self.steps[roll.index()][from.index()] else {
            return end_if(search.finished_ends_search && from == Spot::FINISH);
        };
        let in_the_way = held & step.blockers;
        let alone = || position.pieces.first(search.pieces).filter(|&at| at == from).count() == 1;
        let blocked = in_the_way != Spots::NONE && !(in_the_way == Spots::only(from) && alone());
        let mut choice = Choice { piece: Some(piece as u8), points: 0, after: position };
        if !blocked || search.blocked_moves_unscored {
            choice.points = if blocked { 0 } else { step.points };
            choice.after.pieces = position.pieces.with(piece, step.to);
            choice.after.stale_marks = position.stale_marks | search.marks_left(from, step.to);
        } else if !search.skips_if_blocked.has(step.to) {
            return end_if(search.blocked_ends_search);
        }
        ControlFlow::Continue(Some(choice))
    }
}
