//! The released command line. Add to these lists; never change them. `generate` pins seeded cases.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{SHARK, YUT, check_learner, feed, puzzles, run};

const SOLVE_FLAGS: &str = "--explain --ascii --json --html";
const SHARK_IDS: &str = "directions-not-restored turns-clockwise four-tries turn-not-kept \
    fish-avoid-empty fish-in-cell-order shark-stops-at-empty shark-lands-on-empty shark-one-step \
    greedy-biggest first-fish-omitted first-fish-twice score-only-at-wall";
const YUT_IDS: &str = "home-stretch-unshared forty-unshared centre-unshared inner-thirty-unshared \
    squares-by-number inner-thirty-blue blocked-skips-turn blocked-ends-search \
    exact-finish-refused finish-occupied no-collisions scores-passed-squares";

/// Every field of `released` is in `actual`, with the same value. More may have been added.
#[track_caller]
fn assert_holds(actual: &Value, released: &Value) {
    match released.as_object() {
        Some(fields) => {
            fields.iter().for_each(|(key, value)| assert_holds(actual.get(key).expect(key), value));
        }
        None => assert_eq!(actual, released),
    }
}

#[test]
fn flags() {
    for (command, flags) in [
        ("", "--help --version shark yut check gen completions"),
        ("shark", SOLVE_FLAGS),
        ("yut", SOLVE_FLAGS),
        ("check", "--cases --seed --jobs --time-limit --memory-limit --input-file --save --json"),
        ("gen", "--count --seed --kind --suite --save"),
    ] {
        let help = run(&mut puzzles(&format!("{command} --help"))).ok();
        let listed = |flag| help.split([' ', '[', '\n']).any(|word| word == flag);
        assert_eq!(flags.split(' ').find(|&flag| !listed(flag)), None, "{help}");
    }
    for args in ["yut --explain=turns -", "yut --explain=moves", "completions elvish", "-V", "-h"] {
        assert!(!feed(&mut puzzles(args), YUT).ok().is_empty());
    }
}

#[test]
fn json_of_a_play() {
    let shark = feed(&mut puzzles("shark --json"), SHARK).json();
    assert_holds(&shark, &json!({"puzzle": "shark", "score": 33}));
    let meal = json!({"fish": 15, "row": 2, "col": 2, "direction": 6, "total": 22});
    assert_holds(&shark["moves"][1], &meal);

    let yut = feed(&mut puzzles("yut --json"), YUT).json();
    assert_holds(&yut, &json!({"puzzle": "yut", "score": 190}));
    let turn = json!({"roll": 4, "piece": 2, "from": "10", "to": "C25", "points": 25, "total": 41});
    assert_holds(&yut["moves"][3], &turn);
}

#[test]
fn json_of_a_check() {
    let check = |habit| run(&mut check_learner("shark", "--json --seed 3 --cases 0", habit)).json();
    let accepted = json!({"verdict": "AC", "seed": 3, "counterexample": null, "diagnosis": null});
    assert_holds(&check("right"), &accepted);

    let wrong = check("first-fish-twice");
    let diagnosis = json!({"id": "first-fish-twice", "exact": true});
    assert_holds(&wrong, &json!({"verdict": "WA", "cases": 1, "diagnosis": diagnosis}));
    assert!(wrong["diagnosis"]["matched"].is_u64() && wrong["diagnosis"]["compared"].is_u64());
    let example = &wrong["counterexample"];
    assert!(example["input"].is_string() && example["output"].is_string());
    assert!(example["expected"].is_i64());
}

#[test]
fn exit_statuses() {
    assert_eq!(run(&mut check_learner("yut", "--cases 0", "right")).code, Some(0));
    assert_eq!(run(&mut check_learner("yut", "", "deaf")).code, Some(1));
    for args in ["yut", "yut --no-such-flag", "check yut no-such.py"] {
        assert_eq!(run(&mut puzzles(args)).code, Some(2), "{args}");
    }
}

#[test]
fn diagnosis_ids() {
    let shark = teen_shark::Mistake::all().iter().map(teen_shark::Mistake::id);
    assert!(shark.take(13).eq(SHARK_IDS.split_whitespace()));
    let yut = dice_yut::Mistake::all().iter().map(dice_yut::Mistake::id);
    assert!(yut.take(12).eq(YUT_IDS.split_whitespace()));
}

#[test]
fn saved_pairs_of_version_1() {
    let (stored, fresh) = (Path::new("tests/fixtures/saved-v1"), tempfile::tempdir().unwrap());
    for puzzle in ["shark", "yut"] {
        run(puzzles(&format!("gen {puzzle} --seed 7 --save")).arg(fresh.path())).ok();
        let [input, output] = ["in", "out"].map(|ending| format!("{puzzle}-1.{ending}"));
        let read = |folder: &Path, name| fs::read_to_string(folder.join(name)).unwrap();
        assert_eq!(run(puzzles(puzzle).arg(stored.join(&input))).ok(), read(stored, &output));
        assert_eq!(read(fresh.path(), &input), read(stored, &input));
        assert_eq!(read(fresh.path(), &output), read(stored, &output));
    }
}
