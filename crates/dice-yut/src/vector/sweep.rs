//! The breadth-first sweep through every position that has lost less than a known game.

use std::mem;

use fearless_simd::Avx2;
use fearless_simd::prelude::*;

use super::lanes::{POSITIONS, Quad, Vector, below, least, load, pack, places, spread};
use super::turn::{HOPELESS, Plan, Positions};

/// Room that serves most cases. A frontier grows as it needs: the largest has 2,859 positions.
const USUAL_ROOM: usize = 128;

/// The memory of a sweep, which one case leaves to the next.
pub(super) struct Sweep([Frontier; 2]);

impl Sweep {
    pub(super) fn new() -> Self {
        Self([Frontier::new(), Frontier::new()])
    }

    /// The least loss of any game, given that some game loses `known`.
    #[inline(always)]
    pub(super) fn least_loss(&mut self, plan: &Plan, known: u8) -> u8 {
        let avx2 = plan.opening.pieces.simd;
        let [turns @ .., last_turn] = &plan.turns;
        let [mut frontier, mut next] = self.0.each_mut();
        let mut writer = frontier.writer(1);
        writer.push(plan.opening, 1);
        let mut vectors = writer.finish();

        for turn in turns {
            let mut writer = next.writer(4 * POSITIONS * vectors);
            for index in 0..vectors {
                let positions = frontier.get(avx2, index);
                let moves = turn.moves(positions);
                for piece in 0..4 {
                    let pieces =
                        places(avx2).simd_eq(piece).select(moves.landings, positions.pieces);
                    let losses = spread(moves.losses, piece);
                    writer.push(Positions { pieces, losses }, below(losses, known));
                }
            }
            vectors = writer.finish();
            mem::swap(&mut frontier, &mut next);
        }

        let mut best = Vector::splat(avx2, known);
        for index in 0..vectors {
            best = best.min(last_turn.moves(frontier.get(avx2, index)).losses);
        }
        least(avx2, best)
    }
}

/// The positions of one turn.
struct Frontier {
    pieces: Vec<Quad>,
    losses: Vec<Quad>,
}

impl Frontier {
    fn new() -> Self {
        Self { pieces: vec![Quad::MAX; USUAL_ROOM], losses: vec![Quad::MAX; USUAL_ROOM] }
    }

    #[inline(always)]
    fn get(&self, avx2: Avx2, index: usize) -> Positions {
        let (pieces, losses) = (self.pieces.as_chunks().0, self.losses.as_chunks().0);
        Positions { pieces: load(avx2, &pieces[index]), losses: load(avx2, &losses[index]) }
    }

    /// Begins anew, with room for `most` positions and a whole vector after them.
    #[inline(always)]
    fn writer(&mut self, most: usize) -> Writer<'_> {
        let room = most + POSITIONS;
        if self.pieces.len() < room {
            self.pieces.resize(room, 0);
            self.losses.resize(room, 0);
        }
        Writer { pieces: &mut self.pieces[..room], losses: &mut self.losses[..room], len: 0 }
    }
}

struct Writer<'a> {
    pieces: &'a mut [Quad],
    losses: &'a mut [Quad],
    len: usize,
}

impl Writer<'_> {
    /// Adds the positions whose bit is set in `keep`. The rest are written too, and then over.
    #[inline(always)]
    fn push(&mut self, positions: Positions, keep: u8) {
        let room = self.len..self.len + POSITIONS;
        self.pieces[room.clone()].copy_from_slice(&pack(positions.pieces, keep));
        self.losses[room].copy_from_slice(&pack(positions.losses, keep));
        self.len += keep.count_ones() as usize;
    }

    /// Fills up the last vector with hopeless positions, and says how many vectors there are.
    #[inline(always)]
    fn finish(self) -> usize {
        self.losses[self.len..][..POSITIONS].fill(Quad::from_ne_bytes([HOPELESS; 4]));
        self.len.div_ceil(POSITIONS)
    }
}
