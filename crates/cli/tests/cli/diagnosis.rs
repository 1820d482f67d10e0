//! Each known mistake is caught by the suite and named exactly, and each slip has words that fit.

use std::collections::HashSet;
use std::process::Command;

use tutor::{Puzzle, Shark, Yut};
use views::style::wrap;
use views::{Draw, Lang, Look};

use crate::support::{check_learner, feed, learner, puzzles, run};

fn assert_named(puzzle: &str, id: &str) {
    let report = run(&mut check_learner(puzzle, "--json --cases 0", id)).json();
    let (diagnosis, example) = (&report["diagnosis"], &report["counterexample"]);
    assert!(diagnosis["id"] == id && diagnosis["exact"] == true, "{id}: {report}");
    assert_eq!(diagnosis["matched"], diagnosis["compared"]);
    assert!(report["causes"][0]["id"] == id && report["causes_exact"] == true, "{report}");

    let (input, expected) = (example["input"].as_str().unwrap(), example["expected"].to_string());
    let printed = feed(Command::new(learner()).args([puzzle, id]), input).ok();
    assert_eq!(feed(&mut puzzles(puzzle), input).ok().trim(), expected);
    assert!(example["output"] == printed && printed != expected, "{id}: {report}");
}

#[test]
fn shark_mistakes() {
    for mistake in teen_shark::Mistake::all() {
        assert_named("shark", mistake.id());
    }
}

#[test]
fn yut_mistakes() {
    for mistake in dice_yut::Mistake::all() {
        assert_named("yut", mistake.id());
    }
}

/// Every sentence on every slip, each once.
fn sentences<P: Draw>(lang: Lang) -> HashSet<String> {
    let described =
        P::slips().into_iter().map(|slip| P::describe(&[slip], Look { lang, ascii: true }));
    described.flat_map(|said| [said.behaviour, said.rule.into(), said.code.into()]).collect()
}

#[test]
fn every_sentence_on_a_slip_is_in_its_language_and_fits_two_lines_beside_a_label() {
    for lang in Lang::ALL {
        let is_flawed = |text: &String| {
            let is_unsettled =
                ["(가)", "(를)", "(는)", "(으)"].iter().any(|both| text.contains(both));
            let is_foreign = text.is_ascii() != (lang == Lang::En);
            is_unsettled || is_foreign || !text.ends_with('.') || wrap(text, 11).lines().count() > 2
        };
        let all = sentences::<Shark>(lang).into_iter().chain(sentences::<Yut>(lang));
        assert_eq!(all.filter(is_flawed).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn no_two_yut_slips_read_alike() {
    for lang in Lang::ALL {
        let mut seen = HashSet::new();
        for slip in Yut::slips() {
            let said = Yut::describe(&[slip], Look { lang, ascii: true }).behaviour;
            assert!(seen.insert(said), "{slip:?}");
        }
    }
}
