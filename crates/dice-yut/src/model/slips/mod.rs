//! Every slip, each with its family, its prior and what it does to the rules.

mod blocking;
mod finishing;
mod paths;
mod points;
mod searching;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use slip_core::Prior;

use super::board::Board;
use super::moves::Moves;
use super::place::{Place, Zone};
use super::search_rules::SearchRules;
use super::slip::Slip;
use super::spots::Spots;
use crate::Square;

/// The part of the rules that a slip changes, and how.
pub(super) enum Effect {
    Board(Box<dyn Fn(&mut Board) + Send + Sync>),
    Moves(Box<dyn Fn(&mut Moves) + Send + Sync>),
    Search(Box<dyn Fn(&mut SearchRules) + Send + Sync>),
}

/// A slip, the id of its family, and its prior.
type Entry = (Slip, &'static str, Prior);

#[derive(Default)]
struct List(BTreeMap<Slip, (&'static str, Prior, Effect)>);

impl List {
    fn board(&mut self, entry: Entry, change: impl Fn(&mut Board) + Send + Sync + 'static) {
        self.add(entry, Effect::Board(Box::new(change)));
    }

    fn moves(&mut self, entry: Entry, change: impl Fn(&mut Moves) + Send + Sync + 'static) {
        self.add(entry, Effect::Moves(Box::new(change)));
    }

    fn search(&mut self, entry: Entry, change: impl Fn(&mut SearchRules) + Send + Sync + 'static) {
        self.add(entry, Effect::Search(Box::new(change)));
    }

    fn add(&mut self, (slip, family, prior): Entry, effect: Effect) {
        assert!(self.0.insert(slip, (family, prior, effect)).is_none(), "{slip:?} is listed twice");
    }
}

static LIST: LazyLock<List> = LazyLock::new(|| {
    let mut list = List::default();
    for add in [points::add, paths::add, finishing::add, blocking::add, searching::add] {
        add(&mut list);
    }
    list
});

impl Slip {
    /// Every slip, in order. No other has a family, a prior or an effect.
    pub fn all() -> Vec<Self> {
        LIST.0.keys().copied().collect()
    }

    /// The id of its kind, the same in every release.
    pub fn family(self) -> &'static str {
        LIST.0[&self].0
    }

    /// How unlikely it is.
    pub fn prior(self) -> Prior {
        LIST.0[&self].1
    }

    pub(super) fn effect(self) -> &'static Effect {
        &LIST.0[&self].2
    }
}

/// Each numbered square as one, and then each route's own copy of it, where there are several.
fn numbered_places() -> impl Iterator<Item = Place> {
    Square::all().filter(|square| square.points() > 0).flat_map(|square| {
        let shared = Spots::of(square).iter().count() > 1;
        let copies = Spots::of(square).iter().filter(move |_| shared);
        let routes = [None].into_iter().chain(copies.map(|spot| Some(spot.route())));
        routes.map(move |route| Place { square, route })
    })
}

/// The parts of the board that programs handle in a branch of their own.
const WIDE_ZONES: [Zone; 9] = [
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
