//! Plays, with every state that they pass through: the best one, or one that opens as asked.

use std::cmp::Reverse;

use grid_core::{Cell, Direction};

use crate::solver::best_from;
use crate::{Case, Fish, Score, Sea};

/// A whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    start: Sea,
    meals: Vec<Meal>,
}

impl Play {
    /// The sea before the shark enters.
    pub fn start(&self) -> &Sea {
        &self.start
    }

    /// The meals in order, the first included.
    pub fn moves(&self) -> &[Meal] {
        &self.meals
    }

    /// The sum of the eaten fish.
    pub fn score(&self) -> Score {
        self.meals.last().map_or(Score(0), |meal| meal.total)
    }
}

/// One meal, and the round of swimming that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meal {
    /// The eaten fish.
    pub fish: Fish,
    /// Where it was, and the shark now is.
    pub cell: Cell,
    /// How it faced, and the shark now faces.
    pub direction: Direction,
    /// The score so far, this meal included.
    pub total: Score,
    /// The sea after the meal, before any fish has moved.
    pub before_swims: Sea,
    /// Each living fish's move, in order.
    pub swims: Vec<Swim>,
    /// The sea once they all have moved.
    pub after_swims: Sea,
}

impl Meal {
    /// The cells ahead of the shark, nearest first, whether or not they hold a fish.
    pub fn reach(&self) -> &'static [Cell] {
        self.cell.ray(self.direction)
    }

    /// The fish that the shark may eat next, nearest first. With none, the game is over.
    pub fn prey(&self) -> impl Iterator<Item = Fish> {
        self.reach().iter().filter_map(|&cell| Some(self.after_swims.fish_at(cell)?.0))
    }
}

/// One fish's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swim {
    /// The fish that moves.
    pub fish: Fish,
    /// The cell that it leaves.
    pub from: Cell,
    /// The cell that it enters.
    pub to: Cell,
    /// Its direction before it turned.
    pub was_facing: Direction,
    /// The direction that it leaves in, and keeps.
    pub facing: Direction,
    /// The fish that it swaps cells with, unless it enters an empty one.
    pub swapped: Option<Fish>,
    /// The sea after this move.
    pub after: Sea,
}

/// Why the shark cannot eat a fish. An index counts from 0 among the meals asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    /// The first meal is always the fish at the top left.
    #[error("the first meal must be fish {first}")]
    WrongFirstMeal {
        /// The fish at the top left.
        first: Fish,
    },
    /// The fish is not among the [prey](Meal::prey) of the meal before.
    #[error("meal {} is not in the shark's reach", index + 1)]
    OutOfReach {
        /// Which meal.
        index: usize,
    },
}

/// A play that reaches [`best_score`](crate::best_score). Of equally good prey, the shark takes
/// the nearest.
pub fn best_play(case: &Case) -> Play {
    Play::first_meal(case).finish()
}

/// The best play that opens with these meals, the first included.
///
/// ```
/// use teen_shark::{Fish, PlayError, best_play_after, cases};
///
/// let [case, ..] = cases::samples();
/// let eat = |numbers: [u8; 2]| best_play_after(&case, &numbers.map(|n| Fish::new(n).unwrap()));
/// assert_eq!(eat([7, 15])?.score().get(), 33);
/// assert_eq!(eat([7, 16]), Err(PlayError::OutOfReach { index: 1 }));
/// # Ok::<(), PlayError>(())
/// ```
///
/// # Errors
/// At the first meal that the rules forbid.
pub fn best_play_after(case: &Case, opening: &[Fish]) -> Result<Play, PlayError> {
    let mut play = Play::first_meal(case);
    let first = play.last().fish;
    if opening.first().is_some_and(|&fish| fish != first) {
        return Err(PlayError::WrongFirstMeal { first });
    }
    for (index, &fish) in opening.iter().enumerate().skip(1) {
        if !play.last().prey().any(|prey| prey == fish) {
            return Err(PlayError::OutOfReach { index });
        }
        play.eat(fish);
    }
    Ok(play.finish())
}

impl Play {
    fn first_meal(case: &Case) -> Self {
        let start = Sea::new(case);
        Self { start, meals: vec![record_meal(start, Cell::TOP_LEFT, Score(0))] }
    }

    fn last(&self) -> &Meal {
        self.meals.last().expect("a play begins with a meal")
    }

    fn eat(&mut self, fish: Fish) {
        let sea = self.last().after_swims;
        self.meals.push(record_meal(sea, sea.cell_of(fish), self.score()));
    }

    /// Adds the best meals, to the end of the game.
    fn finish(mut self) -> Self {
        loop {
            let sea = self.last().after_swims;
            let worth = |&fish: &Fish| Reverse(best_from(sea, sea.cell_of(fish)));
            let Some(fish) = self.last().prey().min_by_key(worth) else { return self };
            self.eat(fish);
        }
    }
}

fn record_meal(mut sea: Sea, cell: Cell, score: Score) -> Meal {
    let (fish, direction) = sea.occupant(cell);
    let total = Score(score.0 + u16::from(fish.number()));
    sea.eat(cell);
    let before_swims = sea;
    let swims = sea.living().map(|fish| record_swim(&mut sea, fish)).collect();
    Meal { fish, cell, direction, total, before_swims, swims, after_swims: sea }
}

pub(crate) fn record_swim(sea: &mut Sea, fish: Fish) -> Swim {
    let from = sea.cell_of(fish);
    let (_, was_facing) = sea.occupant(from);
    sea.swim(fish);
    let to = sea.cell_of(fish);
    let (_, facing) = sea.occupant(to);
    let swapped = sea.fish_at(from).map(|(other, _)| other);
    Swim { fish, from, to, was_facing, facing, swapped, after: *sea }
}
