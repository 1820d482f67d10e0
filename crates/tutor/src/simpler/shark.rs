//! Simpler boards: fewer meals, and then more orderly.

use teen_shark::cases::uniform;
use teen_shark::{Case, Direction, best_play};

/// How many uniform boards are drawn for each one wanted, as longer games are rare among them.
const DRAWS_PER_BOARD: usize = 100;

/// A fish and its direction, as in the input.
type Pair = [u8; 2];

/// Boards with fewer meals, fewest first: up to `fresh` new ones of each length, and edits of `case`.
pub(crate) fn smaller(case: &Case, fresh: usize) -> Vec<Case> {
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
pub(crate) fn tidier(case: &Case) -> Vec<Case> {
    let sorted =
        edit(case, |pairs| pairs.iter_mut().zip(1..).for_each(|(pair, fish)| pair[0] = fish));
    let upright = (0..16).map(|cell| facing(case, cell, Direction::Up));
    let home = |pairs: &[Pair], cell: usize| usize::from(pairs[cell][0] - 1);
    let homed = (0..16).map(|cell| {
        edit(case, |pairs| {
            let home = home(pairs, cell);
            (pairs[cell][0], pairs[home][0]) = (pairs[home][0], pairs[cell][0]);
        })
    });
    let carried_home = (0..16).map(|cell| edit(case, |pairs| pairs.swap(cell, home(pairs, cell))));
    let limit = meals(case);
    let edits = [sorted].into_iter().chain(upright).chain(homed).chain(carried_home);
    edits.filter(|board| board != case && meals(board) <= limit).collect()
}

fn meals(case: &Case) -> usize {
    best_play(case).moves().len()
}

fn facing(case: &Case, cell: usize, direction: Direction) -> Case {
    edit(case, |pairs| pairs[cell][1] = direction.number())
}

fn edit(case: &Case, change: impl FnOnce(&mut [Pair])) -> Case {
    let mut numbers = case.numbers();
    change(numbers.as_chunks_mut().0);
    Case::new(numbers).expect("fish are only reordered and turned")
}
