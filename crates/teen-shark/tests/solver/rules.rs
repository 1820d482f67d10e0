//! The samples, and each rule on its own.

use teen_shark::Direction::{Down, DownLeft, Left, Right, Up, UpLeft};
use teen_shark::{Case, CaseError, Cell, Direction, Fish, Play, Swim, best_play, best_score};
use teen_shark::{cases, reference};

fn cell(row: u8, col: u8) -> Cell {
    Cell::new(row, col).unwrap()
}

/// Fish 1 to 16 in row order, all facing up but for `turned`.
fn orderly(turned: &[(usize, Direction)]) -> [u8; 32] {
    let mut numbers = std::array::from_fn(|index| [index as u8 / 2 + 1, 1][index % 2]);
    for &(fish, direction) in turned {
        numbers[2 * fish - 1] = direction.number();
    }
    numbers
}

fn play(turned: &[(usize, Direction)]) -> Play {
    best_play(&Case::new(orderly(turned)).unwrap())
}

fn first_swim(play: &Play, fish: u8) -> Swim {
    *play.moves()[0].swims.iter().find(|swim| swim.fish.number() == fish).unwrap()
}

#[test]
fn samples() {
    let samples = cases::samples();
    assert_eq!(samples.map(|case| best_score(&case).get()), [33, 43, 76, 39]);
    assert_eq!(samples.map(|case| reference::best_score(&case).get()), [33, 43, 76, 39]);
}

#[test]
fn the_shark_eats_the_top_left_fish_and_stops_at_a_wall() {
    let play = play(&[(1, Left)]);
    let [meal] = play.moves() else { panic!("one meal") };
    assert_eq!((meal.cell, meal.direction, play.score().get()), (cell(0, 0), Left, 1));
}

#[test]
fn a_fish_turns_counter_clockwise_past_walls_and_the_shark() {
    let swim = first_swim(&play(&[]), 2);
    assert_eq!((swim.was_facing, swim.facing, swim.to), (Up, DownLeft, cell(1, 0)));
    assert_eq!(swim.after.fish_at(cell(1, 0)), Some((swim.fish, DownLeft)));
}

#[test]
fn a_swapped_fish_keeps_its_direction_and_its_move() {
    let play = play(&[(2, Down), (3, Down), (5, Down), (6, Right)]);
    assert_eq!(first_swim(&play, 2).swapped, Fish::new(6));
    let swim = first_swim(&play, 6);
    assert_eq!((swim.from, swim.was_facing, swim.to), (cell(0, 1), Right, cell(0, 2)));
}

#[test]
fn living_fish_move_once_each_lowest_first() {
    let play = best_play(&cases::samples()[0]);
    let order: Vec<_> = play.moves()[0].swims.iter().map(|swim| swim.fish.number()).collect();
    assert_eq!(order, [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16]);
}

#[test]
fn a_fish_enters_the_cell_that_the_shark_left() {
    let play = play(&[(1, Right), (6, UpLeft)]);
    let second = &play.moves()[1];
    assert_eq!(second.before_swims.fish_at(Cell::TOP_LEFT), None);
    assert!(second.swims.iter().any(|swim| swim.to == Cell::TOP_LEFT && swim.swapped.is_none()));
}

#[test]
fn the_shark_passes_over_fish_and_empty_cells() {
    let plays = cases::samples().map(|case| best_play(&case));
    let passed: Vec<_> = (plays.iter().flat_map(|play| play.moves().windows(2)))
        .flat_map(|pair| {
            let before = pair[0].reach().iter().take_while(|&&cell| cell != pair[1].cell);
            before.map(|&cell| pair[0].after_swims.fish_at(cell).is_some())
        })
        .collect();
    assert!(passed.contains(&true) && passed.contains(&false), "{passed:?}");
}

#[test]
fn a_game_that_ends_before_three_empty_cells_counts() {
    let numbers = [
        9, 6, 8, 4, 6, 8, 11, 4, 7, 1, 10, 8, 5, 3, 13, 5, 2, 5, 1, 3, 12, 7, 4, 7, 15, 7, 14, 3,
        3, 2, 16, 4,
    ];
    let play = best_play(&Case::new(numbers).unwrap());
    assert_eq!((play.score().get(), play.moves().last().unwrap().reach().len()), (71, 3));
}

#[test]
fn invalid_numbers_make_no_case() {
    let with = |index: usize, number| {
        let mut numbers = orderly(&[]);
        numbers[index] = number;
        Case::new(numbers).unwrap_err()
    };
    for (index, number) in [(4, 0), (4, 17), (5, 0), (5, 9)] {
        assert_eq!(with(index, number), CaseError::OutOfRange { index });
    }
    let (fish, missing) = (Fish::new(2).unwrap(), Fish::new(16).unwrap());
    assert_eq!(with(30, 2), CaseError::RepeatedFish { fish, first: 2, second: 30, missing });
}
