//! `--play` and `--explain=tree`: lines of play other than the best.

use serde_json::{Value, json};

use crate::support::{SHARK, YUT, feed, puzzles, suite};

fn column(play: &Value, key: &str) -> Vec<Value> {
    play["moves"].as_array().unwrap().iter().map(|one| one[key].clone()).collect()
}

#[test]
fn the_users_moves_come_first_and_then_the_best() {
    for (args, input, key, opening, best) in [
        ("shark --play 7,12", SHARK, "fish", json!([7, 12]), 33),
        ("yut --play 3,3,3", YUT, "piece", json!([3, 3, 3]), 190),
    ] {
        let play = feed(&mut puzzles(&format!("{args} --json")), input).json();
        let (opening, score) = (opening.as_array().unwrap(), play["score"].as_i64().unwrap());
        assert!(column(&play, key).starts_with(opening) && play["chosen"] == opening.len());
        assert!(score < best && play["best"] == best);
        assert_eq!(column(&play, "total").last().unwrap(), score);
        assert_eq!(feed(&mut puzzles(args), input).ok(), format!("{score}\n"));
    }
}

#[test]
fn the_best_of_all_openings_is_the_answer() {
    use dice_yut::{Piece, best_play_after, best_score, cases};

    for case in cases::suite() {
        let openings = Piece::ALL.into_iter().flat_map(|one| Piece::ALL.map(|two| [one, two]));
        let scores =
            openings.filter_map(|opening| Some(best_play_after(&case, &opening).ok()?.score()));
        assert_eq!(scores.max(), Some(best_score(&case)));
    }
}

#[test]
fn each_row_of_the_tree_is_worth_the_best_total_under_it() {
    let trees = feed(&mut puzzles("shark --explain=tree --ascii"), suite("shark")).ok();
    let trees: Vec<_> = trees.split("Teen Shark").skip(1).collect();
    let cases = teen_shark::cases::suite();
    assert_eq!(trees.len(), cases.len());
    for (tree, case) in trees.iter().zip(cases) {
        let row = |line: &str| {
            let mut numbers = line.split_whitespace().map(|word| word.parse::<u16>().ok());
            let (total, best) = (numbers.next()??, numbers.next()??);
            Some((line["total  best  ".len()..].find(|c: char| c.is_ascii_digit())?, total, best))
        };
        let rows: Vec<_> = tree.lines().filter_map(row).collect();
        assert_eq!(rows[0].2, teen_shark::reference::best_score(&case).get());
        for (index, &(depth, total, best)) in rows.iter().enumerate() {
            let under = rows[index + 1..].iter().take_while(|row| row.0 > depth);
            assert_eq!(under.map(|row| row.1).max().unwrap_or(total), best, "{tree}");
        }
    }
}

#[test]
fn a_forbidden_move_is_explained() {
    let fives = "5 5 5 5 5 5 5 5 5 5";
    for (args, input, reason) in [
        ("shark --play 15", SHARK, "always begins with fish 7"),
        ("shark --play 7,16", SHARK, "at (0, 0) can reach only fish 12, 15, 8"),
        ("shark --play 7,15,7", SHARK, "already eaten"),
        ("shark --play 7,15,11,1", SHARK, "the game is over"),
        ("shark --play 7,17", SHARK, "no fish 17"),
        ("shark --play 7,x", SHARK, "such as"),
        ("shark --play 7,16 --lang ko", SHARK, "12, 15, 8번뿐입니다"),
        ("yut --play 1,2", fives, "a roll of 5 would end on 10, where piece 1 stands"),
        ("yut --play 1,1,1,1", fives, "turn 4: it has already finished"),
        ("yut --play 1,2,2,2,1,2,1,1,2,1,1", YUT, "at most ten"),
        ("yut --play 0", YUT, "no piece 0"),
        ("yut --play 1", &YUT.repeat(2), "--play takes one case"),
        ("yut --explain=tree", YUT, "too many branches"),
    ] {
        let outcome = feed(&mut puzzles(args), input);
        outcome.assert_refused(reason);
        assert_eq!(outcome.stdout, "");
    }
}
