//! What must hold of every slip.

use std::collections::HashSet;

use teen_shark::model::{Block, Breach, Hunt, Line, Rules, Slip};
use teen_shark::{Cell, Mistake, best_score, cases};

#[test]
fn slips_are_listed_once_and_include_the_named_ones() {
    let (all, distinct) = (Slip::all(), HashSet::<Slip>::from_iter(Slip::all()));
    assert_eq!(all.len(), distinct.len());
    assert!(Mistake::all().iter().flat_map(Mistake::as_ref).all(|slip| distinct.contains(slip)));
}

#[test]
fn a_replay_gives_the_answer_and_a_departure_for_each_wrong_one() {
    let all = Slip::all();
    for (index, &slip) in all.iter().enumerate() {
        let other = all[index * 389 % all.len()];
        for (rules, seed) in [(Rules::with(&[slip]), 0), (Rules::with(&[slip, other]), 1)] {
            let case = cases::suite()[(2 * index + seed) % 40];
            let (answer, replay) = (rules.answer(&case), rules.replay(&case));
            assert_eq!(replay.play.last().unwrap().offer.unwrap_or(0), answer.get(), "{slip:?}");
            assert!(answer == best_score(&case) || replay.departure.is_some(), "{slip:?}");
        }
    }
}

#[test]
fn the_true_rules_never_depart() {
    assert!(cases::suite().iter().all(|case| Rules::with(&[]).replay(case).departure.is_none()));
}

#[test]
fn a_departure_names_the_wrong_move_or_the_missed_meal() {
    let departure = |slip, sample: usize| {
        Rules::with(&[slip]).replay(&cases::samples()[sample]).departure.unwrap()
    };
    let intruder = departure(Slip::Block(Block::Nowhere), 2);
    let Breach::Swim { found: Some(found), .. } = intruder.breach else { panic!("{intruder:?}") };
    assert_eq!(found.to, intruder.shark.0);

    let short = departure(Slip::Hunt(Hunt::Meals(1)), 0);
    assert_eq!((short.line, short.meal, short.shark.0), (Line::Best, 1, Cell::TOP_LEFT));
    assert!(matches!(short.breach, Breach::Missed(..)));
}

#[test]
fn a_sea_that_is_not_restored_always_shows_as_a_leftover() {
    let mistake = Mistake::all().iter().find(|mistake| mistake.id() == "sea-not-restored");
    let rules = Rules::with(mistake.unwrap().as_ref());
    let departures = (0..200).filter_map(|seed| rules.replay(&cases::hard(seed)).departure);
    let leftovers: Vec<_> =
        departures.map(|at| matches!(at.breach, Breach::Leftover { .. })).collect();
    assert!(leftovers.len() > 100 && !leftovers.contains(&false));
}

#[test]
fn the_sharks_trail_is_the_empty_cells() {
    let [trail, empty] = [Block::Trail, Block::Empty].map(|b| Rules::with(&[Slip::Block(b)]));
    assert!((0..100).map(cases::hard).all(|case| trail.answer(&case) == empty.answer(&case)));
}

#[test]
fn the_suite_has_a_game_of_every_length() {
    let length = |case| teen_shark::best_play(&case).moves().len();
    let lengths: HashSet<_> = cases::suite().into_iter().map(length).collect();
    assert_eq!(lengths, (1..=16).collect());
}
