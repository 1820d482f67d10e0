//! Each mistake against what programs with it are known to print.

use teen_shark::model::Rules;
use teen_shark::{Case, Mistake, best_score, cases};

fn mistake(id: &str) -> &'static Mistake {
    Mistake::all().iter().find(|mistake| mistake.id() == id).unwrap()
}

#[test]
fn the_rules_with_no_slip_are_right() {
    for case in (0..200).map(cases::hard) {
        assert_eq!(Rules::with(&[]).answer(&case), best_score(&case), "{case}");
    }
}

#[test]
fn answers_to_the_samples() {
    for (id, answers) in [
        ("directions-not-restored", [103, 88, 79, 69]),
        ("turns-clockwise", [30, 73, 60, 78]),
        ("four-tries", [33, 43, 39, 39]),
        ("turn-not-kept", [35, 31, 46, 39]),
        ("fish-avoid-empty", [33, 35, 106, 109]),
        ("fish-in-cell-order", [40, 80, 54, 22]),
        ("shark-stops-at-empty", [33, 31, 54, 39]),
        ("shark-lands-on-empty", [33, 43, 76, 39]),
        ("shark-one-step", [25, 31, 50, 22]),
        ("greedy-biggest", [33, 31, 28, 39]),
        ("first-fish-omitted", [26, 27, 64, 37]),
        ("first-fish-twice", [40, 59, 88, 41]),
        ("score-only-at-wall", [33, 43, 76, 39]),
        ("shark-does-not-block", [33, 43, 58, 39]),
        ("shark-blocks-at-origin", [33, 35, 100, 39]),
        ("shark-blocks-row-and-column", [61, 65, 91, 36]),
        ("sea-not-restored", [57, 39, 76, 30]),
        ("swims-not-undone", [63, 39, 76, 44]),
        ("meal-not-undone", [33, 31, 76, 42]),
        ("one-backup", [73, 43, 76, 62]),
        ("stale-position", [90, 117, 106, 97]),
        ("fish-duplicated", [33, 52, 130, 44]),
        ("fish-moves-again", [49, 43, 80, 52]),
        ("rows-for-columns", [63, 42, 36, 42]),
        ("direction-off-by-one", [26, 16, 23, 22]),
        ("no-wrap-after-eight", [35, 31, 62, 68]),
        ("fish-wrap-at-edge", [49, 31, 75, 35]),
    ] {
        assert_eq!(cases::samples().map(|case| mistake(id).answer(&case).get()), answers, "{id}");
    }
}

#[test]
fn mistakes_that_pass_the_samples() {
    let lands = "14 7 15 8 3 1 12 5 10 1 1 5 6 5 8 1 7 7 13 4 2 3 9 7 5 2 16 6 11 3 4 3";
    let wall = "9 6 8 4 6 8 11 4 7 1 10 8 5 3 13 5 2 5 1 3 12 7 4 7 15 7 14 3 3 2 16 4";
    for (id, board, wrong, right) in
        [("shark-lands-on-empty", lands, 40, 32), ("score-only-at-wall", wall, 69, 71)]
    {
        let numbers: Vec<u8> = board.split(' ').map(|word| word.parse().unwrap()).collect();
        let case = Case::new(numbers.try_into().unwrap()).unwrap();
        let answers = (mistake(id).answer(&case).get(), best_score(&case).get());
        assert_eq!(answers, (wrong, right), "{id}");
    }
}
