//! What each move of a turn loses, for the four pieces of eight positions at once.
//!
//! A square is its index, 0 to 31, or [`FINISH`]. So a table by square is one vector, and finish
//! looks up 0, which is both its points and its lone value.
//!
//! A piece's *gain* is what buying this turn's roll adds to its lone value from the next turn on.
//! The bound counts on every piece with a gain above 0 buying the roll, but exactly one does. So a
//! move loses the sum of the gains above 0, less the mover's own gain.
//!
//! A lone value is 0 to 52, the profit of landing on 28, 32, 34, 36, 38 and 40. A gain is thus
//! −78 to 52, which fits a signed byte, and four gains above 0 sum to at most 208.

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, i8x32, u32x8};

use super::lanes::{Table, Vector, rotations, saturating_add};
use crate::board::LANDINGS;
use crate::case::TURNS;
use crate::solver::PRICE;
use crate::{Case, Square};

/// The loss of a forbidden move, and the most that a byte can count.
pub(super) const HOPELESS: u8 = u8::MAX;
const FINISH: u8 = 0x80;

/// By roll and square: where a move ends, and what it scores less the price.
static MOVES: [([u8; 32], [i8; 32]); 5] = {
    let mut moves = [([0; 32], [0; 32]); 5];
    let mut entry = 0;
    while entry < 5 * 32 {
        let (roll, from) = (entry / 32, entry % 32);
        let to = LANDINGS[roll][from];
        moves[roll].0[from] =
            if to.index() == Square::FINISH.index() { FINISH } else { to.index() as u8 };
        moves[roll].1[from] = (to.points() as i16 - PRICE) as i8;
        entry += 1;
    }
    moves
};

/// Eight positions, each in four neighbouring bytes.
#[derive(Clone, Copy)]
pub(super) struct Positions {
    /// The square of each piece.
    pub(super) pieces: Vector,
    /// The position's loss, in all four bytes.
    pub(super) losses: Vector,
}

/// For each piece of eight positions, what comes of moving it.
pub(super) struct Moves {
    pub(super) landings: Vector,
    pub(super) losses: Vector,
}

/// A case, ready to search. The first roll is already played, as any piece may as well take it.
pub(super) struct Plan {
    /// The position after the first roll, eight times over.
    pub(super) opening: Positions,
    /// The bound of that position.
    pub(super) bound: u16,
    pub(super) turns: [Turn; TURNS - 1],
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    landings: Table,
    gains: Table,
}

impl Plan {
    #[inline(always)]
    pub(super) fn new(avx2: Avx2, case: &Case) -> Self {
        let [first_roll, rolls @ ..] = case.rolls;
        let mut lone = i8x32::splat(avx2, 0);
        let blank = Table::new(lone.bitcast());
        let mut turns = [Turn { landings: blank, gains: blank }; TURNS - 1];
        for (turn, roll) in turns.iter_mut().zip(rolls).rev() {
            let (landings, profits) = MOVES[roll.index()];
            let landings = landings.simd_into(avx2);
            let later: i8x32<_> = Table::new(lone.bitcast()).look_up(landings).bitcast();
            let bought = later + i8x32::simd_from(avx2, profits);
            *turn = Turn {
                landings: Table::new(landings),
                gains: Table::new((bought - lone).bitcast()),
            };
            lone = lone.max(bought);
        }

        let first = Square::START.landing(first_roll);
        let pieces = [first, Square::START, Square::START, Square::START];
        let lone_values: i16 = pieces.iter().map(|square| i16::from(lone[square.index()])).sum();
        let bound = i16::from(first.points()) + PRICE * i16::from(rolls.len() as u8) + lone_values;
        // Start is square 0, so this is `pieces` in every quad.
        let pieces = u32x8::splat(avx2, first.index() as u32).bitcast();
        let opening = Positions { pieces, losses: Vector::splat(avx2, 0) };
        Self { opening, bound: bound.unsigned_abs(), turns }
    }
}

impl Turn {
    #[inline(always)]
    pub(super) fn moves(&self, positions: Positions) -> Moves {
        let from = positions.pieces;
        let avx2 = from.simd;
        let to = self.landings.look_up(from);
        let gains = self.gains.look_up(from);

        let counted: Vector = gains.bitcast::<i8x32<_>>().max(0).bitcast();
        let [a, b, c] = rotations(counted);
        let lost = saturating_add(avx2, a + b + c, counted - gains);

        let [next, opposite, previous] = rotations(from);
        let taken = to.simd_eq(next) | to.simd_eq(opposite) | to.simd_eq(previous);
        // Pieces on start are interchangeable, so only the first of them moves.
        let twin = from.simd_eq(previous);
        let forbidden = (taken & !to.simd_eq(FINISH)) | twin | from.simd_eq(FINISH);
        let lost = lost | forbidden.select(Vector::splat(avx2, HOPELESS), Vector::splat(avx2, 0));
        Moves { landings: to, losses: saturating_add(avx2, positions.losses, lost) }
    }
}
