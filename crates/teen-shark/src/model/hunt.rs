//! Slips in which fish the shark tries, and in how it eats them.

use grid_core::{Cell, Direction};

use super::game::{Game, every_fish, slot};
use crate::Fish;

/// A slip in the shark's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hunt {
    /// It does not look past an empty cell.
    StopsAtEmpty,
    /// It does not look past this cell while that is empty.
    StopsAtEmptyIn(Cell),
    /// It may stop on an empty cell, and keeps its direction.
    LandsOnEmpty,
    /// It may stop on this cell while that is empty.
    LandsOnEmptyIn(Cell),
    /// It goes this many cells at most.
    Reach(u8),
    /// It never goes exactly this many cells.
    SkipsDistance(u8),
    /// It never goes from the first cell to the second.
    Misses(Cell, Cell),
    /// It eats this fish only as its first.
    Spares(Fish),
    /// It tries only this many of the fish ahead.
    Only(Rank, u8),
    /// It stops after this many meals.
    Meals(u8),
    /// It goes on only from the best-scoring of the positions that are alike in this.
    Remembers(Key),
    /// It keeps the direction of its first fish.
    KeepsDirection,
    /// It keeps its old direction when a fish faces this way.
    NeverTakes(Direction),
    /// It eats the fish that it passes as well.
    EatsWhatItPasses,
}

/// Which of the fish ahead come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Nearest,
    Farthest,
    Smallest,
    Biggest,
}

/// All that a search remembers of a position, besides the shark's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// The number of meals.
    Depth,
    /// The number of meals and the shark's direction.
    DepthAndHeading,
    /// Which fish are left.
    LivingFish,
}

impl Hunt {
    pub(super) fn all() -> Vec<Self> {
        let mut all = vec![Self::StopsAtEmpty, Self::LandsOnEmpty];
        all.extend([Self::KeepsDirection, Self::EatsWhatItPasses]);
        for count in [1, 2] {
            all.extend([Self::Reach(count), Self::SkipsDistance(count)]);
            let ranks = [Rank::Nearest, Rank::Farthest, Rank::Smallest, Rank::Biggest];
            all.extend(ranks.map(|rank| Self::Only(rank, count)));
        }
        all.extend((1..16).map(Self::Meals));
        all.extend([Key::Depth, Key::DepthAndHeading, Key::LivingFish].map(Self::Remembers));
        all.extend(every_fish().map(Self::Spares));
        all.extend(Direction::ALL.map(Self::NeverTakes));
        for cell in Cell::ALL {
            // A corner ends every ray that meets it, so these two could not matter there.
            if cell.row() % 3 != 0 || cell.col() % 3 != 0 {
                all.extend([Self::StopsAtEmptyIn(cell), Self::LandsOnEmptyIn(cell)]);
            }
            let in_reach = Direction::ALL.into_iter().flat_map(|way| cell.ray(way));
            all.extend(in_reach.map(|&prey| Self::Misses(cell, prey)));
        }
        all
    }
}

impl Key {
    /// Equal for the positions that the search takes for one.
    pub(super) fn of(self, game: &Game) -> u32 {
        let rest = match self {
            Self::Depth => game.meals.into(),
            Self::DepthAndHeading => u32::from(game.meals) << 4 | slot(game.heading) as u32,
            Self::LivingFish => {
                game.books.living.iter().fold(0, |bits, &lives| bits << 1 | u32::from(lives))
            }
        };
        rest << 4 | game.shark.index() as u32
    }
}

/// Whether the shark tries `ray[place]`.
pub(super) fn tries(slips: &[Hunt], game: &Game, ray: &[Cell], place: usize) -> bool {
    let (cell, prey) = (ray[place], game.fish_at(ray[place]));
    let is_empty = |cell: Cell| game.fish_at(cell).is_none();
    let lands = |&slip: &Hunt| slip == Hunt::LandsOnEmpty || slip == Hunt::LandsOnEmptyIn(cell);
    let forbids = |&slip: &Hunt| match slip {
        Hunt::StopsAtEmpty => ray[..place].iter().any(|&passed| is_empty(passed)),
        Hunt::StopsAtEmptyIn(gap) => ray[..place].contains(&gap) && is_empty(gap),
        Hunt::Reach(reach) => place >= reach.into(),
        Hunt::SkipsDistance(distance) => place + 1 == distance.into(),
        Hunt::Misses(from, to) => (from, to) == (game.shark, cell),
        Hunt::Spares(fish) => prey == Some(fish),
        Hunt::Meals(meals) => game.meals >= meals,
        Hunt::Only(rank, count) => {
            let comes_first = |&other: &usize| match rank {
                _ if is_empty(ray[other]) => false,
                Rank::Nearest => other < place,
                Rank::Farthest => other > place,
                Rank::Smallest => game.fish_at(ray[other]) < prey,
                Rank::Biggest => game.fish_at(ray[other]) > prey,
            };
            (0..ray.len()).filter(comes_first).count() >= count.into()
        }
        _ => false,
    };
    (prey.is_some() || slips.iter().any(lands)) && !slips.iter().any(forbids)
}

/// Moves the shark over `passed` to `cell`. `score` adds each eaten fish to the game's score.
pub(super) fn eat(
    slips: &[Hunt],
    game: &mut Game,
    (passed, cell): (&[Cell], Cell),
    score: impl Fn(&mut Game, Fish),
) {
    let (heading, is_first) = (game.heading, game.meals == 0);
    let passed = if slips.contains(&Hunt::EatsWhatItPasses) { passed } else { &[] };
    for &cell in passed.iter().chain([&cell]) {
        if let Some(fish) = game.take(cell) {
            game.heading = game.way(fish, cell);
            game.meals += 1;
            score(game, fish);
        }
    }
    game.move_shark(cell);
    let keeps_heading = |&slip: &Hunt| match slip {
        Hunt::KeepsDirection => !is_first,
        Hunt::NeverTakes(direction) => game.heading == Some(direction),
        _ => false,
    };
    if slips.iter().any(keeps_heading) {
        game.heading = heading;
    }
}
