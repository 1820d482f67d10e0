//! The scalar solver: branch and bound with a Lagrangian bound.
//!
//! **The bound.** Put a price on every roll. Let a piece that is alone on the board buy any
//! subsequence of the remaining rolls, and call its best profit (points less prices) its *lone
//! value*. A small table over turn × square holds those.
//!
//! In a real game each remaining roll goes to exactly one piece, so the points still to come are
//! the prices of the remaining rolls plus the four pieces' profits. Each piece's rolls are a
//! subsequence that it could have bought alone, so its profit is at most its lone value. Hence
//! *prices + lone values* is never below the rest of the game, whatever the price. The price only
//! decides how tight the bound is.
//!
//! **The search** visits children best bound first, and drops those whose bound cannot beat the
//! best game so far. Pieces on start are interchangeable, so only the first is tried.

use std::array;

use crate::board::SQUARES;
use crate::case::TURNS;
use crate::{Case, Roll, Score, Square};

/// About what a roll earns. Tuning it by turn and by roll saves only 3% of the positions.
pub(crate) const PRICE: i16 = 26;

pub(crate) type Pieces = [Square; 4];

/// The answer by the scalar solver, whatever the CPU.
pub fn best_score(case: &Case) -> Score {
    Score(Search::new(case).best_from(0, [Square::START; 4]))
}

pub(crate) struct Search {
    rolls: [Roll; TURNS],
    /// By turn and square.
    lone_values: [[i16; SQUARES]; TURNS + 1],
    best: i16,
}

impl Search {
    pub(crate) fn new(case: &Case) -> Self {
        let mut lone_values = [[0; SQUARES]; TURNS + 1];
        for turn in (1..TURNS).rev() {
            let later = lone_values[turn + 1];
            for from in Square::all() {
                let to = from.landing(case.rolls[turn]);
                let bought = i16::from(to.points()) - PRICE + later[to.index()];
                lone_values[turn][from.index()] = later[from.index()].max(bought);
            }
        }
        Self { rolls: case.rolls, lone_values, best: 0 }
    }

    /// The most that `pieces` can score with the rolls from `turn` on.
    pub(crate) fn best_from(&mut self, turn: usize, pieces: Pieces) -> u16 {
        self.best = 0;
        if turn < TURNS {
            self.visit(turn, pieces, 0);
        }
        self.best.unsigned_abs()
    }

    fn visit(&mut self, turn: usize, pieces: Pieces, score: i16) {
        let roll = self.rolls[turn];
        let lone_values = &self.lone_values[turn + 1];
        let lone = |square: Square| lone_values[square.index()];
        let prices = PRICE * i16::from((TURNS - 1 - turn) as u8);
        let ceiling = score + prices + pieces.map(lone).iter().sum::<i16>();
        let occupied = pieces.iter().fold(0, |set, &square| set | bit(square));
        let blocked = occupied & !bit(Square::FINISH);

        let children = best_first(array::from_fn(|piece| {
            let from = pieces[piece];
            let to = from.landing(roll);
            let twin = piece > 0 && pieces[piece - 1] == from;
            let legal = from != Square::FINISH && blocked & bit(to) == 0 && !twin;
            let bound = ceiling - lone(from) + lone(to) + i16::from(to.points());
            Child::new(bound * i16::from(legal), piece)
        }));

        if turn == TURNS - 1 {
            // With no roll left, a bound is the final score.
            self.best = self.best.max(children[0].bound());
            return;
        }
        for child in children {
            if child.bound() <= self.best {
                break;
            }
            let mut moved = pieces;
            let to = pieces[child.piece()].landing(roll);
            moved[child.piece()] = to;
            self.visit(turn + 1, moved, score + i16::from(to.points()));
        }
    }
}

fn bit(square: Square) -> u64 {
    1 << square.index()
}

/// A bound above a piece's index, to sort as one number: `0b10111110_10` is 190 for piece 2.
/// A forbidden move has bound 0, which beats nothing.
#[derive(Clone, Copy)]
struct Child(i32);

impl Child {
    fn new(bound: i16, piece: usize) -> Self {
        Self(i32::from(bound) << 2 | i32::from(piece as u8))
    }

    fn bound(self) -> i16 {
        (self.0 >> 2) as i16
    }

    fn piece(self) -> usize {
        (self.0 & 3).unsigned_abs() as usize
    }
}

/// A sorting network, since a branching sort would mispredict at every position.
fn best_first(mut children: [Child; 4]) -> [Child; 4] {
    for (left, right) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        let (a, b) = (children[left].0, children[right].0);
        (children[left].0, children[right].0) = (a.max(b), a.min(b));
    }
    children
}
