//! A program's best play, and the first point at which the program leaves the true rules.

use grid_core::{Cell, Direction};

use super::game::Board;
use super::rules::Rules;
use super::trace::{Meal, Move, Trace};
use crate::play::record_swim;
use crate::{Case, Fish, Play, Sea, Swim, best_play};

/// How a program plays one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The play that gives its answer.
    pub play: Vec<Meal>,
    /// Where it first goes wrong. A wrong answer always has such a point.
    pub departure: Option<Departure>,
}

/// The first point at which a program leaves the true rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    /// In which play.
    pub line: Line,
    /// At which meal or the round after it, from 0.
    pub meal: usize,
    /// Where the shark truly is, and how it faces: before a wrong meal, or after a right one.
    pub shark: (Cell, Direction),
    /// What goes wrong.
    pub breach: Breach,
}

/// Which play a departure lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The program's best play.
    Own,
    /// The true best play. The program's own is legal, but scores less.
    Best,
}

/// What goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// The shark chooses from a board that an earlier branch has changed.
    Leftover {
        /// The true board.
        right: Board,
        /// The program's.
        found: Board,
    },
    /// The shark goes to this cell, which is not ahead of it.
    NotAhead(Cell),
    /// The shark goes to this cell, which is empty.
    NoFish(Cell),
    /// The score after a meal is wrong.
    Score {
        /// The true score.
        right: u16,
        /// The program's.
        found: u16,
    },
    /// A fish's move is wrong, or out of turn, or left out. One of the two moves exists.
    Swim {
        /// The true board before it.
        before: Board,
        /// The move that is due.
        right: Option<Swim>,
        /// The program's next move.
        found: Option<Move>,
    },
    /// The program never tries this legal meal.
    Missed(Fish, Cell),
    /// The program plays the whole game, but does not take this score as its answer.
    NotCounted(u16),
}

impl Rules {
    /// How a program with these rules plays `case`.
    pub fn replay(&self, case: &Case) -> Replay {
        let (trace, best) = (Trace::new(self, case), best_play(case));
        let play = trace.best();
        let is_right = play.last().is_some_and(|last| last.offer == Some(best.score().get()));
        let departure = first_breach(case, &play, Line::Own, false)
            .or_else(|| (!is_right).then(|| first_miss(case, &trace, &best)));
        Replay { play, departure }
    }
}

/// Follows the true best play through a search that does not find its score.
fn first_miss(case: &Case, trace: &Trace, best: &Play) -> Departure {
    let (tried, refused_on) = trace.along(best.moves().iter().map(|meal| meal.cell));
    // Every search makes the first meal.
    let (last, missed) = (&best.moves()[tried.len() - 1], best.moves().get(tried.len()));
    first_breach(case, &tried, Line::Best, missed.is_some()).unwrap_or_else(|| {
        let right = Board::from(&last.after_swims);
        let (meal, breach) = match (missed, refused_on) {
            (None, _) => (tried.len() - 1, Breach::NotCounted(best.score().get())),
            (_, Some(found)) if found != right => (tried.len(), Breach::Leftover { right, found }),
            (Some(missed), _) => (tried.len(), Breach::Missed(missed.fish, missed.cell)),
        };
        Departure { line: Line::Best, meal, shark: (last.cell, last.direction), breach }
    })
}

/// Follows `play` under the true rules. Its last round matters only if the game `goes_on`.
fn first_breach(case: &Case, play: &[Meal], line: Line, goes_on: bool) -> Option<Departure> {
    let (mut sea, mut total) = (Sea::new(case), 0);
    let mut shark = (Cell::TOP_LEFT, case.directions[0]);
    for (index, meal) in play.iter().enumerate() {
        let at = |shark, breach| Some(Departure { line, meal: index, shark, breach });
        let is_last = index + 1 == play.len() && !goes_on;
        if meal.before != Board::from(&sea) {
            return at(shark, Breach::Leftover { right: Board::from(&sea), found: meal.before });
        }
        if index > 0 && !shark.0.ray(shark.1).contains(&meal.cell) {
            return at(shark, Breach::NotAhead(meal.cell));
        }
        let Some((fish, direction)) = sea.fish_at(meal.cell) else {
            return at(shark, Breach::NoFish(meal.cell));
        };
        sea.eat(meal.cell);
        shark = (meal.cell, direction);
        total += u16::from(fish.number());
        let found = meal.offer.filter(|_| is_last).unwrap_or(meal.total);
        if found != total {
            return at(shark, Breach::Score { right: total, found });
        }
        if !is_last && let Some(breach) = wrong_swim(&mut sea, meal) {
            return at(shark, breach);
        }
    }
    None
}

/// Plays a true round on `sea`, up to the first move that the round after `meal` has otherwise.
fn wrong_swim(sea: &mut Sea, meal: &Meal) -> Option<Breach> {
    let (mut moves, shark) = (meal.swims.iter().copied(), meal.cell);
    for fish in sea.living() {
        let before = Board::from(&*sea);
        let (right, found) = (record_swim(sea, fish), moves.next());
        let due =
            Move { fish, from: right.from, to: right.to, after: Board::from(&right.after), shark };
        if found != Some(due) {
            return Some(Breach::Swim { before, right: Some(right), found });
        }
    }
    let found = Some(moves.next()?);
    Some(Breach::Swim { before: Board::from(&*sea), right: None, found })
}
