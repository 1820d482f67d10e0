//! The rules as data, and the moves that they allow.

use std::ops::ControlFlow;

use super::habits::Habits;
use super::slip::Slip;
use super::spot::Spot;
use super::spots::{Pieces, Spots};
use crate::{Case, Roll};

/// What one roll does from one spot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) to: Spot,
    pub(super) points: i16,
    /// A piece on any of these forbids the move.
    pub(super) blockers: Spots,
}

/// One reading of the rules.
#[derive(Clone, Debug)]
pub struct Rules {
    /// By roll and spot. `None` is a move that may never be made.
    pub(super) steps: [[Option<Step>; Spot::COUNT]; 5],
    pub(super) habits: Habits,
    /// In order.
    pub(super) slips: Vec<Slip>,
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
    /// The position before the first roll.
    pub(super) fn start(&self) -> Position {
        let playing = 0..self.habits.pieces;
        let pieces = playing.fold(Pieces::FINISHED, |all, piece| all.with(piece, Spot::START));
        Position { pieces, stale_marks: Spots::NONE }
    }

    /// One form for all the positions that play alike.
    pub(super) fn canonical(&self, mut position: Position) -> Position {
        if self.habits.pieces_are_alike() {
            position.pieces = position.pieces.sorted();
        }
        position
    }

    /// Whether the answer is just the best of the plays that these rules allow, with the rolls as given.
    pub fn is_plain_search(&self) -> bool {
        let beyond = |slip: &Slip| {
            matches!(slip, Slip::UndoKeepsMark | Slip::UndoLosesMark | Slip::ScoreBits(_))
                || *slip >= Slip::RollsReversed
        };
        !self.slips.iter().any(beyond)
    }

    /// The rolls as these rules play them.
    pub(super) fn rolls(&self, case: &Case) -> Vec<Roll> {
        let mut rolls = case.rolls.to_vec();
        for &slip in &self.slips {
            let last = rolls.len().saturating_sub(1);
            let index = |turn: u8| usize::from(turn.saturating_sub(1)).min(last);
            match slip {
                Slip::RollsReversed => rolls.reverse(),
                Slip::RollsSorted => rolls.sort(),
                Slip::RollsSwapped { turn } => rolls.swap(index(turn), index(turn + 1)),
                Slip::RollRepeated { turn } => rolls.insert(index(turn), rolls[index(turn)]),
                Slip::RollLost { turn } => _ = rolls.remove(index(turn)),
                _ => {}
            }
        }
        rolls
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
        for piece in 0..self.habits.pieces {
            if piece > 0
                && pieces.get(piece - 1) == pieces.get(piece)
                && self.habits.pieces_are_alike()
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
        if self.habits.may_pass {
            offer(Choice { piece: None, points: 0, after: position });
        } else if stuck && self.habits.dead_end_scores {
            // With every piece off the board, each later roll is a dead end too.
            let after = Position { pieces: Pieces::FINISHED, ..position };
            offer(Choice { piece: None, points: 0, after });
        }
    }

    /// The spots that count as held, for a roll with `later` rolls after it.
    #[inline]
    pub(super) fn held(&self, position: Position, later: usize) -> Spots {
        if later == 0 && self.habits.last_roll_unchecked {
            return Spots::NONE;
        }
        position.pieces.first(self.habits.pieces).collect::<Spots>() | position.stale_marks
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
        let (habits, from) = (&self.habits, position.pieces.get(piece));
        let end_if = |ends| if ends { ControlFlow::Break(()) } else { ControlFlow::Continue(None) };
        let Some(step) = &self.steps[roll.index()][from.index()] else {
            return end_if(habits.finished_ends_search && from == Spot::FINISH);
        };
        let in_the_way = held & step.blockers;
        let alone = || position.pieces.first(habits.pieces).filter(|&at| at == from).count() == 1;
        let blocked = in_the_way != Spots::NONE && !(in_the_way == Spots::only(from) && alone());
        let mut choice = Choice { piece: Some(piece as u8), points: 0, after: position };
        if !blocked || habits.blocked_moves_unscored {
            choice.points = if blocked { 0 } else { step.points };
            choice.after.pieces = position.pieces.with(piece, step.to);
            choice.after.stale_marks = position.stale_marks | habits.marks_left(from, step.to);
        } else if !habits.skips_if_blocked.has(step.to) {
            return end_if(habits.blocked_ends_search);
        }
        ControlFlow::Continue(Some(choice))
    }
}
