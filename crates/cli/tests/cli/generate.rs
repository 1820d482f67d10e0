//! `puzzles gen` and `puzzles completions`.

use std::collections::BTreeSet;
use std::fs;

use snapbox::{assert_data_eq, file};

use crate::support::{SHARK, YUT, feed, puzzles, run, suite};

#[test]
fn a_seed_gives_the_same_cases_everywhere() {
    let kinds =
        ["shark --kind uniform", "shark --kind hard", "yut --kind uniform", "yut --kind hard"];
    let cases = kinds.map(|kind| run(&mut puzzles(&format!("gen {kind} --count 2 --seed 7"))).ok());
    assert_data_eq!(cases.join("\n"), file!["../snapshots/seeded.txt"].raw());
}

#[test]
fn a_new_seed_is_reported() {
    let first = run(&mut puzzles("gen yut --count 3"));
    assert_eq!(
        run(&mut puzzles(&format!("gen yut --count 3 --{}", first.stderr))).ok(),
        first.stdout
    );
}

#[test]
fn the_suites_are_small_and_begin_with_the_samples() {
    let [shark, yut] = ["shark", "yut"].map(suite);
    assert!(shark.starts_with(SHARK) && shark.lines().count() <= 4 * 40);
    assert!(yut.starts_with(YUT) && yut.lines().count() <= 80);
    let plays = feed(&mut puzzles("shark --json"), shark).ok();
    let meals: BTreeSet<_> = plays.lines().map(|play| play.matches("fish").count()).collect();
    assert_eq!(meals, (1..=16).collect());
}

#[test]
fn saving_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("yut-1.out"), "mine").unwrap();
    assert_eq!(run(puzzles("gen yut --suite --save").arg(folder.path())).ok(), "");
    assert_eq!([read("yut-1.out"), read("yut-2.in"), read("yut-2.out")], ["mine", YUT, "190\n"]);
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&mut puzzles(&format!("completions {shell}"))).ok().contains("time-limit"));
    }
}
