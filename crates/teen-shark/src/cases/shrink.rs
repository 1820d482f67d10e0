//! Simpler cases to try in place of one that a program fails.

use grid_core::Direction;

use super::uniform;
use crate::{Case, Fish, best_play};

/// How many uniform boards are drawn for each one wanted, as longer games are rare among them.
const DRAWS_PER_BOARD: usize = 100;

/// Boards with fewer meals, fewest first: up to `fresh` new ones of each length, and edits of `case`.
pub fn smaller(case: &Case, fresh: usize) -> Vec<Case> {
    let mut by_meals = vec![Vec::new(); meals(case)];
    let new = (0..(fresh * DRAWS_PER_BOARD) as u64).map(uniform).map(|board| (board, fresh));
    let edited =
        (0..16).flat_map(|cell| Direction::ALL.map(|way| (facing(case, cell, way), 2 * fresh)));
    for (board, room) in new.chain(edited) {
        if let Some(boards) = by_meals.get_mut(meals(&board)).filter(|boards| boards.len() < room) {
            boards.push(board);
        }
    }
    by_meals.concat()
}

/// Edits of `case` with no more meals, each closer to fish 1 to 16 in row order, all facing up.
pub fn tidier(case: &Case) -> Vec<Case> {
    let sorted = Case { fish: std::array::from_fn(Fish::from_index), ..*case };
    let homed = (0..16).map(|cell| {
        let mut board = *case;
        board.fish.swap(cell, case.fish[cell].index());
        board
    });
    let carried_home = homed.clone().enumerate().map(|(cell, mut board)| {
        board.directions.swap(cell, case.fish[cell].index());
        board
    });
    let upright = (0..16).map(|cell| facing(case, cell, Direction::Up));
    let limit = meals(case);
    let edits = [sorted].into_iter().chain(upright).chain(homed).chain(carried_home);
    edits.filter(|board| board != case && meals(board) <= limit).collect()
}

fn meals(case: &Case) -> usize {
    best_play(case).moves().len()
}

fn facing(case: &Case, cell: usize, direction: Direction) -> Case {
    let mut board = *case;
    board.directions[cell] = direction;
    board
}
