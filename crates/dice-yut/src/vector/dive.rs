//! Eight greedy games, whose best gives the sweep a loss to beat.
//!
//! Each takes the best move at every turn but one: the `k`th game takes the second best at the
//! `k`th turn of the plan. If that move is forbidden the game is hopeless, which does no harm.

use fearless_simd::prelude::*;

use super::lanes::{Vector, least, places, rotations};
use super::turn::Plan;

/// The least loss of the eight games.
#[inline(always)]
pub(super) fn dive(plan: &Plan) -> u8 {
    let mut games = plan.opening;
    let avx2 = games.pieces.simd;
    let (zero, one) = (Vector::splat(avx2, 0), Vector::splat(avx2, 1));
    let (game, piece) = (Vector::from_fn(avx2, |lane| lane as u8 / 4), places(avx2));
    for (turn, index) in plan.turns.iter().zip(0..) {
        let moves = turn.moves(games);

        // A move's rank is how many others lose less, or as much with a lower piece.
        let mut rank = zero;
        for (loss, other) in rotations(moves.losses).into_iter().zip(rotations(piece)) {
            let wins_tie = loss.simd_eq(moves.losses) & other.simd_lt(piece);
            rank += (loss.simd_lt(moves.losses) | wins_tie).select(one, zero);
        }
        let chosen = rank.simd_eq(game.simd_eq(index).select(one, zero));

        let loss = chosen.select(moves.losses, zero);
        let [next, opposite, previous] = rotations(loss);
        games.pieces = chosen.select(moves.landings, games.pieces);
        games.losses = loss | next | opposite | previous;
    }
    least(avx2, games.losses)
}
