//! Says what the boards of a divergence show.
//!
//! Each module knows one sight, and answers only if the boards show just that. What none of them
//! knows is told as "no position of the true game".

mod facing;
mod history;
mod meal;
mod round;
mod swim;

pub(super) use self::facing::first_misfacing;
use self::history::History;
use super::divergence::Divergence;
use super::finding::WrongStep;
use super::walk::Walk;

pub(super) fn step(walk: &Walk<'_>, divergence: &Divergence) -> WrongStep {
    let history = History::new(walk, divergence.start());
    meal::wrong_start(&history, divergence)
        .or_else(|| swim::wrong_move(&history, divergence))
        .unwrap_or_else(|| round::wrong_board(&history, divergence))
}
