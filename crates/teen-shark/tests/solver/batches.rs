//! `best_scores`, which is the vector solver on a CPU with AVX2, against the scalar one.

use teen_shark::{Case, best_score, best_scores, cases};

#[track_caller]
fn assert_agree(cases: &[Case]) {
    assert_eq!(best_scores(cases), cases.iter().map(best_score).collect::<Vec<_>>());
}

#[test]
fn batches_of_any_length() {
    for length in [0, 1, 31, 32, 33, 5000] {
        assert_agree(&(0..length).map(cases::uniform).collect::<Vec<_>>());
    }
}

#[test]
fn long_games_that_just_fill_the_lanes_and_just_do_not() {
    let hard: Vec<_> = (0..33).map(cases::hard).collect();
    for length in [31, 32, 33] {
        assert_agree(&hard[..length]);
    }
}

#[test]
fn a_batch_in_which_no_game_outlasts_its_first_meal() {
    let ends_at_once = |case: &Case| best_score(case).get() == u16::from(case.numbers()[0]);
    assert_agree(&(0..100).map(cases::uniform).filter(ends_at_once).collect::<Vec<_>>());
}

#[test]
fn the_widest_frontiers_come_from_a_batch_of_the_deepest_games() {
    let mut suite = cases::suite();
    assert_agree(&suite);
    suite.sort_by_key(best_score);
    assert_agree(&vec![suite[suite.len() - 1]; 2049]);
}
