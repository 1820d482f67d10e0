//! The released command line. Add to these lists; never change them. `generate` pins seeded cases.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tutor::{Answer, ErrorSummary, Habit, Note, Puzzle, Shark, Yut};

use crate::support::{SHARK, YUT, check_learner, feed, has_tool, learner, puzzles, run};

const SOLVE_FLAGS: &str = "--explain --ascii --json --html --play --lang";
const SHARK_IDS: &str = "directions-not-restored turns-clockwise four-tries turn-not-kept \
    fish-avoid-empty fish-in-cell-order shark-stops-at-empty shark-lands-on-empty shark-one-step \
    greedy-biggest first-fish-omitted first-fish-twice score-only-at-wall shark-does-not-block \
    shark-blocks-at-origin shark-blocks-row-and-column sea-not-restored swims-not-undone \
    meal-not-undone one-backup stale-position fish-duplicated fish-moves-again rows-for-columns \
    table-clockwise direction-off-by-one no-wrap-after-eight fish-wrap-at-edge";
const YUT_IDS: &str = "home-stretch-unshared forty-unshared centre-unshared inner-thirty-unshared \
    squares-by-number inner-thirty-blue blocked-skips-turn blocked-ends-search \
    exact-finish-refused finish-occupied no-collisions scores-passed-squares finished-piece-moves \
    forty-frozen finish-scores-forty overshoot-refused thirties-confused blue-when-passing \
    blue-never-blocks squares-never-freed";
const SHARK_CAUSES: &str = "direction-table fish-turn fish-blocked fish-order fish-move shark-move \
    not-restored scoring";
const YUT_CAUSES: &str = "square-points points-misplaced scores-passed-squares wrong-successor \
    wrong-shortcut square-not-blue turns-when-passing square-left-out shortcuts-off-by-one \
    stops-on-forty wrong-landing move-refused square-frozen finished-piece-moves \
    finished-piece-returns finished-piece-restarts finish-refused squares-by-number \
    squares-by-index look-alike-blocks blocks-itself holds-one-piece forty-blocks-finish \
    blocked-on-the-way never-blocks last-roll-unchecked squares-unshared routes-blind never-freed \
    not-freed-on-finishing marks-not-restored block-skips-turn finished-holds-forty \
    blocked-moves-unscored may-pass blocked-ends-search finished-ends-search dead-end-scores \
    piece-count score-width roll-order roll-count";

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
        ("", "--help --version shark yut check gen completions rules --lang"),
        ("shark", SOLVE_FLAGS),
        ("yut", SOLVE_FLAGS),
        ("check", "--cases --seed --jobs --time-limit --memory-limit --input-file --save --json"),
        ("check", "--watch --case --format --with --html --lang"),
        ("rules", "--ascii --lang"),
        ("gen", "--count --seed --kind --suite --save"),
    ] {
        let help = run(&mut puzzles(&format!("{command} --help"))).ok();
        let listed = |flag| help.split([' ', '[', '\n']).any(|word| word == flag);
        assert_eq!(flags.split(' ').find(|&flag| !listed(flag)), None, "{help}");
    }
    for args in ["rules 19236", "rules 상어", "rules 17825 --lang ko", "rules 윷놀이 --lang en"]
    {
        assert!(!run(&mut puzzles(args)).ok().is_empty());
    }
    assert!(feed(&mut puzzles("shark --explain=tree"), SHARK).ok().contains("33"));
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

    let own = feed(&mut puzzles("shark --json --play 7,12"), SHARK).json();
    assert_holds(&own, &json!({"score": 25, "best": 33, "chosen": 2}));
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
    assert_holds(&wrong, &json!({"causes_exact": true, "first_wrong_step": null, "notes": []}));
    assert_eq!(wrong["causes"][0]["id"], "first-fish-twice");
    assert!(wrong["causes"][0]["text"].is_string() && wrong["program"].is_string());

    let untidy = check("labelled");
    assert_holds(&untidy, &json!({"verdict": "PE", "causes": [], "causes_exact": false}));
    assert_eq!(untidy["notes"][0]["id"], "extra-output");
    assert!(untidy["notes"][0]["text"].is_string());
}

#[test]
fn json_of_a_step() {
    if has_tool("python3") {
        let mut check = puzzles("check shark --json --seed 1 ../../examples/shark_wrong.py");
        let step = &run(&mut check).json()["first_wrong_step"];
        assert!(["move", "meal", "restore"].iter().any(|kind| step["kind"] == *kind), "{step}");
        assert!(step["line"].is_u64() && step["input"].is_string() && step["text"].is_string());
        assert!(step.get("fish").is_some_and(|fish| fish.is_u64() || fish.is_null()));
    }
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
    assert!(shark.take(28).eq(SHARK_IDS.split_whitespace()));
    let yut = dice_yut::Mistake::all().iter().map(dice_yut::Mistake::id);
    assert!(yut.take(20).eq(YUT_IDS.split_whitespace()));
}

#[test]
fn cause_ids() {
    fn assert_all_kept<P: Puzzle>(released: &str) {
        let ids: Vec<_> = P::slips().into_iter().map(P::family).collect();
        assert_eq!(released.split_whitespace().find(|id| !ids.contains(id)), None);
    }
    assert_all_kept::<Shark>(SHARK_CAUSES);
    assert_all_kept::<Yut>(YUT_CAUSES);
}

#[test]
fn note_ids() {
    let error = || ErrorSummary { what: String::new(), line: None };
    for (note, id) in [
        (Habit::ReadsFile(String::new()).into(), "reads-file"),
        (Habit::WritesFile(String::new()).into(), "writes-file"),
        (Habit::ReadsCount.into(), "reads-case-count"),
        (Habit::IgnoresCount.into(), "no-case-count"),
        (Habit::CaseLabel.into(), "case-label"),
        (Habit::NoCaseLabel.into(), "no-case-label"),
        (Habit::ExtraOutput.into(), "extra-output"),
        (Habit::NumberForm.into(), "number-form"),
        (Habit::WindowsOnly(Vec::new()).into(), "windows-only"),
        (Habit::MissingLines(Vec::new()).into(), "missing-declaration"),
        (Habit::NameClash(Vec::new()).into(), "name-clash"),
        (Habit::UnusedImports(Vec::new()).into(), "unresolved-import"),
        (Habit::CppInC.into(), "cpp-in-c-file"),
        (Habit::Standard(20).into(), "cpp-standard"),
        (Habit::Pause.into(), "system-pause"),
        (Habit::ClassName(String::new()).into(), "class-name"),
        (Note::UndefinedBehaviour(error()), "undefined-behaviour"),
        (Note::Unstable([None; 2]), "unstable"),
        (Note::OnlyBesideOthers, "only-beside-other-jobs"),
        (Note::NeverChanges(Answer(0)), "constant-answer"),
        (Note::OutOfRange(Answer(0)), "out-of-range"),
        (Note::OtherPuzzle, "other-puzzle"),
        (Note::ExitStatus(1), "exit-status"),
        (Note::NoAnswer, "no-answer"),
        (Note::Exception(error()), "exception"),
        (Note::Sanitizer(error()), "sanitizer"),
        (Note::MissingReturn, "missing-return"),
        (Note::StateNotReset, "state-not-reset"),
        (Note::Slow, "slow"),
    ] {
        assert_eq!(Note::id(&note), id);
    }
}

#[test]
fn saved_swea_pair_of_version_1() {
    let (stored, fresh) = (Path::new("tests/fixtures/saved-swea-v1"), tempfile::tempdir().unwrap());
    let check = |options| {
        let mut check = puzzles(&format!("check yut --format swea --json {options}"));
        check.arg("--save").arg(fresh.path()).arg("--").arg(learner());
        run(check.args(["yut", "forgets-to-reset"])).json()
    };
    assert_eq!(check("--cases 0")["verdict"], "WA");
    for name in ["yut-1.in", "yut-1.out"] {
        assert_eq!(
            fs::read(fresh.path().join(name)).unwrap(),
            fs::read(stored.join(name)).unwrap()
        );
    }
    let reopened = check("--case tests/fixtures/saved-swea-v1");
    assert_holds(&reopened, &json!({"verdict": "WA", "cases": 2}));
    let input = fs::read_to_string(stored.join("yut-1.in")).unwrap();
    assert_eq!(reopened["counterexample"]["input"], input);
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
