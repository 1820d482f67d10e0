//! Each known mistake is caught by the suite and named exactly.

use crate::support::{check_learner, run};

fn assert_named(puzzle: &str, id: &str) {
    let report = run(&mut check_learner(puzzle, "--json --cases 0", id)).json();
    let (diagnosis, example) = (&report["diagnosis"], &report["counterexample"]);
    assert!(diagnosis["id"] == id && diagnosis["exact"] == true, "{id}: {report}");
    assert_eq!(diagnosis["matched"], diagnosis["compared"]);
    assert_ne!(example["output"], example["expected"].to_string());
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
