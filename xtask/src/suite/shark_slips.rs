//! Every modelled way to get one thing wrong in the shark's game.

use teen_shark::model::{self, Game, Move, Reading};
use teen_shark::{Case, Cell, Direction, Fish, Mistake, best_play, best_score};

use super::{Slip, shark_memos};

/// A slip's name is its `Debug` form.
#[derive(Clone, Copy, Debug)]
enum Fault {
    // One fish.
    NeverMoves(Fish),
    MovesTwice(Fish),
    MovesAfterTheNext(Fish),
    ForgetsItsTurn(Fish),
    IsNeverSwapped(Fish),
    IsNeverEaten(Fish),
    ScoresOneMore(Fish),
    // One direction.
    FishGoAs(Direction, Direction),
    SharkGoesAs(Direction, Direction),
    TurnSkips(Direction),
    TurnSticks(Direction),
    SharkNeverTakes(Direction),
    // One cell.
    FishNeverEnter(Cell),
    FishAvoidWhenEmpty(Cell),
    SharkDoesNotBlock(Cell),
    SharkStopsWhenEmpty(Cell),
    SharkLandsWhenEmpty(Cell),
    // One entry of a table of steps or rays.
    StepIsMissing(Cell, Direction),
    PreyIsMissed(Cell, Cell),
    // Counts and bounds.
    Tries(usize),
    Reach(usize),
    Meals(usize),
    Rounds(usize),
    // The round.
    HighestMovesFirst,
    SwapTradesDirections,
    SwapTurnsBoth,
    SwapErasesTheOther,
    // The choice of prey.
    NearestPrey(usize),
    FarthestPrey(usize),
    SmallestPrey(usize),
    BiggestPrey(usize),
    SharkKeepsItsDirection,
    SharkEatsWhatItPasses,
}

pub(super) fn all() -> Vec<Slip<Case>> {
    let named = Mistake::all()
        .iter()
        .map(|mistake| Slip::named(mistake.id(), |case| mistake.answer(case).get()));
    let faults = faults()
        .into_iter()
        .map(|fault| Slip::new(format!("{fault:?}"), move |case| model::answer(&fault, case)));
    let widths = [6, 7].map(|bits| {
        Slip::new(format!("ScoreBits({bits})"), move |case| {
            best_score(case).get().min((1 << bits) - 1)
        })
    });
    // These put a game of every length in the suite.
    let lengths = (1..=16).map(|meals| {
        Slip::new(format!("FailsAfterExactly({meals})"), move |case| {
            let play = best_play(case);
            if play.moves().len() == meals { 0 } else { play.score().get() }
        })
    });
    named.chain(faults).chain(shark_memos::all()).chain(widths).chain(lengths).collect()
}

fn faults() -> Vec<Fault> {
    #[allow(clippy::enum_glob_use, reason = "this function lists them all")]
    use Fault::*;
    let mut faults =
        vec![HighestMovesFirst, SwapTradesDirections, SwapTurnsBoth, SwapErasesTheOther];
    faults.extend([SharkKeepsItsDirection, SharkEatsWhatItPasses, Reach(2)]);
    faults.extend(
        [1, 2]
            .into_iter()
            .flat_map(|n| [NearestPrey, FarthestPrey, SmallestPrey, BiggestPrey].map(|f| f(n))),
    );
    // Seven tries always find a way, and the round after the fifteenth meal is the last that matters.
    faults.extend((1..7).map(Tries).chain((1..16).map(Meals)).chain((0..15).map(Rounds)));
    for fish in (1..=16).filter_map(Fish::new) {
        faults.extend(
            [NeverMoves, MovesTwice, ForgetsItsTurn, IsNeverSwapped, IsNeverEaten, ScoresOneMore]
                .map(|f| f(fish)),
        );
        faults.extend((fish.number() < 16).then_some(MovesAfterTheNext(fish)));
    }
    for way in Direction::ALL {
        faults.extend([TurnSkips, TurnSticks, SharkNeverTakes].map(|f| f(way)));
        let others = Direction::ALL.into_iter().filter(|&other| other != way);
        faults.extend(others.flat_map(|other| [FishGoAs(way, other), SharkGoesAs(way, other)]));
    }
    for cell in Cell::ALL {
        faults.extend([FishNeverEnter, FishAvoidWhenEmpty, SharkDoesNotBlock].map(|f| f(cell)));
        // A corner ends every ray that meets it, so these two could not matter there.
        if cell.row() % 3 != 0 || cell.col() % 3 != 0 {
            faults.extend([SharkStopsWhenEmpty(cell), SharkLandsWhenEmpty(cell)]);
        }
        for way in Direction::ALL.into_iter().filter(|&way| cell.step(way).is_some()) {
            faults.push(StepIsMissing(cell, way));
            faults.extend(cell.ray(way).iter().map(|&prey| PreyIsMissed(cell, prey)));
        }
    }
    faults
}

impl Reading for Fault {
    fn order(&self, game: &Game) -> Vec<Fish> {
        let mut order = game.order();
        let place = |fish: Fish| usize::from(fish.number() - 1);
        match *self {
            Self::NeverMoves(fish) => order.retain(|&other| other != fish),
            Self::MovesTwice(fish) => order.insert(place(fish), fish),
            Self::MovesAfterTheNext(fish) => order.swap(place(fish), place(fish) + 1),
            Self::HighestMovesFirst => order.reverse(),
            Self::Rounds(rounds) if game.meals > rounds => order.clear(),
            _ => {}
        }
        order
    }

    fn tries(&self) -> usize {
        if let Self::Tries(tries) = *self { tries } else { 8 }
    }

    fn turn(&self, direction: Direction) -> Direction {
        match *self {
            Self::TurnSkips(way) if way == direction => direction.turned().turned(),
            Self::TurnSticks(way) if way == direction => direction,
            _ => direction.turned(),
        }
    }

    fn step(&self, game: &Game, from: Cell, direction: Direction) -> Option<Cell> {
        let to = game.step(from, direction);
        match *self {
            Self::FishGoAs(way, other) if way == direction => game.step(from, other),
            Self::IsNeverSwapped(fish) => to.filter(|&to| game.fish_at(to) != Some(fish)),
            Self::FishNeverEnter(cell) => to.filter(|&to| to != cell),
            Self::FishAvoidWhenEmpty(cell) => {
                to.filter(|&to| to != cell || game.fish_at(to).is_some())
            }
            Self::SharkDoesNotBlock(cell) if cell == game.shark => from.step(direction),
            Self::StepIsMissing(cell, way) if (cell, way) == (from, direction) => None,
            _ => to,
        }
    }

    fn swim(&self, game: &mut Game, swim: Move) {
        let (was_facing, other) = (game.direction(swim.fish), game.fish_at(swim.to));
        game.swim(swim);
        match (*self, other) {
            (Self::ForgetsItsTurn(fish), _) if fish == swim.fish => game.face(fish, was_facing),
            (Self::SwapTradesDirections, Some(other)) => {
                game.face(swim.fish, game.direction(other));
                game.face(other, swim.direction);
            }
            (Self::SwapTurnsBoth, Some(other)) => game.face(other, swim.direction),
            (Self::SwapErasesTheOther, _) => game.put(swim.from, None),
            _ => {}
        }
    }

    fn targets(&self, game: &Game) -> Vec<Cell> {
        let has_fish = |cell: &Cell| game.fish_at(*cell).is_some();
        let mut prey = game.prey();
        match *self {
            Self::IsNeverEaten(fish) => prey.retain(|&cell| game.fish_at(cell) != Some(fish)),
            Self::SharkGoesAs(way, other) if way == game.heading => {
                prey = game.shark.ray(other).iter().copied().filter(has_fish).collect();
            }
            Self::SharkStopsWhenEmpty(cell) if !has_fish(&cell) => {
                prey = game.reach().take_while(|&other| other != cell).filter(has_fish).collect();
            }
            Self::SharkLandsWhenEmpty(cell) => {
                prey = game.reach().filter(|other| *other == cell || has_fish(other)).collect();
            }
            Self::PreyIsMissed(from, to) if from == game.shark => prey.retain(|&cell| cell != to),
            Self::Reach(reach) => prey = game.reach().take(reach).filter(has_fish).collect(),
            Self::Meals(meals) if game.meals == meals => prey.clear(),
            Self::NearestPrey(count) => prey.truncate(count),
            Self::FarthestPrey(count) => prey = prey.into_iter().rev().take(count).collect(),
            Self::SmallestPrey(count) | Self::BiggestPrey(count) => {
                prey.sort_by_key(|&cell| game.fish_at(cell));
                if matches!(self, Self::BiggestPrey(_)) {
                    prey.reverse();
                }
                prey.truncate(count);
            }
            _ => {}
        }
        prey
    }

    fn eat(&self, game: &mut Game, cell: Cell) {
        let before = *game;
        if matches!(self, Self::SharkEatsWhatItPasses) && game.meals > 0 {
            before.reach().take_while(|&passed| passed != cell).for_each(|passed| game.eat(passed));
        }
        game.eat(cell);
        match *self {
            Self::ScoresOneMore(fish) if before.fish_at(cell) == Some(fish) => game.score += 1,
            Self::SharkNeverTakes(way) if way == game.heading => game.heading = before.heading,
            Self::SharkKeepsItsDirection if before.meals > 0 => game.heading = before.heading,
            _ => {}
        }
    }
}
