//! What slips change besides the table of moves: how a program searches.

use std::ops::Range;

use super::spot::Spot;
use super::spots::Spots;
use crate::case::TURNS;
use crate::{Case, Roll, Square};

#[derive(Clone, Debug)]
#[allow(clippy::struct_excessive_bools, reason = "each is a slip of its own, and they combine")]
pub(super) struct SearchRules {
    pub(super) pieces: usize,
    pub(super) highest_score: i16,
    /// Which of the rolls are played.
    pub(super) turns: Range<usize>,
    pub(super) rolls_reversed: bool,
    pub(super) never_freed: Spots,
    pub(super) not_freed_on_finishing: bool,
    pub(super) held_by_finished: Spots,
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

impl SearchRules {
    pub(super) const CORRECT: Self = Self {
        pieces: 4,
        highest_score: i16::MAX,
        turns: 0..TURNS,
        rolls_reversed: false,
        never_freed: Spots::NONE,
        not_freed_on_finishing: false,
        held_by_finished: Spots::NONE,
        last_roll_unchecked: false,
        blocked_moves_unscored: false,
        undo_keeps_mark: false,
        undo_loses_mark: false,
        skips_if_blocked: Spots::NONE,
        may_pass: false,
        blocked_ends_search: false,
        finished_ends_search: false,
        dead_end_scores: false,
    };

    /// The rolls as they are played.
    pub(super) fn rolls(&self, case: &Case) -> Vec<Roll> {
        let mut rolls = case.rolls[self.turns.clone()].to_vec();
        if self.rolls_reversed {
            rolls.reverse();
        }
        rolls
    }

    /// The spots that count as held for good, after a move.
    #[inline]
    pub(super) fn marks_left(&self, from: Spot, to: Spot) -> Spots {
        if !Spots::of(Square::FINISH).has(to) {
            return self.never_freed & Spots::only(from);
        }
        let kept = if self.not_freed_on_finishing { Spots::NUMBERED } else { self.never_freed };
        kept & Spots::only(from) | self.held_by_finished
    }

    /// Whether one branch leaves flags behind for the next.
    pub(super) fn spoils_marks(&self) -> bool {
        self.undo_keeps_mark || self.undo_loses_mark
    }

    /// Whether the answer is just the best of the plays that are allowed, with the rolls as given.
    pub(super) fn is_plain(&self) -> bool {
        let has_true_rolls = self.turns == Self::CORRECT.turns && !self.rolls_reversed;
        has_true_rolls && !self.spoils_marks() && self.highest_score == i16::MAX
    }

    /// Marks that stay, an order among the pieces and a fifth piece each multiply the positions.
    pub(super) fn has_few_positions(&self) -> bool {
        let marks_stay = self.never_freed != Spots::NONE || self.not_freed_on_finishing;
        !marks_stay && self.pieces_are_alike() && self.pieces <= 4
    }

    pub(super) fn pieces_are_alike(&self) -> bool {
        !self.blocked_ends_search && !self.finished_ends_search
    }
}
