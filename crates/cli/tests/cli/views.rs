//! `--explain`, `--json` and `--html`.

use std::fs;

use serde_json::Value;
use snapbox::{assert_data_eq, file};

use crate::support::{SHARK, YUT, feed, puzzles, suite};

#[test]
fn explanations() {
    for (args, input, snapshot) in [
        ("shark --explain", SHARK, file!["../snapshots/shark.txt"]),
        ("shark --explain=moves --ascii", SHARK, file!["../snapshots/shark-moves-ascii.txt"]),
        ("yut --explain", YUT, file!["../snapshots/yut.txt"]),
        ("yut --explain --ascii", "5 5 5 5 5 5 5 5 5 5", file!["../snapshots/yut-ascii.txt"]),
    ] {
        assert_data_eq!(feed(&mut puzzles(args), input).ok(), snapshot.raw());
    }
}

#[test]
fn every_explanation_fits_80_columns() {
    for puzzle in ["shark", "yut"] {
        let text =
            feed(&mut puzzles(&format!("{puzzle} --explain=moves --ascii")), suite(puzzle)).ok();
        assert_eq!(text.lines().find(|line| line.len() > 80 || !line.is_ascii()), None);
    }
}

#[test]
fn colour_follows_the_environment() {
    let explain = |variables: &[&str]| {
        feed(puzzles("shark --explain").envs(variables.iter().map(|name| (name, "1"))), SHARK).ok()
    };
    assert!(explain(&["CLICOLOR_FORCE"]).contains('\x1b'));
    assert_eq!(explain(&["CLICOLOR_FORCE", "NO_COLOR"]), explain(&[]));
}

fn plays(puzzle: &str) -> Vec<Value> {
    let lines = feed(&mut puzzles(&format!("{puzzle} --json")), suite(puzzle)).ok();
    let plays: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(plays.len() > 4 && plays.iter().all(|play| play["puzzle"] == puzzle));
    plays
}

#[test]
fn shark_json_replays_to_the_score() {
    use teen_shark::model::{self, Game, Reading};
    use teen_shark::{Cell, reference};

    /// The true rules, with the shark held to the listed meals.
    struct Script<'a>(&'a [Value]);
    impl Reading for Script<'_> {
        fn targets(&self, game: &Game) -> Vec<Cell> {
            let Some(meal) = self.0.get(game.meals) else { return Vec::new() };
            let is_listed = |cell: &Cell| {
                let fish = game.fish_at(*cell).unwrap();
                (meal["row"] == cell.row() && meal["col"] == cell.col())
                    && (meal["fish"] == fish.number()
                        && meal["direction"] == game.direction(fish).number())
            };
            game.prey().into_iter().filter(is_listed).collect()
        }
    }

    for (case, play) in teen_shark::cases::suite().iter().zip(plays("shark")) {
        let (moves, best) = (play["moves"].as_array().unwrap(), reference::best_score(case).get());
        assert_eq!(moves[0]["fish"], case.numbers()[0]);
        assert_eq!(model::answer(&Script(moves), case), best);
        assert!(play["score"] == best && moves.last().unwrap()["total"] == best);
    }
}

#[test]
fn yut_json_replays_to_the_score() {
    use dice_yut::model::Spot;

    for (case, play) in dice_yut::cases::suite().iter().zip(plays("yut")) {
        let (mut pieces, mut total) = ([Spot::START; 4], 0);
        for (turn, roll) in play["moves"].as_array().unwrap().iter().zip(case.numbers()) {
            let piece = turn["piece"].as_u64().unwrap() as usize - 1;
            let from = pieces[piece];
            let to = from.landing(roll);
            assert!(from != Spot::FINISH);
            assert!(to == Spot::FINISH || pieces.iter().all(|other| other.name() != to.name()));
            (pieces[piece], total) = (to, total + to.points());
            assert!(turn["roll"] == roll && turn["from"] == from.name() && turn["to"] == to.name());
            assert!(turn["points"] == to.points() && turn["total"] == total);
        }
        assert!(play["score"] == total && play["score"] == dice_yut::best_score(case).get());
    }
}

#[test]
fn a_page_takes_one_case_and_never_replaces_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |args, input: &str| feed(puzzles(args).current_dir(&folder), input);
    let path = |name| folder.path().join(name);
    fs::write(path("in.html"), YUT).unwrap();
    fs::hard_link(path("in.html"), path("link.txt")).unwrap();

    in_folder("yut --html out.html", &YUT.repeat(2)).assert_refused("one case");
    assert!(!path("out.html").exists());
    in_folder("yut link.txt --html ./in.html", "").assert_refused("is the input");
    in_folder("yut --html link.txt", YUT).assert_refused("is no .html file");
    let mut redirected = puzzles("yut --html in.html");
    let output =
        redirected.current_dir(&folder).stdin(fs::File::open(path("in.html")).unwrap()).output();
    assert_eq!(output.unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(path("in.html")).unwrap(), YUT);

    for _again in 0..2 {
        assert_eq!(in_folder("yut in.html --html out.html", "").ok(), "190\n");
    }
    assert!(!fs::read_to_string(path("out.html")).unwrap().contains("http"));
}
