//! The best play, with every state that it passes through.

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

/// A play that reaches [`best_score`](crate::best_score). Of equally good prey, the shark takes
/// the nearest.
pub fn best_play(case: &Case) -> Play {
    let start = Sea::new(case);
    let (mut sea, mut total, mut meals) = (start, 0, Vec::new());
    let mut next = Some(Cell::TOP_LEFT);
    while let Some(cell) = next {
        let (fish, direction) = sea.occupant(cell);
        total += u16::from(fish.number());
        sea.eat(cell);
        let before_swims = sea;
        let swims = sea.living().map(|fish| record_swim(&mut sea, fish)).collect();
        let total = Score(total);
        meals.push(Meal { fish, cell, direction, total, before_swims, swims, after_swims: sea });

        let prey = cell.ray(direction).iter().copied().filter(|&prey| sea.fish_at(prey).is_some());
        next = prey.min_by_key(|&prey| Reverse(best_from(sea, prey, &mut || ())));
    }
    Play { start, meals }
}

fn record_swim(sea: &mut Sea, fish: Fish) -> Swim {
    let from = sea.cell_of(fish);
    let (_, was_facing) = sea.occupant(from);
    sea.swim(fish);
    let to = sea.cell_of(fish);
    let (_, facing) = sea.occupant(to);
    let swapped = sea.fish_at(from).map(|(other, _)| other);
    Swim { fish, from, to, was_facing, facing, swapped, after: *sea }
}
