//! The first wrong step of a Python program, in words. `tutor` tests the many kinds of step.

use std::fs;

use serde_json::json;

use crate::support::{Outcome, has_tool, puzzles, repository, run};

const PYTHON: &str = include_str!("../fixtures/shark.py");

/// On the samples alone, which keeps the search for a cause out of it.
fn check(name: &str, source: &str, options: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut command = puzzles(&format!("check shark {name} --json {options} --case"));
    run(command.arg(repository().join("samples")).current_dir(&folder))
}

#[test]
fn python_is_traced_to_the_line() {
    if !has_tool("python3") {
        return;
    }
    for (right, wrong, step, words) in [
        (" and (nr, nc) != shark", "", json!(["move", 15, 22]), "where the shark is"),
        ("sea = deepcopy(sea)", "pass", json!(["restore", null, 27]), "an earlier branch's board"),
        (
            "k * DR[meal.way], c + k * DC[meal.way]",
            "k * DR[meal.way], c",
            json!(["meal", 6, 27]),
            "(1, 0)",
        ),
    ] {
        let report = check("풀이.py", &PYTHON.replace(right, wrong), "").json();
        let found = &report["first_wrong_step"];
        assert_eq!(json!([found["kind"], found["fish"], found["line"]]), step, "{wrong}: {report}");
        assert!(found["text"].as_str().unwrap().contains(words), "{report}");
        assert_eq!(found["input"], report["counterexample"]["input"]);
    }
}

#[test]
fn a_table_of_fish_serves_as_the_board_and_sorting_it_is_no_step() {
    if has_tool("python3") {
        let table = include_str!("../fixtures/shark_table.py");
        let report = check("a.py", &table.replace("to == meal[1:3] or ", ""), "").json();
        let found = &report["first_wrong_step"];
        assert_eq!(json!([found["kind"], found["fish"], found["line"]]), json!(["move", 15, 23]));

        let outcome = check("a.py", &table.replace("return meal", "return 1 + meal"), "");
        assert!(outcome.stderr.contains("No wrong step"), "{outcome:?}");
    }
}

#[test]
fn a_list_that_was_the_board_as_it_was_read_is_not_blamed_later() {
    if has_tool("python3") {
        let source = PYTHON.replace("meal.number + best", "meal.number + best + 1").replace(
            "print(",
            "rest = [[number, 9] for row in rows for number in row[::2]]\nrest.reverse()\nprint(",
        );
        let outcome = check("a.py", &source, "");
        assert!(outcome.stderr.contains("No wrong step"), "{outcome:?}");
    }
}

#[test]
fn right_boards_point_to_what_is_left() {
    if has_tool("python3") {
        for (right, wrong, words) in [
            ("meal.number + best", "meal.number + best + 1", "look at the score: how it is added"),
            ("(1, 2, 3)", "(1,)", "none shows the shark eating 7, 15"),
        ] {
            let outcome = check("a.py", &PYTHON.replace(right, wrong), "");
            assert!(outcome.json()["first_wrong_step"].is_null());
            assert!(outcome.stderr.replace('\n', " ").contains(words), "{outcome:?}");
        }
    }
}
