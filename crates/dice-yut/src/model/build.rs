//! Turns a list of slips into a table of moves.
//!
//! Slips change the board first: its points, its arrows and who blocks whom. The table is walked
//! from that board, so a wrong arrow bends every move that passes it, and a wrong landing scores
//! the wrong points of the square that it ends on.

use super::board::{Board, BySpot, FORTY, set};
use super::habits::Habits;
use super::place::Zone;
use super::rules::{Rules, Step};
use super::slip::Slip;
use super::spot::Spot;
use super::spots::Spots;
use crate::Roll;

type Steps = [BySpot<Option<Step>>; 5];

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
        for &slip in &slips {
            board.change(slip);
        }
        let mut steps = [[None; Spot::COUNT]; 5];
        for from in Spot::all().filter(|&from| from != Spot::FINISH) {
            for (by_spot, to) in steps.iter_mut().zip(board.path(from)) {
                by_spot[from.index()] = Some(board.step(to));
            }
        }
        for &slip in &slips {
            board.change_steps(slip, &mut steps);
        }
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

impl Board {
    fn change_steps(&self, slip: Slip, steps: &mut Steps) {
        let finished = |steps: &mut Steps, step: &dyn Fn(&BySpot<Option<Step>>) -> Option<Step>| {
            for by_spot in steps {
                by_spot[Spot::FINISH.index()] = step(by_spot);
            }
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
            Slip::ShortcutFallsShort(from) | Slip::ShortcutOvershoots(from) => {
                let first = if slip == Slip::ShortcutFallsShort(from) { 0 } else { 2 };
                let blues = from.map_or(Spots::within(Zone::Blue), Spots::of);
                for blue in blues.iter() {
                    let landings = [blue].into_iter().chain(self.path(blue)).skip(first);
                    for (by_spot, to) in steps.iter_mut().zip(landings) {
                        by_spot[blue.index()] = Some(self.step(to));
                    }
                }
            }
            Slip::StopsOnForty(approach) => edit(steps, |from, roll, step| {
                let halts = |at: &Spot| at.square() == FORTY && approach.includes(at.route());
                let forty = self.path(from).take(roll.index()).find(halts);
                Some(forty.map_or(step, |forty| self.step(forty)))
            }),
            Slip::Landing { from, roll, to } => {
                set(&mut steps[roll.index()], Spots::of(from), |at| {
                    Some(self.step(at.towards(to)))
                });
            }
            Slip::Refused { from, roll } => {
                set(&mut steps[roll.index()], Spots::of(from), |_| None);
            }
            Slip::Frozen(place) => {
                for by_spot in steps {
                    set(by_spot, Spots::at(place), |_| None);
                }
            }
            Slip::FinishedPieceMoves => finished(steps, &|_| Some(self.step(Spot::FINISH))),
            Slip::FinishedPieceReturns => finished(steps, &|_| Some(self.step(Spot::START))),
            Slip::FinishedPieceRestarts => finished(steps, &|by_spot| by_spot[Spot::START.index()]),
            Slip::FinishRefused { spare } => refuse_finish(steps, &|left| left == spare.into()),
            Slip::OvershootRefused => refuse_finish(steps, &|left| left > 0),
            Slip::NeverFinishes => refuse_finish(steps, &|_| true),
            Slip::BlocksItself | Slip::Confused { itself: true, .. } => {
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

/// Changes or removes every move that may be made.
fn edit(steps: &mut Steps, change: impl Fn(Spot, Roll, Step) -> Option<Step>) {
    for (roll, by_spot) in Roll::ALL.into_iter().zip(steps) {
        for (from, entry) in Spot::all().zip(by_spot) {
            *entry = entry.and_then(|step| change(from, roll, step));
        }
    }
}
