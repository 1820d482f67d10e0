//! The pages, used in headless Chromium.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::report_page::learners_report;
use crate::support::{SHARK, YUT, feed, puzzles, run};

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
    let document = run(chromium.arg(&host)).ok();
    let seen: Vec<Value> = serde_json::from_str(document.split("SEEN").nth(1).unwrap()).unwrap();
    seen.try_into().unwrap()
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
fn a_report_opens_at_the_wrong_move_and_its_players_are_apart() {
    let [seen] = drive(&[("pair", learners_report("yut", "no-collisions", "ko"))]);
    let marked = [true, false];
    assert_eq!(
        seen,
        json!({"marked": marked, "otherStays": true, "used": "게임 끝", "wide": false})
    );
}
