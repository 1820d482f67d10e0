//! Slips in the test for another piece.

use slip_core::Prior;

use super::{List, WIDE_ZONES, numbered_places};
use crate::model::board::{Board, set};
use crate::model::moves::{Moves, Step};
use crate::model::spots::Spots;
use crate::model::{Merged, Origin, Place, Route, Slip, Spot, Twins, Zone};
use crate::{Roll, Square};

pub(super) fn add(list: &mut List) {
    too_strict(list);
    look_alikes(list);
    too_lax(list);
    blind_spots(list);
}

fn too_strict(list: &mut List) {
    for square in [Square::START, Square::FINISH] {
        list.board((Slip::HoldsOne(square), "holds-one-piece", Prior::BROAD), move |board| {
            board.block(Spots::of(square), Spots::of(square));
        });
    }
    list.board((Slip::FortyBlocksFinish, "forty-blocks-finish", Prior::BROAD), |board| {
        board.block(Spots::of(Square::FINISH), Spots::of(Square::FORTY));
    });
    list.moves((Slip::BlockedOnTheWay, "blocked-on-the-way", Prior::BROAD), |moves| {
        moves.edit(|moves, from, roll, step| {
            let passed = moves.board.passed(from, roll).map(|at| moves.step(at).blockers);
            Some(Step { blockers: passed.fold(step.blockers, |all, more| all | more), ..step })
        });
    });
}

fn look_alikes(list: &mut List) {
    list.board((Slip::BlocksByNumber, "squares-by-number", Prior::BROAD), |board| {
        block_alike(board, Spot::points);
    });
    for from_start in [false, true] {
        let slip = Slip::BlocksByIndex { from_start };
        list.board((slip, "squares-by-index", Prior::BROAD), move |board| {
            block_alike(board, |spot| spot.list_index(from_start));
        });
    }
    list.board((Slip::BlocksByStepsLeft, "squares-by-index", Prior::BROAD), |board| {
        let takes_shortcut =
            |spot: Spot| [spot, spot.landing(1)].map(Spot::route) != [Route::Rim; 2];
        block_alike(board, |spot| (spot.steps_left(), takes_shortcut(spot)));
    });
    list.moves((Slip::BlocksItself, "blocks-itself", Prior::BROAD), refuse_between_twins);

    let pairs = numbered_places().flat_map(|to| numbered_places().map(move |held| (to, held)));
    for (to, held) in pairs.filter(|(to, held)| to.square.points() == held.square.points()) {
        let is_new = |&mutual: &bool| to.square != held.square && (!mutual || to < held);
        for mutual in [false, true].into_iter().filter(is_new) {
            let slip = Slip::LookAlike { to, held, mutual };
            list.board((slip, "look-alike-blocks", Prior::NARROW), move |board| {
                board.block(Spots::at(to), Spots::at(held));
                if mutual {
                    board.block(Spots::at(held), Spots::at(to));
                }
            });
        }
    }

    for numbers in Twins::choices() {
        // One number alone is a `LookAlike`, and all six are `BlocksByNumber`.
        let by_others = (2..6).contains(&numbers.numbers().count()).then_some(false);
        // Only between the two 30s can a piece move.
        let by_itself = numbers.numbers().any(|number| number == 30).then_some(true);
        for itself in by_others.into_iter().chain(by_itself) {
            let slip = Slip::Confused { numbers, itself };
            list.moves((slip, "look-alike-blocks", Prior::NARROW), move |moves| {
                for number in numbers.numbers() {
                    let twins = Spots::NUMBERED.filter(|spot| spot.points() == number.into());
                    moves.edit(|_, _, _, step| {
                        let more = if twins.has(step.to) { twins } else { Spots::NONE };
                        Some(Step { blockers: step.blockers | more, ..step })
                    });
                }
                if itself {
                    refuse_between_twins(moves);
                }
            });
        }
    }
}

fn block_alike<K: PartialEq>(board: &mut Board, key: impl Fn(Spot) -> K) {
    let keys: Vec<_> = Spot::all().map(key).collect();
    for to in Spots::NUMBERED.iter() {
        let alike = Spots::NUMBERED.filter(|held| keys[held.index()] == keys[to.index()]);
        board.block(Spots::only(to), alike);
    }
}

fn refuse_between_twins(moves: &mut Moves) {
    let stays_on_number = |from: Spot, to: Spot| to.points() > 0 && from.points() == to.points();
    moves.edit(|_, from, _, step| (!stays_on_number(from, step.to)).then_some(step));
}

fn too_lax(list: &mut List) {
    let narrow = numbered_places().map(|place| (Zone::At(place), Prior::NARROW));
    for (zone, prior) in narrow.chain(WIDE_ZONES.map(|zone| (zone, Prior::BROAD))) {
        list.board((Slip::NeverBlocks(zone), "never-blocks", prior), move |board| {
            set(&mut board.blockers, Spots::within(zone), |_| Spots::NONE);
        });
    }
    for (from, to) in [
        (Origin::Start, Zone::Everywhere),
        (Origin::NotStart, Zone::Everywhere),
        (Origin::NotStart, Zone::Blue),
        (Origin::Blue, Zone::Everywhere),
        (Origin::NotBlue, Zone::Everywhere),
    ] {
        let (slip, zone) = (Slip::UnblockedFrom { from, to }, Spots::within(to));
        list.moves((slip, "never-blocks", Prior::NARROW), move |moves| {
            unblock(moves, |at, _, to| from.includes(at.square()) && zone.has(to));
        });
    }
    for from in Square::all() {
        for roll in Roll::ALL.into_iter().filter(|&roll| from.landing(roll) != Square::FINISH) {
            list.moves(
                (Slip::Unblocked { from, roll }, "never-blocks", Prior::ODD),
                move |moves| {
                    unblock(moves, |at, by, _| (at.square(), by) == (from, roll));
                },
            );
        }
    }
    list.search((Slip::LastRollUnchecked, "last-roll-unchecked", Prior::BROAD), |search| {
        search.last_roll_unchecked = true;
    });
}

fn unblock(moves: &mut Moves, is_unchecked: impl Fn(Spot, Roll, Spot) -> bool) {
    moves.edit(|_, from, roll, step| {
        let blockers = if is_unchecked(from, roll, step.to) { Spots::NONE } else { step.blockers };
        Some(Step { blockers, ..step })
    });
}

fn blind_spots(list: &mut List) {
    for on in Merged::choices() {
        list.board((Slip::Unshared(on), "squares-unshared", Prior::BROAD), move |board| {
            blind(board, on, None, None);
        });
        // The rim meets the other routes on 40 alone.
        let routes = Route::ALL.into_iter().filter(|&by| by != Route::Rim || on == Merged::FORTY);
        let sides: Vec<_> = routes.map(Some).chain([None]).collect();
        let pairs =
            (1..sides.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        for (one, other) in pairs.map(|(first, second)| (sides[first], sides[second])) {
            for (mover, holder, mutual) in
                [(one, other, true), (one, other, false), (other, one, false)]
            {
                let prior =
                    if mutual || on.squares().count() == 1 { Prior::NARROW } else { Prior::ODD };
                let slip = Slip::Blind { on, mover, holder, mutual };
                list.board((slip, "routes-blind", prior), move |board| {
                    blind(board, on, mover, holder);
                    if mutual {
                        blind(board, on, holder, mover);
                    }
                });
            }
        }
    }
}

fn blind(board: &mut Board, on: Merged, mover: Option<Route>, holder: Option<Route>) {
    for square in on.squares() {
        let copies = |route| Spots::at(Place { square, route });
        for to in copies(mover).iter() {
            let unseen = copies(holder) - Spots::only(to);
            board.blockers[to.index()] = board.blockers[to.index()] - unseen;
        }
    }
}
