//! `puzzles check`: each verdict, the counterexample, and the options.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Outcome, YUT, check_learner, feed, learner, puzzles, run};

#[track_caller]
fn verdict(puzzle: &str, options: &str, habit: &str, code: &str) -> (Value, Outcome) {
    let outcome = run(&mut check_learner(puzzle, &format!("--json {options}"), habit));
    let report = outcome.json();
    assert_eq!(
        (&report["verdict"], outcome.code),
        (&json!(code), Some((code != "AC").into())),
        "{outcome:?}"
    );
    (report, outcome)
}

#[test]
fn accepted() {
    let (report, _) = verdict("shark", "--cases 25 --seed 9", "right", "AC");
    let cases = teen_shark::cases::suite().len() + 25;
    let expected = json!({
        "verdict": "AC", "cases": cases, "seed": 9, "counterexample": null, "diagnosis": null,
        "causes": [], "causes_exact": false, "first_wrong_step": null, "notes": [], "places": [],
        "program": format!("{} shark right", learner().display()),
    });
    assert_eq!(report, expected);
}

#[test]
fn whitespace_a_byte_order_mark_and_stderr_are_harmless() {
    verdict("shark", "--cases 0", "untidy", "AC");
}

#[test]
fn a_run_over_the_original_limit_is_accepted_with_a_warning() {
    let (_, outcome) = verdict("yut", "--cases 0", "slow", "AC");
    assert!(outcome.stderr.replace('\n', " ").contains("over the original limit of 2 s"));
}

#[test]
fn a_wrong_answer_is_shrunk_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let outcome =
        run(check_learner("yut", "--json --save new/tests", "too-high").current_dir(&folder));
    let input = "1 1 1 3 1 1 1 1 1 1\n";
    let expected: u16 = feed(&mut puzzles("yut"), input).ok().trim().parse().unwrap();
    let example =
        json!({"input": input, "expected": expected, "output": (expected + 1).to_string()});
    assert_eq!(
        (&outcome.json()["cases"], &outcome.json()["counterexample"]),
        (&json!(1), &example)
    );
    assert!(outcome.stderr.contains("No cause was found") && outcome.json()["diagnosis"].is_null());
    assert!(outcome.stderr.contains(&format!("A simpler input that fails too\n{input}")));
    let read = |name| fs::read_to_string(folder.path().join("new/tests").join(name)).unwrap();
    assert_eq!((read("yut-1.in"), read("yut-1.out")), (input.to_owned(), format!("{expected}\n")));
}

#[test]
fn a_failure_is_announced_in_one_line_and_the_report_has_the_simplest_input_only() {
    let outcome = run(&mut check_learner("yut", "", "too-high"));
    assert_eq!(outcome.stderr.trim(), "Wrong answer on case 1: expected 190, got 191.");
    assert!(!outcome.stdout.contains(YUT), "{outcome:?}");
}

#[test]
fn a_program_that_reads_and_prints_nothing_is_wrong() {
    let (report, _) = verdict("yut", "", "deaf", "WA");
    assert_eq!(report["counterexample"]["output"], "");
}

#[test]
fn an_answer_inside_a_word_is_right_but_in_the_wrong_form() {
    let (report, _) = verdict("yut", "--cases 0", "labelled", "PE");
    assert_eq!(report["notes"][0]["id"], "extra-output");
}

#[test]
fn debug_output_is_judged_to_the_end_and_not_shown() {
    let (report, outcome) = verdict("yut", "--cases 5", "debug", "PE");
    let stored = dice_yut::cases::suite().len() + dice_yut::cases::rare().len();
    assert_eq!(report["cases"], stored + 5);
    assert!(outcome.stderr.contains("prints more than the answer"));
    assert!(!outcome.stderr.contains("state 1 2 3"), "{outcome:?}");
    assert_eq!(verdict("yut", "", "debug-and-wrong", "WA").0["cases"], 4);
}

#[test]
fn a_crash_on_easy_boards_shrinks_to_the_orderly_one() {
    let (report, outcome) = verdict("shark", "", "crash", "RE");
    let orderly = "1 1 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n";
    assert_eq!(report["counterexample"]["input"], orderly);
    assert!(outcome.stderr.contains("no fish was in reach"));
    verdict("yut", "", "abort", "RE");
}

#[test]
fn limits() {
    let (report, _) = verdict("yut", "--cases 0 --time-limit 1.5", "slow", "TLE");
    assert!(report["notes"][0]["text"].as_str().unwrap().contains("3 answers"), "{report}");
    verdict("yut", "", "flood", "OLE");
    #[cfg(unix)]
    verdict("yut", "--memory-limit 64", "hog", "MLE");
}

#[test]
fn a_seed_finds_the_same_failure_with_any_number_of_jobs() {
    let report =
        |jobs| verdict("yut", &format!("--seed 5 --jobs {jobs}"), "wrong-unless-stored", "WA").0;
    let alone = report(1);
    assert!(alone["cases"].as_u64().unwrap() > 80);
    assert_eq!(report(7), alone);
}

#[test]
fn an_input_file_is_supplied_without_touching_the_users_own() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join("input.txt");
    fs::write(&mine, "mine").unwrap();
    for name in ["input.txt", "src/입력.txt"] {
        let mut check =
            check_learner("yut", &format!("--cases 9 --jobs 4 --input-file {name}"), "reads-file");
        assert!(run(check.arg(name).current_dir(&folder)).ok().starts_with("AC"));
    }
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn an_executable_is_just_run() {
    // With no arguments, it panics.
    assert_eq!(run(puzzles("check yut --json").arg(learner())).json()["verdict"], "RE");
}

#[test]
fn a_check_that_cannot_run_ends_with_status_2() {
    for (args, cause) in [
        ("check yut no-such.py", "cannot read no-such.py"),
        ("check yut Cargo.toml", "neither an executable nor"),
        ("check yut -- no-such-command", "cannot run no-such-command"),
        ("check yut --input-file /input.txt -- x", "relative name"),
        ("check yut --time-limit 0 -- x", "seconds above 0"),
    ] {
        run(&mut puzzles(args)).assert_refused(cause);
    }
    let without_tools = run(puzzles("check yut tests/fixtures/yut.java").env("PATH", "nowhere"));
    without_tools.assert_refused("install a JDK");
}
