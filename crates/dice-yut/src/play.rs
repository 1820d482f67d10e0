//! The best play, with every state that it passes through.

use std::cmp::Reverse;
use std::fmt;

use crate::solver::{Pieces, Search};
use crate::{Case, Roll, Score, Square};

/// One of the four pieces. It displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    /// Every piece, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Its number, 1 to 4.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    turns: Vec<Turn>,
}

impl Play {
    /// The ten turns, in order.
    pub fn moves(&self) -> &[Turn] {
        &self.turns
    }

    /// The score after the last turn.
    pub fn score(&self) -> Score {
        self.turns.last().map_or(Score(0), |turn| turn.total)
    }
}

/// One roll, and the move made with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The roll.
    pub roll: Roll,
    /// The piece that moves.
    pub piece: Piece,
    /// The square that it leaves.
    pub from: Square,
    /// The square that it ends on, and scores.
    pub to: Square,
    /// The score so far, this turn included.
    pub total: Score,
    /// The pieces that could not have taken this roll.
    pub stuck: Vec<(Piece, Obstacle)>,
    /// Where pieces 1 to 4 stand after the move.
    pub after: [Square; 4],
}

/// Why a piece may not be picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It is on finish.
    Finished,
    /// Its move would end on another piece.
    Occupied {
        /// Where the move would end.
        square: Square,
        /// The piece that stands there.
        by: Piece,
    },
}

/// A play that reaches [`best_score`](crate::best_score). Of equally good pieces, the
/// lowest-numbered moves.
pub fn best_play(case: &Case) -> Play {
    let mut search = Search::new(case);
    let (mut pieces, mut total, mut turns) = ([Square::START; 4], 0, Vec::new());
    for (turn, roll) in case.rolls.into_iter().enumerate() {
        let attempts = Piece::ALL.map(|piece| (piece, try_move(pieces, piece, roll)));
        let stuck = attempts.iter().filter_map(|&(piece, moved)| Some((piece, moved.err()?)));
        let legal = attempts.iter().filter_map(|&(piece, moved)| Some((piece, moved.ok()?)));
        let best = legal.min_by_key(|&(piece, after)| {
            Reverse(u16::from(after[piece.index()].points()) + search.best_from(turn + 1, after))
        });
        let Some((piece, after)) = best else {
            unreachable!("the foremost unfinished piece is never blocked")
        };
        let (from, to) = (pieces[piece.index()], after[piece.index()]);
        total += u16::from(to.points());
        let stuck = stuck.collect();
        turns.push(Turn { roll, piece, from, to, total: Score(total), stuck, after });
        pieces = after;
    }
    Play { turns }
}

fn try_move(mut pieces: Pieces, piece: Piece, roll: Roll) -> Result<Pieces, Obstacle> {
    let from = pieces[piece.index()];
    if from == Square::FINISH {
        return Err(Obstacle::Finished);
    }
    let square = from.landing(roll);
    match Piece::ALL.into_iter().find(|other| pieces[other.index()] == square) {
        Some(by) if square != Square::FINISH => Err(Obstacle::Occupied { square, by }),
        _ => {
            pieces[piece.index()] = square;
            Ok(pieces)
        }
    }
}
