//! Every position of a search, written down.

use grid_core::Cell;

use super::game::{Board, Game, Way};
use super::rules::Rules;
use super::search::Watcher;
use super::swap::Stroke;
use crate::{Case, Fish};

/// One move of a program's shark, and the round that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meal {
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
    /// The shark's cell after the move.
    pub shark: Cell,
}

/// The tree of a search. Its root comes first.
#[derive(Default)]
pub(super) struct Trace {
    /// Each with its parent.
    nodes: Vec<(Option<usize>, Meal)>,
    /// The cells that the shark did not try: after which node, and on what board.
    skips: Vec<(Option<usize>, Cell, Board)>,
    open: Option<usize>,
}

impl Rules {
    /// Every meal of the search with the round after it, in the order in which they are played.
    pub fn meals(&self, case: &Case) -> Vec<Meal> {
        Trace::new(self, case).nodes.into_iter().map(|(_, meal)| meal).collect()
    }
}

impl Trace {
    pub(super) fn new(rules: &Rules, case: &Case) -> Self {
        let mut trace = Self::default();
        rules.search(case, &mut trace);
        trace
    }

    /// The first play that gives the answer.
    pub(super) fn best(&self) -> Vec<Meal> {
        let last = (0..self.nodes.len()).rev().max_by_key(|&node| self.nodes[node].1.offer);
        let path = std::iter::successors(last, |&node| self.nodes[node].0);
        let mut play: Vec<_> = path.map(|node| self.nodes[node].1.clone()).collect();
        play.reverse();
        play
    }

    /// The play through `cells`, as far as the search went that way, and the board on which it
    /// turned the next cell down, if it looked at that.
    pub(super) fn along(&self, cells: impl Iterator<Item = Cell>) -> (Vec<Meal>, Option<Board>) {
        let (mut play, mut here) = (Vec::new(), None);
        for cell in cells {
            let is_next = |(parent, meal): &(_, Meal)| *parent == here && meal.cell == cell;
            let Some(next) = self.nodes.iter().position(is_next) else {
                let skip = self.skips.iter().find(|&&(node, at, _)| (node, at) == (here, cell));
                return (play, skip.map(|&(_, _, board)| board));
            };
            play.push(self.nodes[next].1.clone());
            here = Some(next);
        }
        (play, None)
    }
}

impl Watcher for Trace {
    const SEES_ALL: bool = true;

    fn eats(&mut self, before: &Game, after: &Game, offer: Option<u16>) {
        let meal = Meal {
            before: before.board(),
            cell: after.shark,
            fish: before.fish_at(after.shark),
            heading: after.heading,
            total: after.score,
            offer,
            swims: Vec::new(),
        };
        self.nodes.push((self.open, meal));
        self.open = Some(self.nodes.len() - 1);
    }

    fn swims(&mut self, Stroke { fish, from, to, .. }: Stroke, after: &Game) {
        if let Some((_, meal)) = self.nodes.last_mut() {
            meal.swims.push(Move { fish, from, to, after: after.board(), shark: after.shark });
        }
    }

    fn skips(&mut self, game: &Game, cell: Cell) {
        self.skips.push((self.open, cell, game.board()));
    }

    fn backtracks(&mut self) {
        self.open = self.open.and_then(|node| self.nodes[node].0);
    }
}
