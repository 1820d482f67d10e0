//! The best play under wrong rules, and where it first parts from the true ones.

use std::ops::ControlFlow;

use super::rules::{Position, Rules};
use crate::dispatch::best_score;
use crate::{Case, Roll, Score, Square, best_play};

/// A best play under some rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Its turns, in order. There are none if these rules find no play that uses every roll.
    pub moves: Vec<Move>,
    /// What a program with these rules prints.
    pub score: Score,
    /// Why that is wrong. `None` if it is right, or if no one move is to blame: a score that is
    /// cut off, or flags that another branch left behind.
    pub departure: Option<Departure>,
}

/// One turn of a [`Replay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The roll that is played.
    pub roll: Roll,
    /// The number of the piece that is picked, from 1. `None` if the roll goes unused, and then
    /// `from` and `to` are both start.
    pub piece: Option<u8>,
    /// The square that the piece leaves.
    pub from: Square,
    /// The square that it ends on.
    pub to: Square,
    /// What these rules count for it.
    pub points: u16,
    /// The score so far, this turn included.
    pub total: u16,
}

/// Where wrong rules first part from the true ones. A `turn` is an index, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Departure {
    /// The replay's move at `turn` breaks a rule.
    Illegal { turn: usize, breach: Breach },
    /// The replay's move at `turn` is legal, but is worth `right` points and not what it counts.
    Miscounted { turn: usize, right: u16 },
    /// The replay is legal but not the best: these rules do not allow the move that the true
    /// [`best_play`] makes at `turn`. They refuse it, or end it on the square `instead`.
    Missed { turn: usize, instead: Option<Square> },
    /// The replay is legal but not the best: these rules count only `counted` points for the move
    /// that the true [`best_play`] makes at `turn`.
    Undervalued { turn: usize, counted: u16 },
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Breach {
    /// The piece has finished.
    Finished,
    /// The move ends on the square of piece number `by`.
    Occupied { by: u8 },
    /// The move should end on `right`.
    WrongLanding { right: Square },
    /// The roll is used up, but no piece moves.
    Passed,
    /// There is no fifth piece.
    NoSuchPiece,
    /// This turn's roll is `right`.
    WrongRoll { right: Roll },
    /// The play ends here, with rolls left. It has no move at this turn.
    EndsEarly,
}

impl Rules {
    /// A best play under these rules.
    pub fn replay(&self, case: &Case) -> Replay {
        let search = self.searched(case);
        let (mut position, mut total, mut moves) = (self.start(), 0, Vec::new());
        for (choice, &roll) in search.best_line.iter().zip(&search.rolls) {
            let square = |at: Position| {
                choice.piece.map_or(Square::START, |piece| at.pieces.get(piece.into()).square())
            };
            let (from, to) = (square(position), square(choice.after));
            let (piece, points) =
                (choice.piece.map(|index| index + 1), choice.points.unsigned_abs());
            total += points;
            moves.push(Move { roll, piece, from, to, points, total });
            position = choice.after;
        }
        let (score, right) = (search.printed(), best_score(case));
        let departure =
            (score != right).then(|| first_breach(case, &moves).or_else(|| self.first_miss(case)));
        Replay { moves, score, departure: departure.flatten() }
    }

    /// Follows the true best play for as long as these rules allow it.
    fn first_miss(&self, case: &Case) -> Option<Departure> {
        let mut position = self.start();
        for (turn, right) in best_play(case).moves().iter().enumerate() {
            let piece = usize::from(right.piece.number() - 1);
            let held = self.held(position, case.rolls.len() - turn - 1);
            let pick = |piece| self.pick(position, held, piece, right.roll);
            let tried =
                piece < self.search.pieces && (0..piece).all(|other| pick(other).is_continue());
            let Some(ControlFlow::Continue(Some(choice))) = tried.then(|| pick(piece)) else {
                return Some(Departure::Missed { turn, instead: None });
            };
            let (to, counted) =
                (choice.after.pieces.get(piece).square(), choice.points.unsigned_abs());
            if to != right.to {
                return Some(Departure::Missed { turn, instead: (to != right.from).then_some(to) });
            }
            if counted < right.to.points().into() {
                return Some(Departure::Undervalued { turn, counted });
            }
            position = choice.after;
        }
        None
    }
}

/// Judges `moves` by the true rules.
fn first_breach(case: &Case, moves: &[Move]) -> Option<Departure> {
    let mut pieces = [Square::START; 4];
    for (turn, made) in moves.iter().enumerate() {
        if let Err(breach) = make(&mut pieces, case.rolls[turn], made) {
            return Some(Departure::Illegal { turn, breach });
        }
        let right = made.to.points().into();
        if made.points != right {
            return Some(Departure::Miscounted { turn, right });
        }
    }
    let early = Departure::Illegal { turn: moves.len(), breach: Breach::EndsEarly };
    (1..case.rolls.len()).contains(&moves.len()).then_some(early)
}

fn make(pieces: &mut [Square; 4], roll: Roll, made: &Move) -> Result<(), Breach> {
    if roll != made.roll {
        return Err(Breach::WrongRoll { right: roll });
    }
    let piece = usize::from(made.piece.ok_or(Breach::Passed)? - 1);
    let from = *pieces.get(piece).ok_or(Breach::NoSuchPiece)?;
    let right = from.landing(made.roll);
    let holder = (1..).zip(*pieces).find(|&(_, at)| at == right && at != Square::FINISH);
    match holder {
        _ if from == Square::FINISH => Err(Breach::Finished),
        Some(_) if made.to == from => Err(Breach::Passed),
        _ if made.to != right => Err(Breach::WrongLanding { right }),
        Some((by, _)) => Err(Breach::Occupied { by }),
        None => {
            pieces[piece] = right;
            Ok(())
        }
    }
}
