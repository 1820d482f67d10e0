//! What slips change besides the table of moves.

use super::slip::Slip;
use super::spots::{Pieces, Spots};

#[derive(Clone, Copy, Debug)]
#[allow(clippy::struct_excessive_bools, reason = "each is a slip of its own, and they combine")]
pub(super) struct Habits {
    pub(super) pieces: usize,
    pub(super) highest_score: i16,
    pub(super) never_freed: Spots,
    pub(super) not_freed_on_finishing: bool,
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
                    habits.never_freed = habits.never_freed | Spots::within(zone)
                }
                Slip::BlockedSkipsTurn(zone) => {
                    habits.skips_if_blocked = habits.skips_if_blocked | Spots::within(zone);
                }
                _ => {}
            }
        }
        habits
    }

    pub(super) fn pieces_are_alike(self) -> bool {
        !self.blocked_ends_search && !self.finished_ends_search
    }
}
