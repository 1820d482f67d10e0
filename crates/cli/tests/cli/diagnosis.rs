//! Each known mistake is caught by the suite and named exactly.

use std::process::Command;

use crate::support::{check_learner, feed, learner, puzzles, run};

fn assert_named(puzzle: &str, id: &str) {
    let report = run(&mut check_learner(puzzle, "--json --cases 0", id)).json();
    let (diagnosis, example) = (&report["diagnosis"], &report["counterexample"]);
    assert!(diagnosis["id"] == id && diagnosis["exact"] == true, "{id}: {report}");
    assert_eq!(diagnosis["matched"], diagnosis["compared"]);
    assert!(report["causes"][0]["id"] == id && report["causes_exact"] == true, "{report}");

    let (input, expected) = (example["input"].as_str().unwrap(), example["expected"].to_string());
    let printed = feed(Command::new(learner()).args([puzzle, id]), input).ok();
    assert_eq!(feed(&mut puzzles(puzzle), input).ok().trim(), expected);
    assert!(example["output"] == printed && printed != expected, "{id}: {report}");
}

#[test]
fn shark_mistakes() {
    for mistake in teen_shark::Mistake::all() {
        assert_named("shark", mistake.id());
    }
}

#[test]
fn yut_mistakes() {
    for mistake in dice_yut::Mistake::all() {
        assert_named("yut", mistake.id());
    }
}
