//! Slips in backtracking: what a searched branch leaves behind for the next.

use grid_core::Cell;

use super::game::{Books, Game, Layout, Style, Way};

/// What is not restored when the search comes back from a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Undo {
    /// Nothing about the fish is copied.
    Everything,
    /// One copy serves all of a position's branches, so each leaves its meal and first round.
    Round,
    /// The meal is undone, but not the swims.
    Swims,
    /// One backup serves all depths, and is made before each meal.
    OneBackup,
    /// One backup serves all depths, and is made before each round. The meal is undone apart.
    OneBackupOfRound,
    /// The swims are undone, but not the meal.
    Meal,
    /// The grid of numbers.
    Grid,
    /// The whole table of fish.
    Records,
    /// The fish's directions.
    Directions,
    /// The cells in the table of fish.
    Positions,
    /// The marks of the eaten fish.
    Eaten,
    /// The directions and the marks, as when copied rows share their fish.
    DirectionsAndEaten,
    /// The shark's cell and direction.
    Shark,
    /// The direction that the shark took from the branch's first fish.
    Heading,
    /// The score.
    Score,
    /// The points for the branch's first fish.
    Points,
}

impl Undo {
    pub(super) fn all() -> Vec<(Self, Style)> {
        let any = [Self::Everything, Self::Round, Self::OneBackup, Self::Meal, Self::Directions];
        let shark = [Self::Shark, Self::Heading, Self::Score, Self::Points];
        let mut all: Vec<_> =
            any.into_iter().chain(shark).map(|undo| (undo, Style::TABLE)).collect();
        all.push((Self::Directions, Style::GRID));
        for undo in [Self::Everything, Self::OneBackup] {
            all.extend([Layout::Table, Layout::Grid].map(|layout| (undo, Style::marked(layout))));
        }
        for undo in [Self::Eaten, Self::DirectionsAndEaten] {
            all.extend([Layout::Table, Layout::LivingTable].map(|l| (undo, Style::plain(l))));
        }
        let mut in_every_style = |undo, layouts: &[Layout]| {
            let styles = layouts.iter().flat_map(|&l| [Style::plain(l), Style::marked(l)]);
            all.extend(styles.map(|style| (undo, style)));
        };
        in_every_style(Self::Swims, &Layout::WITHOUT_GHOSTS);
        in_every_style(Self::OneBackupOfRound, &Layout::WITHOUT_GHOSTS);
        in_every_style(Self::Grid, &Layout::TABLES);
        in_every_style(Self::Records, &Layout::TABLES);
        in_every_style(Self::Positions, &Layout::TABLES);
        all
    }
}

/// A branch that has been searched.
pub(super) struct Branch {
    /// Where its first meal was.
    pub(super) cell: Cell,
    /// The shark's direction and the score after that meal.
    pub(super) first: (Way, u16),
    /// The books after its first round.
    pub(super) after_round: Books,
    /// The game as its search left it.
    pub(super) end: Game,
}

/// The books as they last were, at any depth.
pub(super) struct Backup {
    pub(super) before_meal: Books,
    pub(super) before_round: Books,
}

/// Lets what the slips leave of `branch` into `game`, the position that it began from.
pub(super) fn leak(slips: &[Undo], game: &mut Game, branch: &Branch, backup: &Backup) {
    let (cell, end) = (branch.cell, &branch.end.books);
    let meal = game.fish_at(cell).map(|fish| (fish, game.way(fish, cell)));
    let undo_meal_in = |game: &mut Game, books: &Books| {
        game.books = *books;
        if let Some((fish, way)) = meal {
            game.put(fish, cell, way);
        }
    };
    for slip in slips {
        let books = &mut game.books;
        match slip {
            Undo::Everything => *books = *end,
            Undo::Round => *books = branch.after_round,
            Undo::Swims => undo_meal_in(game, end),
            Undo::OneBackup => *books = backup.before_meal,
            Undo::OneBackupOfRound => undo_meal_in(game, &backup.before_round),
            Undo::Meal => _ = game.take(cell),
            Undo::Grid => books.grid = end.grid,
            Undo::Records => *books = Books { grid: books.grid, ..*end },
            Undo::Directions => books.ways = end.ways,
            Undo::Positions => books.cells = end.cells,
            Undo::Eaten => books.living = end.living,
            Undo::DirectionsAndEaten => (books.ways, books.living) = (end.ways, end.living),
            Undo::Shark => (game.shark, game.heading) = (branch.end.shark, branch.end.heading),
            Undo::Heading => game.heading = branch.first.0,
            Undo::Score => game.score = branch.end.score,
            Undo::Points => game.score = branch.first.1,
        }
    }
}
