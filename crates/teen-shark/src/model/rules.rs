//! A list of slips, made ready to play.

use std::array;

use grid_core::{Cell, Direction};

use super::block::{Block, Walls};
use super::game::{Game, Way, slot};
use super::hunt::Hunt;
use super::order::MoveOrder;
use super::scoring::Scoring;
use super::slip::Slip;
use super::style::Style;
use super::swap::{Stroke, Swap};
use super::table::{Compass, Mover};
use super::turn;
use super::undo::Undo;
use crate::Fish;

/// The rules as one program has them.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(super) style: Style,
    /// Where a fish's step leads, by cell and [`slot`].
    steps: [[Option<Cell>; 9]; 16],
    looks: [[Way; 8]; 9],
    pub(super) shark: Compass,
    pub(super) order: MoveOrder,
    pub(super) blocks: Vec<Block>,
    pub(super) swaps: Vec<Swap>,
    pub(super) hunts: Vec<Hunt>,
    pub(super) undos: Vec<Undo>,
    pub(super) scorings: Vec<Scoring>,
}

impl Rules {
    /// The true rules with `slips` applied. Their order makes no difference.
    pub fn with(slips: &[Slip]) -> Self {
        let mut slips = slips.to_vec();
        slips.sort_unstable();
        slips.dedup();

        let (mut fish, mut shark, mut order) = (Compass::new(), Compass::new(), MoveOrder::new());
        let (mut turns, mut blocks, mut swaps) = (Vec::new(), Vec::new(), Vec::new());
        let (mut hunts, mut undos, mut scorings) = (Vec::new(), Vec::new(), Vec::new());
        for &slip in &slips {
            match slip {
                Slip::Table(Mover::Both, table) => {
                    fish.apply(table);
                    shark.apply(table);
                }
                Slip::Table(Mover::Fish, table) => fish.apply(table),
                Slip::Table(Mover::Shark, table) => shark.apply(table),
                Slip::Turn(turn) => turns.push(turn),
                Slip::Block(block) => blocks.push(block),
                Slip::Order(slip) => order.apply(slip),
                Slip::Swap(swap, _) => swaps.push(swap),
                Slip::Hunt(hunt) => hunts.push(hunt),
                Slip::Undo(undo, _) => undos.push(undo),
                Slip::Scoring(scoring) => scorings.push(scoring),
            }
        }
        let steps = Cell::ALL
            .map(|cell| array::from_fn(|slot| fish.step(cell, Direction::ALL.get(slot).copied())));
        let style = slips.iter().map(|slip| slip.style()).fold(Style::TABLE, Style::and);
        let looks = turn::looks(&turns);
        Self { style, steps, looks, shark, order, blocks, swaps, hunts, undos, scorings }
    }

    /// The move of `fish` from `from`, if it finds one.
    #[inline]
    pub(super) fn find_way(
        &self,
        game: &Game,
        walls: &Walls,
        fish: Fish,
        from: Cell,
    ) -> Option<Stroke> {
        self.looks[slot(game.way(fish, from))].iter().find_map(|&way| {
            let to = self.steps[from.index()][slot(way)].filter(|&to| !walls.block(game, to))?;
            Some(Stroke { fish, from, to, way })
        })
    }
}
