//! `best_scores`, which is the vector solver on a CPU with AVX2, against the search of
//! `model`, which shares no table with either solver.

use dice_yut::model::{Rules, scalar_score};
use dice_yut::{Case, best_scores, cases};

#[track_caller]
fn assert_agree(cases: &[Case]) {
    let rules = Rules::correct();
    let right: Vec<_> = cases.iter().map(|case| rules.answer(case)).collect();
    assert_eq!(best_scores(cases), right);
    assert_eq!(cases.iter().map(scalar_score).collect::<Vec<_>>(), right);
}

#[test]
fn batches_of_any_length() {
    for length in [0, 1, 31, 32, 33, 2000] {
        assert_agree(&(0..length).map(cases::uniform).collect::<Vec<_>>());
    }
}

#[test]
fn the_suite() {
    assert_agree(&cases::suite());
}

#[test]
fn the_largest_frontier_leaves_nothing_behind_for_the_next_case() {
    let largest_frontier = [1, 4, 2, 5, 5, 5, 5, 5, 5, 5];
    let lowest_answer = [1, 1, 1, 1, 1, 1, 1, 1, 1, 5];
    let highest_answer = [4, 5, 3, 1, 1, 2, 1, 1, 1, 1];
    let rolls = [largest_frontier, lowest_answer, [5; 10], highest_answer, largest_frontier];
    assert_agree(&rolls.map(|rolls| Case::new(rolls).unwrap()));
}
