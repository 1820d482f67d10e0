//! The samples, and each rule on its own.

use dice_yut::{Case, CaseError, Obstacle, Piece, Play, Square, best_play, best_score};
use dice_yut::{cases, reference};

fn square(name: &str) -> Square {
    Square::all().find(|square| square.name() == name).unwrap()
}

/// The squares from `first` to finish, taking no shortcut.
fn route(first: Square) -> String {
    let next = |&square: &Square| (square != Square::FINISH).then(|| square.onward());
    std::iter::successors(Some(first), next).map(Square::name).collect::<Vec<_>>().join(" ")
}

fn play(rolls: [u8; 10]) -> Play {
    best_play(&Case::new(rolls).unwrap())
}

#[test]
fn samples() {
    let samples = cases::samples();
    assert_eq!(samples.map(|case| best_score(&case).get()), [190, 133, 214, 130]);
    assert_eq!(samples.map(|case| reference::best_score(&case).get()), [190, 133, 214, 130]);
}

#[test]
fn the_lowest_and_highest_answers() {
    assert_eq!(play([1, 1, 1, 1, 1, 1, 1, 1, 1, 5]).score().get(), 113);
    assert_eq!(play([4, 5, 3, 1, 1, 2, 1, 1, 1, 1]).score().get(), 284);
}

#[test]
fn passing_over_a_blue_square_stays_on_the_rim() {
    let rim = "start 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 finish";
    assert_eq!(route(Square::START), rim);
}

#[test]
fn three_blue_squares_lead_to_one_centre_lane() {
    let lanes: Vec<_> = Square::all()
        .filter_map(|blue| Some(format!("{blue}: {}", route(blue.shortcut()?))))
        .collect();
    let expected = [
        "10: L13 L16 L19 C25 C30 C35 40 finish",
        "20: B22 B24 C25 C30 C35 40 finish",
        "30: R28 R27 R26 C25 C30 C35 40 finish",
    ];
    assert_eq!(lanes, expected);
}

#[test]
fn a_square_scores_its_number_and_finish_nothing() {
    for square in Square::all() {
        let number = square.name().trim_start_matches(char::is_alphabetic).parse().unwrap_or(0);
        assert_eq!(square.points(), number, "{square}");
    }
}

#[test]
fn spare_steps_are_dropped_and_finish_holds_several_pieces() {
    let play = play([5; 10]);
    let first_piece: Vec<_> = play.moves()[..3].iter().map(|turn| turn.to.name()).collect();
    assert_eq!(first_piece, ["10", "C30", "finish"]);
    let last = play.moves().last().unwrap();
    assert!(last.after.iter().filter(|&&square| square == Square::FINISH).count() > 1);
    assert!(last.stuck.contains(&(Piece::ALL[0], Obstacle::Finished)));
}

#[test]
fn a_piece_may_not_end_on_another() {
    let blocked = Obstacle::Occupied { square: square("2"), by: Piece::ALL[0] };
    let others: Vec<_> = Piece::ALL[1..].iter().map(|&piece| (piece, blocked)).collect();
    assert_eq!(play([1; 10]).moves()[1].stuck, others);
}

#[test]
fn squares_that_only_share_a_number_do_not_block() {
    assert_eq!(play([5, 4, 4, 2, 2, 2, 3, 5, 5, 1]).score().get(), 219);
}

#[test]
fn no_turn_is_passed() {
    assert_eq!(play([1, 1, 5, 2, 3, 3, 5, 3, 1, 2]).score().get(), 194);
}

#[test]
fn invalid_numbers_make_no_case() {
    for number in [0, 6] {
        let rolls = [1, 1, 1, number, 1, 1, 1, 1, 1, 1];
        assert_eq!(Case::new(rolls), Err(CaseError::OutOfRange { index: 3 }));
    }
}
