//! Slips in backtracking: what a searched branch leaves behind for the next.

use grid_core::Cell;

use super::game::{Game, State, Way};
use super::style::{Eaten, Layout, Mark, Style};

/// What is not restored when the search comes back from a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Undo {
    /// Nothing about the fish is copied.
    Everything,
    /// One copy serves all of a position's branches, so each leaves its meal and first round.
    Round,
    /// The meal is undone, but not the swims.
    Swims,
    /// The eaten fish's number is put back in the grid, but neither its direction nor the swims.
    SwimsAndMealsDirection,
    /// One backup serves all depths, and is made before each meal.
    OneBackup,
    /// One backup serves all depths, and is made before each round. The meal is undone apart.
    OneBackupOfRound,
    /// One backup serves all depths, and is made after each round. That restores nothing.
    OneBackupAfterRound,
    /// The backup is put back uncopied, so the second branch spoils it for the third.
    BackupSpoilt,
    /// The swims are undone, but not the meal.
    Meal,
    /// The grid of numbers.
    Grid,
    /// The grid of numbers, though the eaten fish is put back in it.
    GridButMeal,
    /// The grid and the table, but for the marks of the eaten fish.
    AllButEaten,
    /// The whole table of fish.
    Records,
    /// The table of fish, but for the marks of the eaten.
    RecordsButEaten,
    /// The last entry in the table of fish.
    LastRecord,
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
    /// The shark's cell.
    SharkCell,
    /// The cell that the shark went to for the branch's first fish.
    Jump,
    /// The direction that the shark took from the branch's first fish.
    Heading,
    /// The score.
    Score,
    /// The points for the branch's first fish.
    Points,
}

impl Undo {
    pub(super) fn all() -> Vec<(Self, Style)> {
        let mut all = Vec::new();
        let mut add = |undos: &[Self], styles: &[Style]| {
            for &undo in undos {
                all.extend(styles.iter().map(|&style| (undo, style)));
            }
        };
        let plain = [Style::TABLE];
        add(&[Self::Round, Self::Meal, Self::Score, Self::Points], &plain);
        add(&[Self::Shark, Self::SharkCell, Self::Jump, Self::Heading], &plain);
        add(&[Self::Directions], &[Style::TABLE, Style::GRID]);
        add(&[Self::Eaten, Self::DirectionsAndEaten], &[Style::TABLE, Style::DICTIONARY]);
        add(
            &[Self::Everything, Self::OneBackup, Self::OneBackupAfterRound, Self::BackupSpoilt],
            &[Style::TABLE, Style::marked(Layout::Table), Style::marked(Layout::Grid)],
        );
        add(
            &[Self::Swims, Self::SwimsAndMealsDirection, Self::OneBackupOfRound],
            &[Style::GRID, Style::marked(Layout::Grid)],
        );
        // The rest set the table against the grid, and then every detail of a style tells.
        let tables = |eaten, marks| Style::all(Layout::TABLES, eaten, marks);
        add(
            &[Self::Swims, Self::OneBackupOfRound, Self::Grid, Self::GridButMeal],
            &tables(Eaten::CLEARED, Mark::ALL),
        );
        add(&[Self::AllButEaten], &tables(Eaten::FLAGS, Mark::ALL));
        add(&[Self::Records, Self::LastRecord], &tables(Eaten::CLEARED, Mark::ON_OWN_GRID));
        add(&[Self::RecordsButEaten, Self::Positions], &tables(Eaten::FLAGS, Mark::ON_OWN_GRID));
        all
    }
}

/// A branch that has been searched.
pub(super) struct Branch {
    /// Where its first meal was.
    pub(super) cell: Cell,
    /// The shark's direction and the score after that meal.
    pub(super) first: (Way, u16),
    /// The state after its first round.
    pub(super) after_round: State,
    /// The state where its search first came to an end.
    pub(super) first_leaf: State,
    /// The game as its search left it.
    pub(super) end: Game,
}

/// The state as it last was, at any depth.
pub(super) struct Backup {
    pub(super) before_meal: State,
    pub(super) before_round: State,
}

/// Lets what the slips leave of `branch` into `game`, the position that it began from.
pub(super) fn leak(
    slips: &[Undo],
    game: &mut Game,
    branch: &Branch,
    is_first: bool,
    backup: &Backup,
) {
    let (cell, end) = (branch.cell, &branch.end.state);
    let meal = game.fish_at(cell).map(|fish| (fish, game.way(fish, cell)));
    let (grid, marks) = (end.grid, end.marks);
    let undo_meal_in = |game: &mut Game, state: &State| {
        game.state = *state;
        let Some((fish, way)) = meal else { return };
        if game.layout() == Layout::Grid || game.style.eaten == Eaten::Unplaced {
            game.put(fish, cell, way);
        } else {
            // The record is left as it is, but for its flag.
            game.state.write(cell, Some(fish));
            game.state.living[fish.index()] = true;
        }
    };
    for slip in slips {
        let state = &mut game.state;
        match slip {
            Undo::Everything | Undo::OneBackupAfterRound => *state = *end,
            Undo::Round => *state = branch.after_round,
            Undo::Swims => undo_meal_in(game, end),
            Undo::SwimsAndMealsDirection => {
                undo_meal_in(game, end);
                game.state.ways = end.ways;
            }
            Undo::OneBackup => *state = backup.before_meal,
            Undo::OneBackupOfRound => undo_meal_in(game, &backup.before_round),
            Undo::BackupSpoilt if is_first => {}
            Undo::BackupSpoilt => *state = branch.first_leaf,
            Undo::Meal => _ = game.take(cell),
            Undo::Grid => *state = State { grid, marks, ..*state },
            Undo::GridButMeal => {
                *state = State { grid, marks, ..*state };
                state.write(cell, meal.map(|(fish, _)| fish));
            }
            Undo::AllButEaten => *state = State { living: state.living, ..*end },
            Undo::Records => *state = State { grid: state.grid, marks: state.marks, ..*end },
            Undo::RecordsButEaten => (state.cells, state.ways) = (end.cells, end.ways),
            Undo::LastRecord => {
                let last = end.cells.len() - 1;
                state.cells[last] = end.cells[last];
                state.ways[last] = end.ways[last];
                state.living[last] = end.living[last];
            }
            Undo::Directions => state.ways = end.ways,
            Undo::Positions => state.cells = end.cells,
            Undo::Eaten => state.living = end.living,
            Undo::DirectionsAndEaten => (state.ways, state.living) = (end.ways, end.living),
            Undo::Shark => (game.shark, game.heading) = (branch.end.shark, branch.end.heading),
            Undo::SharkCell => game.shark = branch.end.shark,
            Undo::Jump => game.shark = cell,
            Undo::Heading => game.heading = branch.first.0,
            Undo::Score => game.score = branch.end.score,
            Undo::Points => game.score = branch.first.1,
        }
    }
}
