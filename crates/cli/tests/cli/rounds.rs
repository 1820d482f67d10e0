//! Checking again and again: chosen cases, and several programs.

use std::fs;

use serde_json::Value;

use crate::support::{Source, YUT, check_learner, feed, has_tool, puzzles, run, summary};

const C: &str = include_str!("../fixtures/yut.c");

fn mistyped() -> String {
    C.replace("34,36,38", "34,38,38")
}

#[test]
fn chosen_cases_show_the_whole_output() {
    let outcome = feed(&mut check_learner("yut", "--case -", "debug"), YUT);
    assert!(outcome.stdout.contains("\nPE  All 1 case right"), "{outcome:?}");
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
        table[0].contains("slowest run") && table[2].contains("38") && table[3].contains("error"),
        "{table:?}"
    );
    assert!(fs::read_to_string(folder.join("all.html")).unwrap().contains("10.c"));
    run(puzzles("check yut 1.c --html 1.c").current_dir(folder)).assert_refused("is the input");
}

#[test]
fn a_count_before_the_cases_hides_no_other_fault() {
    let check = |input: &str| feed(&mut check_learner("yut", "--json --case -", "right"), input);
    assert_eq!(check(&format!("12\n{}", YUT.repeat(12))).json()["cases"], 12);
    assert_eq!(check(&YUT.replace(' ', "\n")).json()["cases"], 1);
    check(&format!("2\n{YUT}1 2 3 4 1 2 3 4 1 6\n")).assert_refused("line 3, column 19");
    check(&format!("3\n{YUT}{YUT}")).assert_refused("stands alone");
}

#[test]
fn floods_are_cut_short() {
    let outcome = feed(&mut check_learner("yut", "--case -", "flood"), YUT.repeat(3));
    assert!(outcome.stdout.contains("OLE") && outcome.stdout.len() < 50_000);
}

#[test]
fn subfolders_are_checked_or_counted() {
    if !has_tool("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for file in ["a.py", "민수/src/Main.py", "지은/Main.py", "지은/out/Main.py", "env/lib/b.py"]
    {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "print(190)").unwrap();
    }
    fs::write(folder.path().join("env/pyvenv.cfg"), "").unwrap();
    let check = |args| {
        feed(puzzles(&format!("check yut --json --case - {args}")).current_dir(&folder), YUT)
    };
    let flat = check(".");
    assert!(flat.stderr.contains("Passed over 2 sources") && flat.stderr.contains("--recursive"));
    assert_eq!(flat.ok().lines().count(), 1);
    let deep = check(". --recursive");
    assert!(deep.stderr.contains("Left out as build output"), "{deep:?}");
    assert_eq!(deep.ok().lines().count(), 3);
    check("민수").assert_refused("--recursive");
}
