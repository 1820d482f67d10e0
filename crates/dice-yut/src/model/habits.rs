//! What slips change besides the table of moves.

use super::slip::Slip;
use super::spot::Spot;
use super::spots::{Pieces, Spots};
use crate::Square;

#[derive(Clone, Copy, Debug)]
#[allow(clippy::struct_excessive_bools, reason = "each is a slip of its own, and they combine")]
pub(super) struct Habits {
    pub(super) pieces: usize,
    pub(super) highest_score: i16,
    never_freed: Spots,
    not_freed_on_finishing: bool,
    held_by_finished: Spots,
    pub(super) last_roll_unchecked: bool,
    pub(super) blocked_moves_unscored: bool,
    pub(super) undo_keeps_mark: bool,
    pub(super) undo_loses_mark: bool,
    pub(super) skips_if_blocked: Spots,
    pub(super) may_pass: bool,
    pub(super) blocked_ends_search: bool,
    pub(super) finished_ends_search: bool,
    pub(super) dead_end_scores: bool,
}

impl Habits {
    pub(super) fn of(slips: &[Slip]) -> Self {
        let has = |slip| slips.contains(&slip);
        let mut habits = Self {
            pieces: 4,
            highest_score: i16::MAX,
            never_freed: Spots::NONE,
            not_freed_on_finishing: has(Slip::NotFreedOnFinishing),
            held_by_finished: Spots::NONE,
            last_roll_unchecked: has(Slip::LastRollUnchecked),
            blocked_moves_unscored: has(Slip::BlockedMovesUnscored),
            undo_keeps_mark: has(Slip::UndoKeepsMark),
            undo_loses_mark: has(Slip::UndoLosesMark),
            skips_if_blocked: Spots::NONE,
            may_pass: has(Slip::MayPass),
            blocked_ends_search: has(Slip::BlockedEndsSearch),
            finished_ends_search: has(Slip::FinishedEndsSearch),
            dead_end_scores: has(Slip::DeadEndScores),
        };
        for &slip in slips {
            match slip {
                Slip::Pieces(count) => habits.pieces = usize::from(count).min(Pieces::MOST),
                Slip::ScoreBits(bits) => habits.highest_score = (1 << bits.min(14)) - 1,
                Slip::NeverFreed(zone) => {
                    habits.never_freed = habits.never_freed | Spots::within(zone);
                }
                Slip::FinishedHoldsForty => {
                    habits.held_by_finished = Spots::of(Square::named("40"));
                }
                Slip::BlockedSkipsTurn(zone) => {
                    habits.skips_if_blocked = habits.skips_if_blocked | Spots::within(zone);
                }
                _ => {}
            }
        }
        habits
    }

    /// The spots that count as held for good, after a move.
    #[inline]
    pub(super) fn marks_left(&self, from: Spot, to: Spot) -> Spots {
        if to != Spot::FINISH {
            return self.never_freed & Spots::only(from);
        }
        let kept = if self.not_freed_on_finishing { Spots::NUMBERED } else { self.never_freed };
        kept & Spots::only(from) | self.held_by_finished
    }

    /// Marks that stay, an order among the pieces and a fifth piece each multiply the positions.
    pub(super) fn has_few_positions(self) -> bool {
        let marks_stay = self.never_freed != Spots::NONE || self.not_freed_on_finishing;
        !marks_stay && self.pieces_are_alike() && self.pieces <= 4
    }

    pub(super) fn pieces_are_alike(self) -> bool {
        !self.blocked_ends_search && !self.finished_ends_search
    }
}
