//! The pages, stepped through in headless Chromium.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{SHARK, YUT, feed, puzzles, run};

/// What `drive-page.js` saw.
fn drive(puzzle: &str, input: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    feed(puzzles(&format!("{puzzle} --html")).arg(&page), input).ok();
    let driver = include_str!("../fixtures/drive-page.js");
    fs::write(&page, format!("{}<script>{driver}</script>", fs::read_to_string(&page).unwrap()))
        .unwrap();

    let mut chromium = Command::new("chromium");
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
    ]);
    chromium.args(["--disable-background-networking", "--disable-component-update"]);
    chromium.args(["--window-size=500,900", "--virtual-time-budget=60000", "--dump-dom"]);
    chromium.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    // Chromium's sandbox cannot start under root.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&page.metadata().unwrap()) == 0 {
        chromium.arg("--no-sandbox");
    }
    let document = run(chromium.arg(&page)).ok();
    serde_json::from_str(document.split("SEEN").nth(1).unwrap()).unwrap()
}

fn expected(scores: &[u16], fine_steps: usize, sprites: usize) -> Value {
    json!({
        "forward": scores,
        "backward": scores.iter().rev().collect::<Vec<_>>(),
        "fine": fine_steps,
        "sprites": sprites,
        "played": [scores.last(), "Play"],
        "overflows": false,
        "requests": 0,
    })
}

#[test]
#[ignore = "needs Chromium"]
fn the_shark_page() {
    let swims = 15 + 14 + 13;
    assert_eq!(drive("shark", SHARK), expected(&[0, 7, 7, 22, 22, 33, 33], 7 + swims, 13 + 1));
}

#[test]
#[ignore = "needs Chromium"]
fn the_yut_page() {
    let play = dice_yut::best_play(&dice_yut::cases::samples()[0]);
    let scores: Vec<_> =
        [0].into_iter().chain(play.moves().iter().map(|turn| turn.total.get())).collect();
    assert_eq!(drive("yut", YUT), expected(&scores, 11, 4));
}
