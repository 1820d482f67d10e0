//! Each mistake against what programs with it are known to print.

use dice_yut::model::Rules;
use dice_yut::{Case, Mistake, best_score, cases};

fn mistake(id: &str) -> &'static Mistake {
    Mistake::all().iter().find(|mistake| mistake.id() == id).unwrap()
}

#[test]
fn the_rules_with_no_slip_are_right() {
    for case in (0..500).map(cases::uniform) {
        assert_eq!(Rules::correct().answer(&case), best_score(&case), "{case}");
    }
}

#[test]
fn answers_to_the_samples() {
    for (id, answers) in [
        ("home-stretch-unshared", [190, 133, 218, 130]),
        ("forty-unshared", [190, 133, 218, 130]),
        ("inner-thirty-blue", [210, 133, 225, 280]),
        ("finish-occupied", [190, 133, 214, 0]),
        ("no-collisions", [193, 133, 218, 160]),
        ("scores-passed-squares", [432, 133, 630, 654]),
    ] {
        assert_eq!(cases::samples().map(|case| mistake(id).answer(&case).get()), answers, "{id}");
    }
}

#[test]
fn mistakes_that_pass_the_samples() {
    for (id, rolls, wrong, right) in [
        ("centre-unshared", [2, 5, 4, 3, 1, 5, 4, 2, 2, 4], 230, 219),
        ("inner-thirty-unshared", [5, 5, 3, 4, 4, 1, 4, 5, 5, 5], 217, 209),
        ("squares-by-number", [5, 4, 4, 2, 2, 2, 3, 5, 5, 1], 218, 219),
        ("blocked-skips-turn", [1, 1, 5, 2, 3, 3, 5, 3, 1, 2], 200, 194),
        ("blocked-ends-search", [2, 5, 3, 3, 2, 4, 2, 1, 1, 5], 213, 218),
        ("exact-finish-refused", [5, 1, 5, 1, 1, 1, 4, 2, 2, 2], 200, 203),
    ] {
        let case = Case::new(rolls).unwrap();
        let answers = (mistake(id).answer(&case).get(), best_score(&case).get());
        assert_eq!(answers, (wrong, right), "{id}");
    }
}
