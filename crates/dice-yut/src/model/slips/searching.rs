//! Slips in the search: its marks of held squares, its choices and its rolls.

use slip_core::Prior;

use super::{List, WIDE_ZONES};
use crate::Square;
use crate::model::Slip;
use crate::model::spots::Spots;

const BROAD: Prior = Prior::BROAD;

pub(super) fn add(list: &mut List) {
    for zone in WIDE_ZONES {
        list.search((Slip::NeverFreed(zone), "never-freed", BROAD), move |search| {
            search.never_freed = search.never_freed | Spots::within(zone);
        });
        list.search((Slip::BlockedSkipsTurn(zone), "block-skips-turn", BROAD), move |search| {
            search.skips_if_blocked = search.skips_if_blocked | Spots::within(zone);
        });
    }
    list.search((Slip::NotFreedOnFinishing, "not-freed-on-finishing", BROAD), |search| {
        search.not_freed_on_finishing = true;
    });
    list.search((Slip::FinishedHoldsForty, "finished-holds-forty", BROAD), |search| {
        search.held_by_finished = Spots::of(Square::FORTY);
    });
    list.search((Slip::UndoKeepsMark, "marks-not-restored", BROAD), |search| {
        search.undo_keeps_mark = true;
    });
    list.search((Slip::UndoLosesMark, "marks-not-restored", BROAD), |search| {
        search.undo_loses_mark = true;
    });

    list.search((Slip::BlockedMovesUnscored, "blocked-moves-unscored", BROAD), |search| {
        search.blocked_moves_unscored = true;
    });
    list.search((Slip::MayPass, "may-pass", Prior::NARROW), |search| search.may_pass = true);
    list.search((Slip::BlockedEndsSearch, "blocked-ends-search", BROAD), |search| {
        search.blocked_ends_search = true;
    });
    list.search((Slip::FinishedEndsSearch, "finished-ends-search", BROAD), |search| {
        search.finished_ends_search = true;
    });
    list.search((Slip::DeadEndScores, "dead-end-scores", BROAD), |search| {
        search.dead_end_scores = true;
    });
    list.search((Slip::OnePiece, "piece-count", BROAD), |search| {
        (search.pieces, search.dead_end_scores) = (1, true);
    });
    for count in [1, 2, 3, 5] {
        list.search((Slip::Pieces(count), "piece-count", BROAD), move |search| {
            search.pieces = count.into();
        });
    }
    for bits in [7, 8] {
        list.search((Slip::ScoreBits(bits), "score-width", BROAD), move |search| {
            search.highest_score = (1 << bits) - 1;
        });
    }

    list.search((Slip::RollsReversed, "roll-order", BROAD), |search| search.rolls_reversed = true);
    list.search((Slip::FirstRollLost, "roll-count", BROAD), |search| search.turns.start += 1);
    list.search((Slip::LastRollLost, "roll-count", BROAD), |search| search.turns.end -= 1);
}
