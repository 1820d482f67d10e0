//! Programs in ordinary learner style, by a model that had not seen the method.
//!
//! `bugs.tsv` gives the lines of each wrong program's bug, and whether the report holds one of them.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use teen_shark::{best_score, cases};
use tutor::step::{BestPlay, Finding, Observation, find};

use crate::support::{has_tool, puzzles, repository, run};
use crate::tracing::traces;

fn folder() -> PathBuf {
    repository().join("crates/cli/tests/programs/blind")
}

fn has_tools() -> bool {
    ["gcc", "g++", "javac", "python3"].into_iter().all(has_tool)
}

/// `lines` is like `3,7-9`.
fn holds_one_of(report: &Value, lines: &str) -> bool {
    let number = |value: &Value| value.as_u64().unwrap_or_default();
    let places = report["places"].as_array().unwrap().iter();
    let places = places.map(|place| [&place["first_line"], &place["last_line"]].map(number));
    places.chain([[number(&report["first_wrong_step"]["line"]); 2]]).any(|[first, last]| {
        lines.split(',').any(|range| {
            let (from, to) = range.split_once('-').unwrap_or((range, range));
            from.parse::<u64>().unwrap() <= last && first <= to.parse().unwrap()
        })
    })
}

#[track_caller]
fn assert_bugs_are_held(puzzle: &str) {
    let table = fs::read_to_string(folder().join("bugs.tsv")).unwrap();
    let mut differing = Vec::new();
    for row in table.lines().filter(|row| row.starts_with(&format!("wrong/{puzzle}"))) {
        let [file, lines, held, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mut check = puzzles(&format!("check {puzzle} --json --seed 1 --time-limit 60"));
        let report = run(check.arg(folder().join(file))).json();
        assert_eq!(report["verdict"], "WA", "{file}");
        if held == "yes" && !holds_one_of(&report, lines) {
            differing.push(format!("{file}: {report}"));
        }
    }
    assert!(differing.is_empty(), "{}", differing.join("\n"));
}

#[test]
#[ignore = "takes a minute"]
fn a_wrong_shark_program_is_shown_its_bug() {
    if has_tools() {
        assert_bugs_are_held("shark");
    }
}

#[test]
#[ignore = "takes a minute"]
fn a_wrong_yut_program_is_shown_its_bug() {
    if has_tools() {
        assert_bugs_are_held("yut");
    }
}

#[test]
#[ignore = "takes a minute"]
fn a_right_program_answers_rightly_and_no_board_of_its_is_blamed() {
    if !has_tools() {
        return;
    }
    for file in folder().join("right").read_dir().unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        if name.starts_with("yut") {
            let mut check = puzzles("check yut --time-limit 60 --case");
            run(check.arg(repository().join("samples/yut-1.in")).arg(file.path())).ok();
            continue;
        }
        let (samples, text) = (cases::samples(), fs::read_to_string(file.path()).unwrap());
        let inputs = [0, 1, 2, 3].map(|sample| samples[sample].to_string());
        for (case, (run, records)) in samples.iter().zip(traces(inputs, &name, &text, None)) {
            assert_eq!(run.stdout.trim(), best_score(case).get().to_string(), "{name}");
            let finding = find(case, Observation::Traced(&records));
            let is_true =
                matches!(finding, Finding::AllRight(BestPlay::Seen) | Finding::Inconclusive(_));
            assert!(is_true, "{name}: {finding:?}");
        }
    }
}
