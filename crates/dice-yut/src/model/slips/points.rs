//! Slips in what a move scores.

use slip_core::Prior;

use super::{List, numbered_places};
use crate::Square;
use crate::model::board::set;
use crate::model::moves::Step;
use crate::model::spots::Spots;
use crate::model::{Place, Route, Slip, Spot};

/// A square's points may be any number of one or two digits.
const MOST_POINTS: u8 = 99;

pub(super) fn add(list: &mut List) {
    for at in numbered_places().chain([Place::anyhow(Square::FINISH)]) {
        let right = at.square.points();
        for points in (0..=MOST_POINTS).filter(|&points| points != right) {
            let is_near = points == 0 || at.route.is_none() && points.abs_diff(right) <= 10;
            let prior = if is_near { Prior::ODD } else { Prior::ARBITRARY };
            list.board((Slip::Points { at, points }, "square-points", prior), move |board| {
                set(&mut board.points, Spots::at(at), |_| points.into());
            });
        }
    }

    let neighbours = Square::all().map(|square| (square, square.onward()));
    let ends = [("L13", "L19"), ("R28", "R26"), ("C25", "C35")];
    let pairs =
        neighbours.chain(ends.map(|(one, other)| (Square::named(one), Square::named(other))));
    for (one, other) in pairs.filter(|(one, other)| one.points().min(other.points()) > 0) {
        let slip = Slip::PointsSwapped(one, other);
        list.board((slip, "points-misplaced", Prior::NARROW), move |board| {
            set(&mut board.points, Spots::of(one), |_| other.points().into());
            set(&mut board.points, Spots::of(other), |_| one.points().into());
        });
    }

    for route in Route::ALL.map(Some).into_iter().chain([None]) {
        for ahead in [false, true] {
            let slip = Slip::PointsShifted { route, ahead };
            list.board((slip, "points-misplaced", Prior::BROAD), move |board| {
                let neighbour = if ahead { Spot::onward } else { Spot::before };
                set(&mut board.points, Spots::along(route), |spot| neighbour(spot).points());
            });
        }
    }

    list.moves((Slip::ScoresPassedSquares, "scores-passed-squares", Prior::BROAD), |moves| {
        let board = moves.board;
        moves.edit(|_, from, roll, step| {
            let passed: i16 = board.passed(from, roll).map(|spot| board.points[spot.index()]).sum();
            Some(Step { points: passed + step.points, ..step })
        });
    });
}

impl Slip {
    /// Whether both say what one square scores, so that one of them would be untrue.
    pub fn contradicts(self, other: Self) -> bool {
        let scored = |slip| match slip {
            Self::PointsShifted { route, .. } => Spots::along(route),
            Self::PointsSwapped(one, other) => Spots::of(one) | Spots::of(other),
            Self::Points { at, .. } => Spots::at(at),
            _ => Spots::NONE,
        };
        // One route's copy of a square may be an exception to the square.
        let are_typos = matches!((self, other), (Self::Points { .. }, Self::Points { .. }));
        !are_typos && scored(self) & scored(other) != Spots::NONE
    }
}
