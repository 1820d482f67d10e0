//! How each known mistake changes the rules.

use grid_core::{Cell, Direction};

use crate::Fish;
use crate::model::{Game, Move, Reading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    DirectionsNotRestored,
    TurnsClockwise,
    FourTries,
    TurnNotKept,
    FishAvoidEmpty,
    FishInCellOrder,
    SharkStopsAtEmpty,
    SharkLandsOnEmpty,
    SharkOneStep,
    GreedyBiggest,
    FirstFishOmitted,
    FirstFishTwice,
    ScoreOnlyAtWall,
}

impl Reading for Fault {
    fn order(&self, game: &Game) -> Vec<Fish> {
        match self {
            Self::FishInCellOrder => Cell::ALL.iter().filter_map(|&at| game.fish_at(at)).collect(),
            _ => game.order(),
        }
    }

    fn tries(&self) -> usize {
        if *self == Self::FourTries { 4 } else { 8 }
    }

    fn turn(&self, direction: Direction) -> Direction {
        match self {
            Self::TurnsClockwise => Direction::ALL[(direction.index() + 7) % 8],
            _ => direction.turned(),
        }
    }

    fn step(&self, game: &Game, from: Cell, direction: Direction) -> Option<Cell> {
        let to = game.step(from, direction)?;
        (*self != Self::FishAvoidEmpty || game.fish_at(to).is_some()).then_some(to)
    }

    fn swim(&self, game: &mut Game, swim: Move) {
        match self {
            Self::TurnNotKept => game.swim(Move { direction: game.direction(swim.fish), ..swim }),
            _ => game.swim(swim),
        }
    }

    fn targets(&self, game: &Game) -> Vec<Cell> {
        let has_fish = |&cell: &Cell| game.fish_at(cell).is_some();
        match self {
            Self::SharkStopsAtEmpty => game.reach().take_while(has_fish).collect(),
            Self::SharkLandsOnEmpty => game.reach().collect(),
            Self::SharkOneStep => game.reach().take(1).filter(has_fish).collect(),
            Self::GreedyBiggest => {
                game.prey().into_iter().max_by_key(|&cell| game.fish_at(cell)).into_iter().collect()
            }
            _ => game.prey(),
        }
    }

    fn eat(&self, game: &mut Game, cell: Cell) {
        let first = game.meals == 0;
        game.eat(cell);
        match self {
            Self::FirstFishOmitted if first => game.score = 0,
            Self::FirstFishTwice if first => game.score *= 2,
            _ => {}
        }
    }

    fn record(&self, game: &Game) -> u16 {
        if *self == Self::ScoreOnlyAtWall && game.reach().count() == 3 { 0 } else { game.score }
    }

    fn backtrack(&self, game: &mut Game, searched: &Game) {
        if *self == Self::DirectionsNotRestored {
            game.take_directions(searched);
        }
    }
}
