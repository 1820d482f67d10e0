//! The search of a program that keeps a `visited` flag for each square, and restores it wrongly.
//!
//! What one branch leaves behind changes the next, so the pieces are tried in order, as such a
//! program does. A branch is pruned only when it could not change the flags.

use std::ops::ControlFlow;

use super::rules::Position;
use super::search::Search;
use super::spot::Spot;
use super::spots::Spots;

impl Search<'_> {
    pub(super) fn visit_marking(&mut self, position: Position, score: i16, marks: &mut Spots) {
        let Some(roll) = self.enter(score) else { return };
        let search = &self.rules.search;
        let flag = |spot: Spot| Spots::of(spot.square()) & Spots::NUMBERED;
        for piece in 0..search.pieces {
            let unchecked = search.last_roll_unchecked && self.later() == 0;
            let held = if unchecked { Spots::NONE } else { *marks | position.stale_marks };
            let choice = match self.rules.pick(position, held, piece, roll) {
                ControlFlow::Continue(Some(choice)) => choice,
                ControlFlow::Continue(None) => continue,
                ControlFlow::Break(()) => break,
            };
            let (from, to) =
                (flag(position.pieces.get(piece)), flag(choice.after.pieces.get(piece)));
            *marks = (*marks - from) | to;
            // A search that only loses flags has none left to lose.
            let inert = !search.undo_keeps_mark && *marks == to;
            let hopeful = self.bound(score)(&choice) > self.best;
            if (hopeful || !inert) && self.positions < MOST_POSITIONS {
                self.line.push(choice);
                self.visit_marking(choice.after, score + choice.points, marks);
                self.line.pop();
            }
            if !search.undo_keeps_mark {
                *marks = *marks - to;
            }
            if !search.undo_loses_mark {
                *marks = *marks | from;
            }
        }
    }
}

/// Ends a search that other slips have made endless in practice. Neither slip alone comes near it.
const MOST_POSITIONS: u32 = 200_000;
