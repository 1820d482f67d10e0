//! The table of moves.
//!
//! It is walked from the board that slips have changed, so a wrong arrow bends every move that
//! passes it, and a wrong landing scores the wrong points of the square that it ends on.

use super::board::{Board, BySpot, set};
use super::spot::Spot;
use super::spots::Spots;
use crate::{Roll, Square};

/// What one roll does from one spot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) to: Spot,
    pub(super) points: i16,
    /// A piece on any of these forbids the move.
    pub(super) blockers: Spots,
}

/// By roll and spot. `None` is a move that may never be made.
pub(super) type Steps = [BySpot<Option<Step>>; 5];

/// The table, while slips change it.
pub(super) struct Moves<'a> {
    pub(super) board: &'a Board,
    pub(super) steps: Steps,
}

impl<'a> Moves<'a> {
    pub(super) fn walked(board: &'a Board) -> Self {
        let mut moves = Self { board, steps: [[None; Spot::COUNT]; 5] };
        for from in Spot::all().filter(|from| from.square() != Square::FINISH) {
            moves.lead(from, board.path(from));
        }
        moves
    }

    /// A move that ends on `to`.
    pub(super) fn step(&self, to: Spot) -> Step {
        let Board { points, blockers, .. } = self.board;
        Step { to, points: points[to.index()], blockers: blockers[to.index()] }
    }

    /// Ends the rolls from `from` on `landings`, lowest roll first.
    pub(super) fn lead(&mut self, from: Spot, landings: impl IntoIterator<Item = Spot>) {
        for (roll, to) in Roll::ALL.into_iter().zip(landings) {
            self.land(from, roll, to);
        }
    }

    pub(super) fn land(&mut self, from: Spot, roll: Roll, to: Spot) {
        self.steps[roll.index()][from.index()] = Some(self.step(to));
    }

    pub(super) fn refuse(&mut self, from: Spots, roll: Roll) {
        set(&mut self.steps[roll.index()], from, |_| None);
    }

    /// Changes or removes every move that may be made.
    pub(super) fn edit(&mut self, change: impl Fn(&Self, Spot, Roll, Step) -> Option<Step>) {
        for roll in Roll::ALL {
            for from in Spot::all() {
                let step = self.steps[roll.index()][from.index()];
                self.steps[roll.index()][from.index()] =
                    step.and_then(|step| change(self, from, roll, step));
            }
        }
    }
}
