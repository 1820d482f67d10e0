//! The board as a program has it: its points, its arrows and who blocks whom.

use super::spot::Spot;
use super::spots::Spots;
use crate::Roll;

pub(super) type BySpot<T> = [T; Spot::COUNT];

pub(super) struct Board {
    pub(super) points: BySpot<i16>,
    pub(super) onward: BySpot<Spot>,
    /// The first step of a move that begins here, where that is not the step onward.
    pub(super) shortcuts: BySpot<Option<Spot>>,
    /// Who blocks a move that ends here.
    pub(super) blockers: BySpot<Spots>,
}

impl Board {
    pub(super) fn correct() -> Self {
        let mut board = Self {
            points: [0; Spot::COUNT],
            onward: [Spot::FINISH; Spot::COUNT],
            shortcuts: [None; Spot::COUNT],
            blockers: [Spots::NONE; Spot::COUNT],
        };
        for spot in Spot::all() {
            board.points[spot.index()] = spot.points();
            board.onward[spot.index()] = spot.onward();
            board.shortcuts[spot.index()] = spot.shortcut();
            board.blockers[spot.index()] = Spots::of(spot.square()) & Spots::NUMBERED;
        }
        board
    }

    /// The spots that a long move from here steps on.
    pub(super) fn path(&self, from: Spot) -> impl Iterator<Item = Spot> {
        let first = self.shortcuts[from.index()].unwrap_or(self.onward[from.index()]);
        std::iter::successors(Some(first), |spot| Some(self.onward[spot.index()]))
    }

    /// The spots that a move steps on before its last.
    pub(super) fn passed(&self, from: Spot, roll: Roll) -> impl Iterator<Item = Spot> {
        self.path(from).take(roll.index())
    }

    /// Lets a piece on any of `held` block a move to any of `targets`.
    pub(super) fn block(&mut self, targets: Spots, held: Spots) {
        for to in targets.iter() {
            self.blockers[to.index()] = self.blockers[to.index()] | held;
        }
    }
}

pub(super) fn set<T>(table: &mut BySpot<T>, spots: Spots, value: impl Fn(Spot) -> T) {
    spots.iter().for_each(|spot| table[spot.index()] = value(spot));
}
