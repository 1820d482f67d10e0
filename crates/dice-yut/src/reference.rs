//! A plain brute force that reads like the rules: the tests' oracle and the benchmarks' baseline.
//!
//! It tries each of the four pieces at each of the ten turns. It allocates nothing, and shares no
//! table with the fast solver.

use crate::{Case, Score};

const START: usize = 0;
const FINISH: usize = 21;

/// Squares 0 to 21 are the rim, 22 to 29 the three shortcuts, and 30 to 32 the centre lane.
#[rustfmt::skip]
const POINTS: [u16; 33] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0,
    13, 16, 19,   22, 24,   28, 27, 26,   25, 30, 35,
];
#[rustfmt::skip]
const NEXT: [usize; 33] = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 21,
    23, 24, 30,   26, 30,   28, 29, 30,   31, 32, 20,
];

/// The largest score after the ten rolls, found by trying every play.
pub fn best_score(case: &Case) -> Score {
    Score(play(&mut [START; 4], &case.numbers()))
}

fn play(pieces: &mut [usize; 4], rolls: &[u8]) -> u16 {
    let Some((&roll, later)) = rolls.split_first() else { return 0 };
    let mut best = 0;
    for piece in 0..4 {
        let from = pieces[piece];
        if from == FINISH {
            continue;
        }
        let to = walk(from, roll);
        if to != FINISH && (0..4).any(|other| pieces[other] == to) {
            continue;
        }
        pieces[piece] = to;
        best = best.max(POINTS[to] + play(pieces, later));
        pieces[piece] = from;
    }
    best
}

fn walk(from: usize, roll: u8) -> usize {
    let first_step = match from {
        5 => 22,
        10 => 25,
        15 => 27,
        _ => NEXT[from],
    };
    (1..roll).fold(first_step, |square, _| NEXT[square])
}
