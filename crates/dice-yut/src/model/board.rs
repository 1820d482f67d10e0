//! The board as a program has it: its points, its arrows and who blocks whom.

use super::place::{Merged, Place, Route};
use super::rules::Step;
use super::slip::Slip;
use super::spot::Spot;
use super::spots::Spots;
use crate::Square;

pub(super) type BySpot<T> = [T; Spot::COUNT];

pub(super) struct Board {
    pub(super) points: BySpot<i16>,
    onward: BySpot<Spot>,
    /// The first step of a move that begins here, where that is not the step onward.
    shortcuts: BySpot<Option<Spot>>,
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

    pub(super) fn step(&self, to: Spot) -> Step {
        Step { to, points: self.points[to.index()], blockers: self.blockers[to.index()] }
    }

    pub(super) fn change(&mut self, slip: Slip) {
        let only = |square| Spot::START.towards(square);
        match slip {
            Slip::PointsShifted { route, ahead } => {
                let neighbour = if ahead { Spot::onward } else { Spot::before };
                set(&mut self.points, Spots::along(route), |spot| neighbour(spot).points());
            }
            Slip::PointsSwapped(one, other) => {
                set(&mut self.points, Spots::of(one), |_| other.points().into());
                set(&mut self.points, Spots::of(other), |_| one.points().into());
            }
            Slip::Points { at, points } => set(&mut self.points, Spots::at(at), |_| points.into()),
            Slip::Successor { from, to } => {
                set(&mut self.onward, Spots::of(from), |at| at.towards(to));
            }
            Slip::Shortcut { from, to } => {
                set(&mut self.shortcuts, Spots::of(from), |at| Some(at.towards(to)));
            }
            Slip::NotBlue(blue) => self.shortcuts[only(blue).index()] = None,
            Slip::TurnsWhenPassing(blue) => {
                let at = only(blue).index();
                self.onward[at] = self.shortcuts[at].unwrap_or(self.onward[at]);
            }
            Slip::LeftOut(place) => {
                let (missing, onward) = (Spots::at(place), self.onward);
                let arrows = self.onward.iter_mut().chain(self.shortcuts.iter_mut().flatten());
                arrows.filter(|to| missing.has(**to)).for_each(|to| *to = onward[to.index()]);
            }
            Slip::BlocksByNumber => self.block_alike(Spot::points),
            Slip::BlocksByIndex { from_start } => {
                self.block_alike(|spot| list_index(spot, from_start));
            }
            Slip::BlocksByStepsLeft => self.block_alike(|spot| {
                let on_a_shortcut =
                    spot.landing(1).route() != Route::Rim || spot.route() != Route::Rim;
                (steps_left(spot), on_a_shortcut)
            }),
            Slip::LookAlike { to, held, mutual } => {
                self.block(Spots::at(to), Spots::at(held));
                if mutual {
                    self.block(Spots::at(held), Spots::at(to));
                }
            }
            Slip::Confused { numbers, .. } => {
                for number in numbers.numbers() {
                    let twins = Spots::NUMBERED.filter(|spot| spot.points() == number.into());
                    self.block(twins, twins);
                }
            }
            Slip::HoldsOne(square) => self.block(Spots::of(square), Spots::of(square)),
            Slip::FortyBlocksFinish => self.block(Spots::only(Spot::FINISH), Spots::of(FORTY)),
            Slip::NeverBlocks(zone) => {
                set(&mut self.blockers, Spots::within(zone), |_| Spots::NONE);
            }
            Slip::Unshared(on) => self.blind(on, None, None),
            Slip::Blind { on, mover, holder, mutual } => {
                self.blind(on, mover, holder);
                if mutual {
                    self.blind(on, holder, mover);
                }
            }
            _ => {}
        }
    }

    fn block(&mut self, targets: Spots, held: Spots) {
        for to in targets.iter() {
            self.blockers[to.index()] = self.blockers[to.index()] | held;
        }
    }

    fn block_alike<K: PartialEq>(&mut self, key: impl Fn(Spot) -> K) {
        let keys: Vec<_> = Spot::all().map(key).collect();
        for to in Spots::NUMBERED.iter() {
            let alike = Spots::NUMBERED.filter(|held| keys[held.index()] == keys[to.index()]);
            self.block(Spots::only(to), alike);
        }
    }

    fn blind(&mut self, on: Merged, mover: Option<Route>, holder: Option<Route>) {
        for square in on.squares() {
            let copies = |route| Spots::at(Place { square, route });
            for to in copies(mover).iter() {
                let unseen = copies(holder) - Spots::only(to);
                self.blockers[to.index()] = self.blockers[to.index()] - unseen;
            }
        }
    }
}

pub(super) const FORTY: Square = Square::named("40");

pub(super) fn set<T>(table: &mut BySpot<T>, spots: Spots, value: impl Fn(Spot) -> T) {
    spots.iter().for_each(|spot| table[spot.index()] = value(spot));
}

/// Where a spot stands in its route's list.
fn list_index(spot: Spot, from_start: bool) -> usize {
    let turning = |blue: &Spot| blue.shortcut().is_some_and(|lane| lane.route() == spot.route());
    let lane = Spot::all().find(turning).and_then(|blue| Some((blue, blue.shortcut()?)));
    match lane {
        Some((blue, first)) => {
            spot.index() - first.index() + 1 + if from_start { blue.index() } else { 0 }
        }
        None if !from_start && spot.shortcut().is_some() => 0,
        None => spot.index(),
    }
}

/// How far a piece that stands here is from finish.
fn steps_left(spot: Spot) -> usize {
    let path = std::iter::successors(Some(spot.landing(1)), |spot| Some(spot.onward()));
    1 + path.take_while(|&spot| spot != Spot::FINISH).count()
}
