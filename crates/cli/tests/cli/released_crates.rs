//! The documented items of the three library crates, each with its released type.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

/// Displays a value, and holds its type to the traits that were released.
fn ordered(value: impl Copy + Debug + Display + Ord + Hash + Send + Sync) -> String {
    value.to_string()
}

fn case_text(case: impl Copy + Debug + Display + Eq + Hash + Send + Sync) -> String {
    case.to_string()
}

fn error_text(error: impl Copy + Eq + Error + Send + Sync) -> String {
    error.to_string()
}

#[test]
fn grid() {
    use grid_core::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    use grid_core::{Cell, Direction};

    const CELL: Cell = Cell::new(1, 2).unwrap();
    const PLACE: (u8, u8, usize) = (CELL.row(), CELL.col(), CELL.index());
    const WAY: Direction = Direction::new(8).unwrap().turned();
    const STEP: (Option<Cell>, u8, usize) = (CELL.step(WAY), WAY.number(), WAY.index());
    let ray: &'static [Cell] = Cell::TOP_LEFT.ray(Right);
    assert_eq!((PLACE, STEP), ((1, 2, 6), (Some(Cell::ALL[2]), 1, 0)));
    assert_eq!((ordered(CELL).as_str(), ray), ("(1, 2)", &Cell::ALL[1..4]));
    assert_eq!(Direction::ALL, [Up, UpLeft, Left, DownLeft, Down, DownRight, Right, UpRight]);
}

#[test]
fn shark() {
    use teen_shark::{Case, CaseError, Cell, Direction, Fish, Meal, Mistake, Play, Score, Sea};
    use teen_shark::{Swim, best_play, best_score, cases, reference};

    const SEVEN: u8 = Fish::new(7).unwrap().number();
    let ([case, ..], suite): ([Case; 4], Vec<Case>) = (cases::samples(), cases::suite());
    let numbers: [u8; 32] = case.numbers();
    assert_eq!((Case::new(numbers), suite[0]), (Ok(case), case));
    assert_ne!(case_text(cases::uniform(1_u64)), case_text(cases::hard(1_u64)));
    let scores: [Score; 2] = [best_score(&case), reference::best_score(&case)];
    assert_eq!((scores.map(Score::get), ordered(scores[0]).as_str()), ([33_u16; 2], "33"));

    let play: Play = best_play(&case).clone();
    let (start, meals): (&Sea, &[Meal]) = (play.start(), play.moves());
    let Meal { fish, cell, direction, total, before_swims, swims, after_swims, .. } = &meals[0];
    assert_eq!(start.fish_at(*cell), Some((*fish, *direction)));
    assert_eq!((ordered(*fish), total.get()), (SEVEN.to_string(), 7));
    let reach: &'static [Cell] = meals[0].reach();
    assert!(reach.len() == 3 && before_swims != after_swims && play.score() == scores[0]);
    let Swim { fish, from, to, was_facing, facing, swapped, after, .. } = swims[1];
    assert_eq!((was_facing, facing), (Direction::Left, Direction::DownLeft));
    assert_eq!(after.fish_at(to), Some((fish, facing)));
    assert_eq!(after.fish_at(from).map(|(other, _)| other), swapped);

    assert!(error_text(CaseError::OutOfRange { index: 0_usize }).contains("out of range"));
    let repeated = CaseError::RepeatedFish { fish, first: 0_usize, second: 2_usize, missing: fish };
    assert!(error_text(repeated).contains("twice"));
    let mistake: &'static Mistake = &Mistake::all()[1];
    let words: [&'static str; 4] = [mistake.id(), mistake.habit(), mistake.rule(), mistake.hint()];
    assert!(words.iter().all(|text| !text.is_empty()) && mistake.answer(&case).get() == 30);
}

#[test]
fn yut() {
    use dice_yut::{Case, CaseError, Mistake, Obstacle, Piece, Play, Roll, Score, Square, Turn};
    use dice_yut::{best_play, best_score, cases, reference};

    const TWO: Square = Square::START.onward();
    const FACTS: (&str, u8, Option<Square>) = (TWO.name(), TWO.points(), TWO.shortcut());
    const NUMBERS: [u8; 2] = [Roll::new(4).unwrap().number(), Piece::ALL[1].number()];
    assert_eq!((FACTS, NUMBERS), (("2", 2, None), [4, 2]));
    assert_eq!((Square::all().last(), case_text(TWO).as_str()), (Some(Square::FINISH), "2"));

    let ([case, ..], suite): ([Case; 4], Vec<Case>) = (cases::samples(), cases::suite());
    let numbers: [u8; 10] = case.numbers();
    assert_eq!((Case::new(numbers), suite[0]), (Ok(case), case));
    assert_ne!(case_text(cases::uniform(1_u64)), case_text(cases::hard(2_u64)));
    let scores: [Score; 2] = [best_score(&case), reference::best_score(&case)];
    assert_eq!((scores.map(Score::get), ordered(scores[0]).as_str()), ([190_u16; 2], "190"));

    let play: Play = best_play(&case).clone();
    let Turn { roll, piece, from, to, total, stuck, after, .. } = &play.moves()[3];
    assert_eq!([ordered(*roll), ordered(*piece), ordered(*total)], ["4", "2", "41"]);
    assert_eq!((*roll, after[1], play.score()), (Roll::ALL[3], *to, scores[0]));
    match stuck[0] {
        (_, Obstacle::Occupied { square, by }) => assert_eq!((square, by), (*from, *piece)),
        (_, Obstacle::Finished) => panic!("no piece has finished by the fourth turn"),
    }

    assert!(error_text(CaseError::OutOfRange { index: 0_usize }).contains("out of range"));
    let mistake: &'static Mistake = &Mistake::all()[5];
    let words: [&'static str; 4] = [mistake.id(), mistake.habit(), mistake.rule(), mistake.hint()];
    assert!(words.iter().all(|text| !text.is_empty()) && mistake.answer(&case).get() == 210);
}
