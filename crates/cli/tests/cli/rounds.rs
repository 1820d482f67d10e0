//! Checking again and again: chosen cases, several programs, and `--watch`.

use std::fs;
use std::io::{BufRead, BufReader};

use serde_json::Value;

use crate::support::{Source, YUT, check_learner, feed, has_tool, puzzles, run, spawn, summary};

const C: &str = include_str!("../fixtures/yut.c");

fn mistyped() -> String {
    C.replace("34,36,38", "34,38,38")
}

#[test]
fn chosen_cases_show_the_whole_output() {
    let outcome = feed(&mut check_learner("yut", "--case -", "debug"), YUT);
    assert!(outcome.stdout.starts_with("PE  All 1 case right"), "{outcome:?}");
    assert_eq!(outcome.stdout.matches("state 1 2 3").count(), 2000);
    feed(&mut check_learner("yut", "--case -", "right"), "1 2 3").assert_refused("3 of 10");
}

#[test]
fn what_was_saved_is_taken_back() {
    let stored = run(&mut check_learner("yut", "--json --case tests/fixtures/saved-v1", "right"));
    assert_eq!((summary(&stored.json()).as_str(), &stored.json()["cases"]), ("AC", &1.into()));

    for (options, habit) in [("", "no-collisions"), ("--format swea", "forgets-to-reset")] {
        let folder = tempfile::tempdir().unwrap();
        let check = |more| {
            run(check_learner("yut", &format!("--json {options} {more} t"), habit)
                .current_dir(&folder))
            .json()
        };
        let (found, again) = (check("--save"), check("--case"));
        assert_eq!(again["verdict"], "WA");
        assert_eq!(again["counterexample"], found["counterexample"]);
        let saved = fs::read_to_string(folder.path().join("t/yut-1.in")).unwrap();
        assert_eq!(found["counterexample"]["input"], saved);
    }
}

#[test]
fn a_folder_gives_a_table() {
    if !has_tool("gcc") {
        return;
    }
    let right = Source::new("1.c", C);
    let folder = right.path.parent().unwrap();
    for (name, text) in
        [("10.c", "int".to_owned()), ("2.c", mistyped()), ("notes.txt", String::new())]
    {
        fs::write(folder.join(name), text).unwrap();
    }
    let outcome = run(puzzles("check yut . --cases 0 --json --html all.html").current_dir(folder));
    let reports: Vec<Value> =
        outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let rows = reports
        .iter()
        .map(|report| format!("{} {}", &report["program"].as_str().unwrap()[2..], summary(report)));
    assert_eq!(
        (rows.collect::<Vec<_>>().join(", ").as_str(), outcome.code),
        ("1.c AC, 2.c WA, 10.c CE", Some(1))
    );
    let table: Vec<_> = outcome.stderr.lines().collect();
    assert!(
        table.len() == 4 && table[0].contains("slowest run") && table[2].contains("38"),
        "{table:?}"
    );
    assert!(fs::read_to_string(folder.join("all.html")).unwrap().contains("10.c"));
    run(puzzles("check yut 1.c --html 1.c").current_dir(folder)).assert_refused("is the input");
}

#[test]
fn each_save_is_checked_with_earlier_failures_first() {
    if !has_tool("gcc") {
        return;
    }
    let source = Source::new("a.c", mistyped());
    let saved = source.path.with_file_name("saved");
    let mut child = spawn(source.command("--watch --json --cases 0 --save").arg(&saved));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let first = next();
    // As many editors save.
    let save = |text: &str| {
        fs::write(source.path.with_extension("new"), text).unwrap();
        fs::rename(source.path.with_extension("new"), &source.path).unwrap();
    };
    save(&(mistyped() + "\n"));
    let second = next();
    save(C);
    let third = next();
    child.kill().unwrap();
    let words = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(first["cases"].as_u64().unwrap() > 1 && second["cases"] == 1, "{first} {second}");
    assert_eq!([&first, &second, &third].map(summary), ["WA", "WA", "AC"]);
    assert!(words.contains("The earlier failures pass now"), "{words}");
    assert_eq!(first["counterexample"], second["counterexample"]);
    assert_eq!(saved.read_dir().unwrap().count(), 2, "one pair");
}
