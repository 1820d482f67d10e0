//! `--explain`, `--json` and `rules`.

use serde_json::Value;
use snapbox::{assert_data_eq, file};

use crate::support::{SHARK, YUT, feed, puzzles, run, suite};

#[test]
fn explanations() {
    for (args, input, snapshot) in [
        ("shark --explain", SHARK, file!["../snapshots/shark.txt"]),
        ("shark --explain=moves --ascii", SHARK, file!["../snapshots/shark-moves-ascii.txt"]),
        ("shark --explain=moves --lang ko", SHARK, file!["../snapshots/shark-moves-ko.txt"]),
        ("shark --explain=tree --play 7,12", SHARK, file!["../snapshots/shark-tree.txt"]),
        ("yut --explain", YUT, file!["../snapshots/yut.txt"]),
        ("yut --explain --ascii", "5 5 5 5 5 5 5 5 5 5", file!["../snapshots/yut-ascii.txt"]),
        ("yut --explain --play 1,1,1 --lang ko", YUT, file!["../snapshots/yut-play-ko.txt"]),
    ] {
        assert_data_eq!(feed(&mut puzzles(args), input).ok(), snapshot.raw());
    }
}

#[test]
fn every_text_fits_80_columns_and_ascii_leaves_only_hangul() {
    let commands = [
        ("shark --explain=moves", suite("shark")),
        ("shark --explain=tree", suite("shark")),
        ("yut --explain", suite("yut")),
        ("rules shark", String::new()),
        ("rules yut", String::new()),
    ];
    for ((args, input), lang) in
        commands.iter().flat_map(|command| [(command, "en"), (command, "ko")])
    {
        let text = feed(&mut puzzles(&format!("{args} --ascii --lang {lang}")), input).ok();
        assert_eq!(text.lines().find(|line| views::style::width(line) > 79), None);
        let is_hangul = |c| ('가'..='힣').contains(&c);
        assert_eq!(text.chars().find(|&c| !c.is_ascii() && !is_hangul(c)), None, "{args}");
        assert_eq!(text.chars().any(is_hangul), lang == "ko", "{args}");
    }
}

#[test]
fn the_rules_hold_a_sample_and_its_answer() {
    for (puzzle, sample, answer) in [("상어", SHARK, "is 33"), ("17825", YUT, "is 190")] {
        let rules = run(&mut puzzles(&format!("rules {puzzle}"))).ok();
        assert!(sample.lines().chain([answer]).all(|part| rules.contains(part)), "{rules}");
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
    use teen_shark::model::Rules;
    use teen_shark::reference;

    for (case, play) in teen_shark::cases::suite().iter().zip(plays("shark")) {
        let (moves, best) = (play["moves"].as_array().unwrap(), reference::best_score(case).get());
        assert_eq!(moves[0]["fish"], case.numbers()[0]);
        let replay = Rules::with(&[]).replay(case);
        assert_eq!(moves.len(), replay.play.len());
        for (meal, bite) in moves.iter().zip(replay.play) {
            assert!(meal["row"] == bite.cell.row() && meal["col"] == bite.cell.col());
            assert_eq!(meal["fish"], bite.fish.unwrap().number());
            assert_eq!(meal["direction"], bite.heading.unwrap().number());
        }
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
