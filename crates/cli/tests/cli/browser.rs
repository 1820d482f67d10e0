//! The pages, used in headless Chromium.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::report_page::{learners_report, report};
use crate::support::{SHARK, Source, YUT, feed, puzzles};

/// Far more than a busy machine needs.
const TIME_LIMIT: Duration = Duration::from_secs(180);
const FIVES: &str = "5 5 5 5 5 5 5 5 5 5";

fn page(args: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    feed(puzzles(&format!("{args} --html page.html")).current_dir(&folder), input).ok();
    fs::read_to_string(folder.path().join("page.html")).unwrap()
}

/// What each of these tasks of `drive-page.js` saw on its page.
fn drive<const N: usize>(jobs: &[(&str, String); N]) -> [Value; N] {
    let folder = tempfile::tempdir().unwrap();
    let host = folder.path().join("host.html");
    let jobs = json!(jobs[..]).to_string().replace('<', "\\u003c");
    let driver = include_str!("../fixtures/drive-page.js");
    let scripts = format!(
        r#"<script id="jobs" type="application/json">{jobs}</script><script type="module">{driver}</script>"#
    );
    fs::write(&host, format!(r#"<!doctype html><meta charset="utf-8"><body>{scripts}"#)).unwrap();

    let mut chromium = Command::new("chromium");
    chromium.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]);
    chromium.args(["--disable-background-networking", "--disable-component-update"]);
    chromium.args(["--disable-sync", "--hide-scrollbars"]);
    chromium.args(["--virtual-time-budget=200000", "--dump-dom"]);
    chromium.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    // Chromium's sandbox cannot start under root.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&host.metadata().unwrap()) == 0 {
        chromium.arg("--no-sandbox");
    }
    // A pipe could be held open by one of its children, so the document goes to a file.
    let dump = folder.path().join("dump.html");
    chromium.arg(&host).stdin(Stdio::null()).stderr(Stdio::null());
    finish(chromium.stdout(File::create(&dump).unwrap()));
    let document = fs::read_to_string(dump).unwrap();
    let seen: Vec<Value> = serde_json::from_str(document.split("SEEN").nth(1).unwrap()).unwrap();
    seen.try_into().unwrap()
}

fn finish(chromium: &mut Command) {
    let (mut child, start) = (chromium.spawn().unwrap(), Instant::now());
    while child.try_wait().unwrap().is_none() && start.elapsed() < TIME_LIMIT {
        thread::sleep(Duration::from_millis(50));
    }
    child.kill().unwrap();
    assert!(child.wait().unwrap().success(), "Chromium failed, or did not end");
}

fn stepped(scores: &[u16], fine_steps: usize, sprites: usize) -> Value {
    json!({
        "forward": scores,
        "backward": scores,
        "end": "The end",
        "fine": fine_steps,
        "sprites": sprites,
        "played": ["Pause", scores.last(), "Play"],
        "requests": 0,
    })
}

fn longest_shark_game() -> String {
    let cases = teen_shark::cases::suite().into_iter();
    cases.max_by_key(|case| teen_shark::best_play(case).moves().len()).unwrap().to_string()
}

/// A board on which the worst second meal is still followed by choices that matter.
fn shark_game_of_choices() -> String {
    use teen_shark::{Fish, best_play, best_play_after};
    let has_two_choices = |case: &teen_shark::Case| {
        let worst_after = |meals: &[Fish]| {
            let play = best_play_after(case, meals).unwrap();
            let worth = |meals: &Vec<Fish>| best_play_after(case, meals).unwrap().score();
            let longer = play.moves()[meals.len() - 1].prey().map(|fish| [meals, &[fish]].concat());
            longer.min_by_key(worth).filter(|worst| worth(worst) < play.score())
        };
        worst_after(&[best_play(case).moves()[0].fish]).and_then(|it| worst_after(&it)).is_some()
    };
    teen_shark::cases::suite().into_iter().find(has_two_choices).unwrap().to_string()
}

#[test]
#[ignore = "needs Chromium"]
fn the_shark_page() {
    let [steps, own, branch, captions, rows] = drive(&[
        ("steps", page("shark", SHARK)),
        ("steps", page("shark --play 7,8", SHARK)),
        ("branch", page("shark", SHARK)),
        ("captions", page("shark", SHARK)),
        ("rows", page("shark", &longest_shark_game())),
    ]);
    assert_eq!(steps, stepped(&[0, 7, 7, 22, 22, 33, 33, 33], 8 + 15 + 14 + 13, 13 + 1));
    assert_eq!(own, stepped(&[0, 7, 7, 15, 15, 15], 6 + 15 + 14, 14 + 1));
    let other_branch = json!({
        "choices": [8, 12, 15],
        "title": "Round 2: the shark eats 12",
        "scores": [19, 19, 25, 25, 25],
        "end": "This play scores 25. The right answer is 33.",
    });
    assert_eq!(branch, other_branch);
    assert_eq!(
        captions[4],
        "Round 1: fish 3 moves. At (0, 1) it faces ↑. A wall blocks ↑ ↖. The shark blocks ←. \
         So it turns to ↙. It swaps with fish 2 at (1, 0)."
    );
    assert!(rows["rows"].as_u64() > Some(20) && rows["moved"] == 0, "{rows}");
}

#[test]
#[ignore = "needs Chromium"]
fn the_yut_page() {
    let [steps, strides, captions] = drive(&[
        ("steps", page("yut", YUT)),
        ("strides", page("yut", YUT)),
        ("captions", page("yut", FIVES)),
    ]);
    assert_eq!(steps, stepped(&[0, 2, 6, 16, 41, 45, 80, 90, 115, 155, 190, 190], 12, 4));
    assert_eq!(strides, json!([1, 2, 3, 4, 1, 2, 3, 4, 1, 2]));
    let blocked = "Pieces 2, 3, 4 could not go to 10: piece 1 was there before this move.";
    assert!(captions[2].as_str().unwrap().ends_with(blocked), "{captions}");
}

#[test]
#[ignore = "needs Chromium"]
fn the_pages_fit_a_phone() {
    let faults = drive(&[
        ("phones", page("shark --play 7,8", SHARK)),
        ("phones", page("shark --lang ko", SHARK)),
        ("phones", page("yut --play 1,1,1", YUT)),
        ("phones", page("yut --lang ko", FIVES)),
    ]);
    assert_eq!(json!(faults), json!([[], [], [], []]));
}

#[test]
#[ignore = "needs Chromium"]
fn the_player_obeys_choices_keys_and_taps() {
    let long = page("shark", &shark_game_of_choices());
    let [choices, space, tap] =
        drive(&[("choices", long.clone()), ("heldSpace", page("yut", YUT)), ("tap", long)]);
    let score = |key: &str| choices[key].as_u64().unwrap_or_else(|| panic!("{choices}"));
    let best: u64 =
        feed(&mut puzzles("shark"), shark_game_of_choices()).ok().trim().parse().unwrap();
    assert!(score("lowest") < score("promised") && score("promised") < best, "{choices}");
    assert_eq!((score("reached"), score("best")), (score("promised"), best));
    assert_eq!(choices["offered"], json!([false, false]));
    assert_eq!(space, json!({"moved": false, "button": "Pause"}));
    assert_eq!(tap, json!([false, true]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_report_opens_where_its_plays_part() {
    let shark = learners_report("shark", "turn-not-kept", "en");
    let yut = learners_report("yut", "no-collisions", "ko");
    let [shark, embedded, yut] =
        drive(&[("pair", shark.clone()), ("embedded", shark), ("pair", yut)]);
    assert_eq!(shark["opening"][0], shark["opening"][1]);
    assert_eq!(
        (&shark["marked"], &shark["differing"]),
        (&json!([true, false]), &json!([1, 1])),
        "{shark}"
    );
    let turn = |index: usize| yut["opening"][index].as_str().unwrap().split_once("턴").unwrap().0;
    assert!(turn(0) == turn(1) && yut["opening"][0] != yut["opening"][1], "{yut}");
    for (seen, end) in [(&shark, "The end"), (&yut, "게임 끝")] {
        let rest = ["stepped", "otherStays", "used", "wide"].map(|key| &seen[key]);
        assert_eq!(json!(rest), json!([[true, true], true, end, false]));
    }
    assert_eq!(embedded, json!({"mounted": true, "editorKeepsKeys": true, "stepped": true}));
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_breaks_no_word_of_a_table() {
    let sources = [("constant_answer.py", "print(190)"), ("미완성.py", "def solve(:")];
    let sources = sources.map(|(name, text)| Source::new(name, text));
    let table = |lang| {
        let mut check = puzzles(&format!("check yut --cases 0 --html report.html --lang {lang}"));
        ("table", report(check.args(sources.iter().map(|source| &source.path))))
    };
    for seen in drive(&["en", "ko"].map(table)) {
        assert_eq!(seen, json!({"broken": [], "wide": false}));
    }
}
