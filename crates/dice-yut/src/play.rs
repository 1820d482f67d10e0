//! Plays, with every state that they pass through: the best one, or one that opens as asked.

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

    /// The piece with this number, if it is 1 to 4.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=4 => Some(Self(number - 1)),
            _ => None,
        }
    }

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

/// Why pieces cannot be picked as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// A piece may not take its roll.
    #[error("piece {piece} cannot move on turn {}", index + 1)]
    Stuck {
        /// Which turn, counted from 0.
        index: usize,
        /// The piece that was picked.
        piece: Piece,
        /// What stops it.
        obstacle: Obstacle,
    },
    /// There are more picks than rolls.
    #[error("the game is over after ten turns")]
    TooManyTurns,
}

/// A play that reaches [`best_score`](crate::best_score). Of equally good pieces, the
/// lowest-numbered moves.
pub fn best_play(case: &Case) -> Play {
    Play { turns: Vec::new() }.finish(case)
}

/// The best play that opens by picking these pieces.
///
/// ```
/// use dice_yut::{Case, Piece, PlayError, best_play_after};
///
/// let (case, [one, two, ..]) = (Case::new([5; 10])?, Piece::ALL);
/// assert_eq!(best_play_after(&case, &[two])?.moves()[0].piece, two);
/// assert!(matches!(best_play_after(&case, &[two, one]), Err(PlayError::Stuck { index: 1, .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At the first pick that the rules forbid.
pub fn best_play_after(case: &Case, opening: &[Piece]) -> Result<Play, PlayError> {
    let mut play = Play { turns: Vec::new() };
    for (index, &piece) in opening.iter().enumerate() {
        let &roll = case.rolls.get(index).ok_or(PlayError::TooManyTurns)?;
        let moved = try_move(play.pieces(), piece, roll);
        let after = moved.map_err(|obstacle| PlayError::Stuck { index, piece, obstacle })?;
        play.record(roll, piece, after);
    }
    Ok(play.finish(case))
}

impl Play {
    fn pieces(&self) -> Pieces {
        self.turns.last().map_or([Square::START; 4], |turn| turn.after)
    }

    fn record(&mut self, roll: Roll, piece: Piece, after: Pieces) {
        let before = self.pieces();
        let (from, to) = (before[piece.index()], after[piece.index()]);
        let total = Score(self.score().0 + u16::from(to.points()));
        let stuck = |other| Some((other, try_move(before, other, roll).err()?));
        let stuck = Piece::ALL.into_iter().filter_map(stuck).collect();
        self.turns.push(Turn { roll, piece, from, to, total, stuck, after });
    }

    /// Adds the best moves, to the end of the game.
    fn finish(mut self, case: &Case) -> Self {
        let mut search = Search::new(case);
        for (turn, roll) in case.rolls.into_iter().enumerate().skip(self.turns.len()) {
            let legal = |piece| Some((piece, try_move(self.pieces(), piece, roll).ok()?));
            let best = Piece::ALL.into_iter().filter_map(legal).min_by_key(|&(piece, after)| {
                let points = u16::from(after[piece.index()].points());
                Reverse(points + search.best_from(turn + 1, after))
            });
            let (piece, after) = best.expect("the foremost unfinished piece is never blocked");
            self.record(roll, piece, after);
        }
        self
    }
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
