//! Finds the first wrong step of a shark program, by comparing its boards with the true game.
//!
//! | stage | module |
//! |---|---|
//! | play the whole true game | `game` |
//! | find the boards in a trace or in printed output | `read` |
//! | give each board its position in the game, if it has one | `walk` |
//! | find the first run of untrue boards that no right program could show | `divergence` |
//! | say what those boards show | `describe` |
//!
//! A step says what was seen. Why the program does so is for [`crate::cause`] to find.

mod board;
mod describe;
mod diagnosed;
mod divergence;
mod finding;
mod game;
mod read;
#[cfg(test)]
mod tests;
mod walk;

use teen_shark::Case;

pub use self::board::{Board, Swim};
use self::divergence::Outcome;
pub use self::finding::{BestPlay, Finding, Gap, Instead, Origin, Wrong, WrongStep};
use self::game::{Game, Position};
use self::read::Extent;
pub use self::read::Observation;
use self::walk::Walk;
use crate::cause::Diagnosis;
use crate::puzzle::Puzzle;
use crate::shark::Shark;

/// How one puzzle's boards are compared with the true game.
pub trait Steps<P: Puzzle> {
    /// It is `None` for a puzzle whose boards are not read.
    const FIND: Option<Find<P::Case>> = None;

    /// What remains of `step` beside an exact diagnosis.
    fn beside(step: WrongStep, _diagnosis: &Diagnosis<P>) -> Option<WrongStep> {
        Some(step)
    }
}

/// As [`find`].
pub type Find<Case> = fn(&Case, Observation<'_>) -> Finding;

/// The shark's boards are read.
pub struct SharkSteps;

/// No boards are read.
pub struct NoSteps;

impl Steps<Shark> for SharkSteps {
    const FIND: Option<Find<Case>> = Some(find);

    fn beside(step: WrongStep, diagnosis: &Diagnosis<Shark>) -> Option<WrongStep> {
        diagnosed::reconcile(step, diagnosis)
    }
}

impl<P: Puzzle> Steps<P> for NoSteps {}

/// Compares the boards of a run on `case` with the true game.
pub fn find(case: &Case, observation: Observation<'_>) -> Finding {
    let game = Game::new(case);
    let walk = Walk::new(&game, read::boards(observation, &game));
    let (outcome, best_play) = (divergence::first(&walk), walk.best_play());
    // A trace with no board in mid-round has only copies of the one that is played on.
    let is_played =
        |&it: &Position| it != Position::START && (!walk.is_traced() || game.is_midway(it));
    let moves = walk.positions.iter().flatten().any(is_played);

    // A direction matters only through the boards that it spoils, or the play that it hides.
    let looked_at = match &outcome {
        Outcome::Diverges(divergence) => divergence.start(),
        _ if best_play == BestPlay::Seen || walk.extent == Extent::Cut => 0,
        _ => walk.boards.len(),
    };
    if let Some(step) = describe::first_misfacing(&walk, looked_at) {
        return Finding::Wrong(Box::new(step));
    }
    match (outcome, walk.extent) {
        (Outcome::Diverges(it), _) => Finding::Wrong(Box::new(describe::step(&walk, &it))),
        _ if !moves => Finding::Inconclusive(Gap::NoBoard),
        (Outcome::Unclear, _) | (_, Extent::SomeUnread) => Finding::Inconclusive(Gap::Unclear),
        (Outcome::Right, Extent::Cut) => Finding::Inconclusive(Gap::Cut),
        _ if describe::first_misfacing(&walk, walk.boards.len()).is_some() => {
            Finding::Inconclusive(Gap::Unclear)
        }
        (Outcome::Right, Extent::Whole) => Finding::AllRight(best_play),
    }
}
