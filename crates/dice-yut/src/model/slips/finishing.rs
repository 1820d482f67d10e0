//! Slips in how a piece finishes, and in what it may do afterwards.

use slip_core::Prior;

use super::List;
use crate::model::moves::{Moves, Step};
use crate::model::{Approach, Slip, Spot};
use crate::{Roll, Square};

pub(super) fn add(list: &mut List) {
    for approach in [Approach::Either, Approach::Rim, Approach::Centre] {
        list.moves((Slip::StopsOnForty(approach), "stops-on-forty", Prior::BROAD), move |moves| {
            let halts = |at: &Spot| at.square() == Square::FORTY && approach.includes(at.route());
            moves.edit(|moves, from, roll, step| {
                Some(moves.board.passed(from, roll).find(halts).map_or(step, |at| moves.step(at)))
            });
        });
    }

    for (slip, refused) in [
        (Slip::ExactFinishRefused, &[Arrival::Exact][..]),
        (Slip::OvershootRefused, &[Arrival::Overshoot]),
        (Slip::NeverFinishes, &[Arrival::Exact, Arrival::Overshoot]),
    ] {
        list.moves((slip, "finish-refused", Prior::BROAD), move |moves| {
            moves.edit(|moves, from, roll, step| {
                let arrival = Arrival::of(moves, from, roll, step);
                arrival.is_none_or(|arrival| !refused.contains(&arrival)).then_some(step)
            });
        });
    }

    list.moves((Slip::FinishedPieceMoves, "finished-piece-moves", Prior::BROAD), |moves| {
        moves.lead(Spot::FINISH, [Spot::FINISH; 5]);
    });
    list.moves((Slip::FinishedPieceReturns, "finished-piece-returns", Prior::BROAD), |moves| {
        moves.lead(Spot::FINISH, [Spot::START; 5]);
    });
    list.moves((Slip::FinishedPieceRestarts, "finished-piece-restarts", Prior::BROAD), |moves| {
        for by_spot in &mut moves.steps {
            by_spot[Spot::FINISH.index()] = by_spot[Spot::START.index()];
        }
    });
    list.moves((Slip::ExactFinishMoves, "exact-finish-moves", Prior::BROAD), |moves| {
        moves.edit(|moves, from, roll, step| {
            let is_exact = Arrival::of(moves, from, roll, step) == Some(Arrival::Exact);
            Some(Step { to: if is_exact { Spot::EXACT_FINISH } else { step.to }, ..step })
        });
        moves.lead(Spot::EXACT_FINISH, [Spot::FINISH; 5]);
    });
}

/// How a move reaches finish.
#[derive(PartialEq)]
enum Arrival {
    Exact,
    Overshoot,
}

impl Arrival {
    fn of(moves: &Moves, from: Spot, roll: Roll, step: Step) -> Option<Self> {
        (step.to == Spot::FINISH && from != Spot::FINISH).then(|| {
            let has_spare = moves.board.passed(from, roll).any(|spot| spot == Spot::FINISH);
            if has_spare { Self::Overshoot } else { Self::Exact }
        })
    }
}
