//! Lists every slip.

use super::place::{Approach, Merged, Place, Route, Twins, Zone};
use super::slip::Slip;
use super::spots::Spots;
use crate::{Roll, Square};

/// A square's points may be any number of one or two digits.
const MOST_POINTS: u8 = 99;

impl Slip {
    /// Every slip, in order.
    pub fn all() -> Vec<Self> {
        let mut slips = vec![
            Self::ScoresPassedSquares,
            Self::LastRollUnchecked,
            Self::FinishedPieceMoves,
            Self::FinishedPieceReturns,
            Self::FinishedPieceRestarts,
            Self::OvershootRefused,
            Self::NeverFinishes,
            Self::BlocksByNumber,
            Self::BlocksItself,
            Self::FortyBlocksFinish,
            Self::BlockedOnTheWay,
            Self::NotFreedOnFinishing,
            Self::UndoKeepsMark,
            Self::UndoLosesMark,
            Self::BlocksByStepsLeft,
            Self::FinishedHoldsForty,
            Self::BlockedMovesUnscored,
            Self::MayPass,
            Self::BlockedEndsSearch,
            Self::FinishedEndsSearch,
            Self::DeadEndScores,
            Self::RollsReversed,
            Self::RollsSorted,
        ];
        slips.extend(points().chain(misplaced_points()).chain(arrows()).chain(landings()));
        slips.extend(look_alikes().chain(confusions()).chain(blind_spots()));
        let blue = Square::all().filter(|square| square.shortcut().is_some());
        for from in blue.map(Some).chain([None]) {
            slips.extend([Self::ShortcutFallsShort(from), Self::ShortcutOvershoots(from)]);
        }
        slips.extend([Approach::Either, Approach::Rim, Approach::Centre].map(Self::StopsOnForty));
        slips.extend(numbered_places().flat_map(|at| [Self::LeftOut(at), Self::Frozen(at)]));
        slips.extend(zones().flat_map(|zone| [Self::NeverBlocks(zone), Self::NeverFreed(zone)]));
        let on_any_route = |zone: &Zone| !matches!(zone, Zone::At(Place { route: Some(_), .. }));
        slips.extend(zones().filter(on_any_route).map(Self::BlockedSkipsTurn));
        slips.extend(Merged::choices().map(Self::Unshared));
        slips.extend([false, true].map(|from_start| Self::BlocksByIndex { from_start }));
        slips.extend([Square::START, Square::FINISH].map(Self::HoldsOne));
        slips.extend((0..5).map(|spare| Self::FinishRefused { spare }));
        slips.extend([1, 2, 3, 5].map(Self::Pieces));
        slips.extend([7, 8].map(Self::ScoreBits));
        slips.extend((1..10).map(|turn| Self::RollsSwapped { turn }));
        slips.extend(
            (1..=10).flat_map(|turn| [Self::RollRepeated { turn }, Self::RollLost { turn }]),
        );
        slips.sort_unstable();
        slips
    }
}

/// A square as one, and then each route's own copy of it, where there are several.
fn places(square: Square) -> impl Iterator<Item = Place> {
    let shared = Spots::of(square).iter().count() > 1;
    let routes = Spots::of(square).iter().filter(move |_| shared).map(|spot| Some(spot.route()));
    [None].into_iter().chain(routes).map(move |route| Place { square, route })
}

fn numbered_places() -> impl Iterator<Item = Place> {
    Square::all().filter(|square| square.points() > 0).flat_map(places)
}

fn zones() -> impl Iterator<Item = Zone> {
    let wide = [
        Zone::Everywhere,
        Zone::Blue,
        Zone::Plain,
        Zone::Rim,
        Zone::PlainRim,
        Zone::Lanes,
        Zone::Centre,
        Zone::HomeStretch,
        Zone::BeforeMerging,
    ];
    wide.into_iter().chain(numbered_places().map(Zone::At))
}

fn points() -> impl Iterator<Item = Slip> {
    numbered_places().chain([Place::anyhow(Square::FINISH)]).flat_map(|at| {
        let wrong = (0..=MOST_POINTS).filter(move |&points| points != at.square.points());
        wrong.map(move |points| Slip::Points { at, points })
    })
}

fn misplaced_points() -> impl Iterator<Item = Slip> {
    let neighbours = Square::all().map(|square| (square, square.onward()));
    let ends = [("L13", "L19"), ("R28", "R26"), ("C25", "C35")];
    let ends = ends.map(|(first, last)| (Square::named(first), Square::named(last)));
    let numbered =
        neighbours.chain(ends).filter(|(one, other)| one.points().min(other.points()) > 0);
    let lists = Route::ALL.map(Some).into_iter().chain([None]);
    let shifts =
        lists.flat_map(|route| [false, true].map(|ahead| Slip::PointsShifted { route, ahead }));
    numbered.map(|(one, other)| Slip::PointsSwapped(one, other)).chain(shifts)
}

fn other_than(right: Square) -> impl Iterator<Item = Square> {
    Square::all().filter(move |&square| square != right)
}

fn arrows() -> impl Iterator<Item = Slip> {
    let successors = Square::all()
        .flat_map(|from| other_than(from.onward()).map(move |to| Slip::Successor { from, to }));
    let blue = Square::all().filter_map(|from| Some((from, from.shortcut()?)));
    let turnings = blue.flat_map(|(from, lane)| {
        let elsewhere = other_than(lane).filter(move |&to| to != from.onward());
        let shortcuts = elsewhere.map(move |to| Slip::Shortcut { from, to });
        shortcuts.chain([Slip::NotBlue(from), Slip::TurnsWhenPassing(from)])
    });
    let inner = Slip::Shortcut { from: Square::named("C30"), to: Square::named("R28") };
    successors.chain(turnings).chain([inner])
}

fn landings() -> impl Iterator<Item = Slip> {
    let entries = other_than(Square::FINISH).flat_map(|from| Roll::ALL.map(|roll| (from, roll)));
    entries.flat_map(|(from, roll)| {
        let right = from.landing(roll);
        let landings = other_than(right).map(move |to| Slip::Landing { from, roll, to });
        landings.chain([Slip::Refused { from, roll }])
    })
}

fn look_alikes() -> impl Iterator<Item = Slip> {
    let pairs = numbered_places().flat_map(|to| numbered_places().map(move |held| (to, held)));
    pairs
        .filter(|(to, held)| to.square != held.square && to.square.points() == held.square.points())
        .flat_map(|(to, held)| {
            let ways = [false, true].into_iter().filter(move |&mutual| !mutual || to < held);
            ways.map(move |mutual| Slip::LookAlike { to, held, mutual })
        })
}

fn confusions() -> impl Iterator<Item = Slip> {
    Twins::choices().flat_map(|numbers| {
        // One number alone is a `LookAlike`, and all six are `BlocksByNumber`.
        let by_others = (2..6).contains(&numbers.numbers().count()).then_some(false);
        // Only between the two 30s can a piece move.
        let by_itself = numbers.numbers().any(|number| number == 30).then_some(true);
        by_others.into_iter().chain(by_itself).map(move |itself| Slip::Confused { numbers, itself })
    })
}

fn blind_spots() -> impl Iterator<Item = Slip> {
    Merged::choices().flat_map(|on| {
        // The rim meets the other routes on 40 alone.
        let routes =
            Route::ALL.into_iter().filter(|&route| route != Route::Rim || on == Merged::FORTY);
        let sides: Vec<_> = routes.map(Some).chain([None]).collect();
        let mut slips = Vec::new();
        for (index, &first) in sides.iter().enumerate() {
            for &second in &sides[index + 1..] {
                let ways = [(first, second, true), (first, second, false), (second, first, false)];
                slips.extend(ways.map(|(mover, holder, mutual)| Slip::Blind {
                    on,
                    mover,
                    holder,
                    mutual,
                }));
            }
        }
        slips
    })
}
