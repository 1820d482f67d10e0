//! Turns a list of slips into a table of moves.
//!
//! Slips change the board first: its points, its arrows and who blocks whom. The table is walked
//! from that board, so a wrong arrow bends every move that passes it, and a wrong landing scores
//! the wrong points of the square that it ends on.

use super::place::{Merged, Route};
use super::rules::{Habits, Rules, Step};
use super::slip::Slip;
use super::spot::{Spot, Spots};
use crate::{Roll, Square};

type BySpot<T> = [T; Spot::COUNT];

struct Board {
    points: BySpot<i16>,
    onward: BySpot<Spot>,
    /// The first step of a move that begins here, where that is not the step onward.
    shortcuts: BySpot<Option<Spot>>,
    /// Who blocks a move that ends here.
    blockers: BySpot<Spots>,
}

impl Rules {
    /// The true rules.
    pub fn correct() -> Self {
        Self::with(&[])
    }

    /// The true rules with these slips applied.
    pub fn with(slips: &[Slip]) -> Self {
        let mut slips = slips.to_vec();
        slips.sort_unstable();
        slips.dedup();
        let mut board = Board::correct();
        slips.iter().for_each(|&slip| board.change(slip));
        let mut steps = [[None; Spot::COUNT]; 5];
        for from in Spot::all().filter(|&from| from != Spot::FINISH) {
            for (by_spot, to) in steps.iter_mut().zip(board.path(from)) {
                by_spot[from.index()] = Some(board.step(to));
            }
        }
        slips.iter().for_each(|&slip| board.change_steps(slip, &mut steps));
        // Last, since it adds to whatever the landing scores.
        if slips.contains(&Slip::ScoresPassedSquares) {
            edit(&mut steps, |from, roll, step| {
                let passed = board.path(from).take(roll.index());
                let points: i16 = passed.map(|spot| board.points[spot.index()]).sum();
                Some(Step { points: points + step.points, ..step })
            });
        }
        Self { steps, habits: Habits::of(&slips), slips }
    }
}

type Steps = [BySpot<Option<Step>>; 5];

impl Board {
    fn correct() -> Self {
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
    fn path(&self, from: Spot) -> impl Iterator<Item = Spot> {
        let first = self.shortcuts[from.index()].unwrap_or(self.onward[from.index()]);
        std::iter::successors(Some(first), |spot| Some(self.onward[spot.index()]))
    }

    fn step(&self, to: Spot) -> Step {
        Step { to, points: self.points[to.index()], blockers: self.blockers[to.index()] }
    }

    fn change(&mut self, slip: Slip) {
        let only = |square| Spot::START.towards(square);
        match slip {
            Slip::Points { at, points } => set(&mut self.points, Spots::at(at), |_| points.into()),
            Slip::Successor { from, to } => {
                set(&mut self.onward, Spots::of(from), |at| at.towards(to))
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
                self.block_alike(|spot| list_index(spot, from_start))
            }
            Slip::LookAlike { to, held, mutual } => {
                self.block(Spots::at(to), Spots::at(held));
                if mutual {
                    self.block(Spots::at(held), Spots::at(to));
                }
            }
            Slip::HoldsOne(square) => self.block(Spots::of(square), Spots::of(square)),
            Slip::FortyBlocksFinish => self.block(Spots::only(Spot::FINISH), Spots::of(FORTY)),
            Slip::NeverBlocks(zone) => {
                set(&mut self.blockers, Spots::within(zone), |_| Spots::NONE)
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
            let copies = |route| Spots::at(super::Place { square, route });
            for to in copies(mover).iter() {
                let unseen = copies(holder) - Spots::only(to);
                self.blockers[to.index()] = self.blockers[to.index()] - unseen;
            }
        }
    }

    fn change_steps(&self, slip: Slip, steps: &mut Steps) {
        let finished = |steps: &mut Steps, step: &dyn Fn(&BySpot<Option<Step>>) -> Option<Step>| {
            steps.iter_mut().for_each(|by_spot| by_spot[Spot::FINISH.index()] = step(by_spot));
        };
        let spare = |from, roll: Roll| {
            self.path(from).take(roll.index()).filter(|&spot| spot == Spot::FINISH).count()
        };
        let refuse = |steps: &mut Steps, refused: &dyn Fn(Spot, Roll, Spot) -> bool| {
            edit(steps, |from, roll, step| (!refused(from, roll, step.to)).then_some(step));
        };
        let refuse_finish = |steps: &mut Steps, refused: &dyn Fn(usize) -> bool| {
            refuse(steps, &|from, roll, to| {
                to == Spot::FINISH && from != to && refused(spare(from, roll))
            });
        };
        match slip {
            Slip::ShortcutsFallShort | Slip::ShortcutsOvershoot => {
                let first = if slip == Slip::ShortcutsFallShort { 0 } else { 2 };
                for blue in Spot::all().filter(|spot| spot.shortcut().is_some()) {
                    let landings = [blue].into_iter().chain(self.path(blue)).skip(first);
                    for (by_spot, to) in steps.iter_mut().zip(landings) {
                        by_spot[blue.index()] = Some(self.step(to));
                    }
                }
            }
            Slip::Landing { from, roll, to } => {
                set(&mut steps[roll.index()], Spots::of(from), |at| {
                    Some(self.step(at.towards(to)))
                });
            }
            Slip::Refused { from, roll } => {
                set(&mut steps[roll.index()], Spots::of(from), |_| None)
            }
            Slip::Frozen(place) => {
                steps.iter_mut().for_each(|by_spot| set(by_spot, Spots::at(place), |_| None));
            }
            Slip::FinishedPieceMoves => finished(steps, &|_| Some(self.step(Spot::FINISH))),
            Slip::FinishedPieceReturns => finished(steps, &|_| Some(self.step(Spot::START))),
            Slip::FinishedPieceRestarts => finished(steps, &|by_spot| by_spot[Spot::START.index()]),
            Slip::FinishRefused { spare } => refuse_finish(steps, &|left| left == spare.into()),
            Slip::OvershootRefused => refuse_finish(steps, &|left| left > 0),
            Slip::NeverFinishes => refuse_finish(steps, &|_| true),
            Slip::BlocksItself => {
                refuse(steps, &|from, _, to| to.points() > 0 && from.points() == to.points());
            }
            Slip::BlockedOnTheWay => edit(steps, |from, roll, step| {
                let passed = self.path(from).take(roll.index()).map(|at| self.blockers[at.index()]);
                Some(Step { blockers: passed.fold(step.blockers, |all, more| all | more), ..step })
            }),
            _ => {}
        }
    }
}

const FORTY: Square = Square::named("40");

fn set<T>(table: &mut BySpot<T>, spots: Spots, value: impl Fn(Spot) -> T) {
    spots.iter().for_each(|spot| table[spot.index()] = value(spot));
}

/// Changes or removes every move that may be made.
fn edit(steps: &mut Steps, change: impl Fn(Spot, Roll, Step) -> Option<Step>) {
    for (roll, by_spot) in Roll::ALL.into_iter().zip(steps) {
        for (from, entry) in Spot::all().zip(by_spot) {
            *entry = entry.and_then(|step| change(from, roll, step));
        }
    }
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
