//! Slips in where a move leads.

use slip_core::Prior;

use super::{List, numbered_places};
use crate::model::board::set;
use crate::model::spots::Spots;
use crate::model::{Slip, Zone};
use crate::{Roll, Square};

pub(super) fn add(list: &mut List) {
    arrows(list);
    shortcuts(list);
    landings(list);
}

fn other_than(right: Square) -> impl Iterator<Item = Square> {
    Square::all().filter(move |&square| square != right)
}

fn arrows(list: &mut List) {
    for from in Square::all() {
        for to in other_than(from.onward()) {
            list.board(
                (Slip::Successor { from, to }, "wrong-successor", Prior::ODD),
                move |board| {
                    set(&mut board.onward, Spots::of(from), |at| at.towards(to));
                },
            );
        }
    }
    for place in numbered_places() {
        list.board((Slip::LeftOut(place), "square-left-out", Prior::NARROW), move |board| {
            let (missing, onward) = (Spots::at(place), board.onward);
            let arrows = board.onward.iter_mut().chain(board.shortcuts.iter_mut().flatten());
            arrows.filter(|to| missing.has(**to)).for_each(|to| *to = onward[to.index()]);
        });
        list.moves((Slip::Frozen(place), "square-frozen", Prior::NARROW), move |moves| {
            for roll in Roll::ALL {
                moves.refuse(Spots::at(place), roll);
            }
        });
    }
}

fn shortcuts(list: &mut List) {
    let blues = Square::all().filter(|square| square.shortcut().is_some());
    let mut wrong_turns = vec![(Square::named("C30"), Square::named("R28"))];
    for blue in blues.map(Some).chain([None]) {
        let spots = blue.map_or(Spots::within(Zone::Blue), Spots::of);
        let slip = Slip::TurnsWhenPassing(blue);
        list.board((slip, "turns-when-passing", Prior::BROAD), move |board| {
            let (lanes, onward) = (board.shortcuts, board.onward);
            set(&mut board.onward, spots, |at| lanes[at.index()].unwrap_or(onward[at.index()]));
        });

        let prior = if blue.is_some() { Prior::NARROW } else { Prior::BROAD };
        for (slip, first) in
            [(Slip::ShortcutFallsShort(blue), 0), (Slip::ShortcutOvershoots(blue), 2)]
        {
            list.moves((slip, "shortcuts-off-by-one", prior), move |moves| {
                let board = moves.board;
                for from in spots.iter() {
                    moves.lead(from, [from].into_iter().chain(board.path(from)).skip(first));
                }
            });
        }

        let Some(from) = blue else { continue };
        list.board((Slip::NotBlue(from), "square-not-blue", Prior::BROAD), move |board| {
            set(&mut board.shortcuts, spots, |_| None);
        });
        let elsewhere = other_than(from.onward()).filter(|&to| Some(to) != from.shortcut());
        wrong_turns.extend(elsewhere.map(|to| (from, to)));
    }
    for (from, to) in wrong_turns {
        list.board((Slip::Shortcut { from, to }, "wrong-shortcut", Prior::ODD), move |board| {
            set(&mut board.shortcuts, Spots::of(from), |at| Some(at.towards(to)));
        });
    }
}

/// The entries of a table of landings, by square and roll.
fn landings(list: &mut List) {
    for (from, roll) in
        other_than(Square::FINISH).flat_map(|from| Roll::ALL.map(|roll| (from, roll)))
    {
        list.moves((Slip::Refused { from, roll }, "move-refused", Prior::ODD), move |moves| {
            moves.refuse(Spots::of(from), roll);
        });
        for to in other_than(from.landing(roll)) {
            let prior = match to {
                _ if are_neighbours(to, from.landing(roll)) => Prior::ODD,
                // An entry that was never filled in, or was filled in as the rest of its row.
                Square::START | Square::FINISH => Prior::FAR,
                _ => Prior::ARBITRARY,
            };
            list.moves((Slip::Landing { from, roll, to }, "wrong-landing", prior), move |moves| {
                Spots::of(from).iter().for_each(|at| moves.land(at, roll, at.towards(to)));
            });
        }
    }
}

/// Whether they are next to each other on the board, or in a list of all squares.
fn are_neighbours(one: Square, other: Square) -> bool {
    let (low, high) = (one.min(other), one.max(other));
    low.onward() == high || low.index() + 1 == high.index()
}
