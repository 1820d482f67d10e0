//! Every position of a search, written down.

use grid_core::Cell;

use super::game::{Board, Game, Way};
use super::rules::Rules;
use super::search::Watcher;
use super::swap::Stroke;
use crate::{Case, Fish};

/// One move of a program's shark, and the round that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bite {
    /// The fish as the shark chooses.
    pub before: Board,
    /// Where it goes.
    pub cell: Cell,
    /// What it eats, unless the cell is empty.
    pub fish: Option<Fish>,
    /// How it then faces.
    pub heading: Way,
    /// The score so far.
    pub total: u16,
    /// The answer that the program puts forward here, if any.
    pub offer: Option<u16>,
    /// The fish's moves, in order.
    pub swims: Vec<Move>,
}

/// One move of a program's fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Who moves.
    pub fish: Fish,
    /// Where the program believes it to be.
    pub from: Cell,
    /// Where it goes.
    pub to: Cell,
    /// The fish after the move.
    pub after: Board,
}

/// The tree of a search. Its root comes first.
#[derive(Default)]
pub(super) struct Trace {
    nodes: Vec<(Option<usize>, Bite)>,
    open: Option<usize>,
}

impl Trace {
    pub(super) fn new(rules: &Rules, case: &Case) -> Self {
        let mut trace = Self::default();
        rules.search(case, &mut trace);
        trace
    }

    /// The first play that gives the answer.
    pub(super) fn best(&self) -> Vec<Bite> {
        let last = (0..self.nodes.len()).rev().max_by_key(|&node| self.nodes[node].1.offer);
        let path = std::iter::successors(last, |&node| self.nodes[node].0);
        let mut play: Vec<_> = path.map(|node| self.nodes[node].1.clone()).collect();
        play.reverse();
        play
    }

    /// The play through `cells`, as far as the search went that way.
    pub(super) fn along(&self, cells: impl Iterator<Item = Cell>) -> Vec<Bite> {
        let mut here = None;
        let mut follow = |cell| {
            let is_next = |(parent, bite): &(_, Bite)| *parent == here && bite.cell == cell;
            let next = self.nodes.iter().position(is_next)?;
            here = Some(next);
            Some(self.nodes[next].1.clone())
        };
        cells.map_while(&mut follow).collect()
    }
}

impl Watcher for Trace {
    const SEES_ALL: bool = true;

    fn eats(&mut self, before: &Game, after: &Game, offer: Option<u16>) {
        let bite = Bite {
            before: before.board(),
            cell: after.shark,
            fish: before.fish_at(after.shark),
            heading: after.heading,
            total: after.score,
            offer,
            swims: Vec::new(),
        };
        self.nodes.push((self.open, bite));
        self.open = Some(self.nodes.len() - 1);
    }

    fn swims(&mut self, Stroke { fish, from, to, .. }: Stroke, after: &Game) {
        if let Some((_, bite)) = self.nodes.last_mut() {
            bite.swims.push(Move { fish, from, to, after: after.board() });
        }
    }

    fn backtracks(&mut self) {
        self.open = self.open.and_then(|node| self.nodes[node].0);
    }
}
