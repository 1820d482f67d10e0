use std::collections::HashMap;

use tutor::cause::{Account, Cause, Rarity, Suspect, infer};
use tutor::{Puzzle, Shark, Yut};

use super::*;
use crate::style::width;
use crate::{Draw, Lang, Look};

const ENGLISH: Look = Look { lang: Lang::En, ascii: false };
const KOREAN: Look = Look { lang: Lang::Ko, ascii: false };

fn account<P: Puzzle>(suspect: Suspect<P::Slip>) -> Account<P> {
    Account {
        rules: P::rules(&suspect.slips),
        causes: vec![Cause { suspect, alike: Vec::new() }],
        exact: true,
        matched: 40,
        compared: 40,
        rarity: Rarity { wrong: 3, tried: 5000, passes_samples: true },
    }
}

/// The first suspect whose id or English text begins so.
fn suspect<P: Draw>(start: &str) -> Suspect<P::Slip> {
    let begins = |suspect: &Suspect<P::Slip>| {
        suspect.id == start || P::finding(&suspect.slips, ENGLISH).habit.starts_with(start)
    };
    Suspect::all::<P>().into_iter().find(begins).expect(start)
}

fn comparison<P: Draw>(account: &Account<P>, look: Look) -> Option<Comparison> {
    let compare = |case| Comparison::new(account, case, account.answer(case), look);
    P::suite().iter().find_map(compare)
}

fn is_korean(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

fn assert_all_are_worded<P: Draw>(stride: usize) {
    for (index, suspect) in Suspect::all::<P>().into_iter().enumerate() {
        for look in [ENGLISH, KOREAN] {
            let Finding { habit, rule, code, .. } = P::finding(&suspect.slips, look);
            for text in [&habit, rule, code] {
                assert!(text.ends_with('.') && !text.contains("  "), "{text}");
                assert_eq!(is_korean(text), look.lang == Lang::Ko, "{text}");
                assert!(!["(가)", "(를)", "(는)", "(으)"].iter().any(|both| text.contains(both)));
            }
        }
        if suspect.is_named || index % stride == 0 {
            let account = account::<P>(suspect);
            for look in [Look { ascii: true, ..ENGLISH }, KOREAN] {
                let plays = comparison(&account, look).map(|shown| shown.text).unwrap_or_default();
                let text = format!("{}\n{plays}", paragraph(&account, look));
                assert!(text.lines().all(|line| width(line) < 80), "{text}");
                assert!(!look.ascii || text.is_ascii(), "{text}");
            }
        }
    }
}

#[test]
fn every_shark_slip_has_words_that_fit() {
    assert_all_are_worded::<Shark>(3);
}

#[test]
fn every_yut_slip_has_words_that_fit() {
    assert_all_are_worded::<Yut>(23);
}

#[test]
fn no_two_yut_slips_read_alike() {
    for look in [ENGLISH, KOREAN] {
        let mut seen = HashMap::new();
        for slip in Yut::slips() {
            assert_eq!(seen.insert(Yut::finding(&[slip], look).habit, slip), None, "{slip:?}");
        }
    }
}

#[test]
fn a_cause_names_its_square() {
    let typo = Cause { suspect: suspect::<Yut>("Your square 36 scores 38,"), alike: Vec::new() };
    assert_eq!(text::<Yut>(&typo, KOREAN), "36번 칸을 36점이 아니라 38점으로 계산합니다.");
}

/// What a program is told, whose one slip has words that begin so.
fn told<P: Draw>(start: &str) -> String {
    let program = account::<P>(suspect::<P>(start));
    let answered = |case| (case, Some(program.answer(&case)));
    let seen: Vec<_> = P::suite().into_iter().map(answered).collect();
    let mut ask = |cases: &[_]| cases.iter().map(|case| Some(program.answer(case))).collect();
    text::<P>(&infer::<P>(&seen, &mut ask).unwrap().causes[0], ENGLISH)
}

#[test]
fn far_fetched_ways_are_only_counted() {
    assert_eq!(
        told::<Yut>("A roll of 5 from square R27 lands on finish"),
        "A roll of 5 from square R27 lands on finish, not square 40. \
         Or: A piece on square R27 never takes a roll of 5. \
         Or: A roll of 5 from square R27 lands on start, not square 40. \
         Less likely slips that give the same answers: 2."
    );
}

#[test]
fn slips_that_answer_alike_are_said_together() {
    assert!(told::<Shark>("sea-not-restored").contains("one backup served all depths"));
    assert_eq!(
        told::<Shark>("Every cell that the shark has been in"),
        "Fish treat an empty cell as a wall. \
         Or: Every cell that the shark has been in stays a wall for fish."
    );
}

#[test]
fn the_move_is_marked_and_said() {
    let account = account::<Yut>(suspect::<Yut>("finished-piece-moves"));
    let case = Yut::case(&[5, 5, 5, 2, 5, 5, 5, 5, 1, 1]).unwrap();
    let shown = Comparison::new(&account, &case, tutor::Answer(205), ENGLISH).unwrap();
    assert!(shown.sentence.unwrap().ends_with("has finished, but your program picks it."));
    let marked: Vec<_> = shown.text.lines().filter(|line| line.contains("> ")).collect();
    assert!(marked.len() == 1 && marked[0].contains("finish-finish"), "{}", shown.text);
    assert_eq!(Comparison::new(&account, &case, tutor::Answer(206), ENGLISH), None);
}

#[test]
fn a_guess_says_so_and_claims_no_rarity() {
    let exact = account::<Shark>(suspect::<Shark>("score-only-at-wall"));
    assert!(paragraph(&exact, ENGLISH).contains("online"));
    let guess = Account { exact: false, matched: 31, ..exact };
    let text = paragraph(&guess, ENGLISH);
    assert!(text.contains("only a guess") && text.contains("31 of 40") && !text.contains("online"));
    assert!(comparison(&guess, ENGLISH).unwrap().sentence.unwrap().starts_with("If the guess"));
}
