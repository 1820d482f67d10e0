//! What must hold of every slip.

use std::collections::HashSet;

use teen_shark::model::{
    Block, Breach, Hunt, Layout, Line, Order, Rules, Scoring, Slip, Swap, Undo,
};
use teen_shark::{Cell, Mistake, best_score, cases};

#[test]
fn the_named_mistakes_are_among_the_slips() {
    let all = Slip::all();
    assert!(Mistake::all().iter().flat_map(Mistake::as_ref).all(|slip| all.contains(slip)));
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

    let short = departure(Slip::Hunt(Hunt::Reach(1)), 0);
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

/// Whether `slips`, and one that `is_meant` in some style, give a program's answers to hard boards.
fn gives(answers: [u16; 6], slips: &[Slip], is_meant: impl Fn(Slip) -> bool) -> bool {
    Slip::all().into_iter().filter(|&slip| is_meant(slip)).any(|slip| {
        let rules = Rules::with(&[slips, &[slip]].concat());
        (0..).zip(answers).all(|(seed, answer)| rules.answer(&cases::hard(seed)).get() == answer)
    })
}

#[test]
fn slips_answer_as_programs_written_with_them_do() {
    let any_style = |undo| move |slip| matches!(slip, Slip::Undo(own, _) if own == undo);
    for (undo, answers) in [
        (Undo::Grid, [70, 58, 51, 109, 29, 61]),
        (Undo::GridButMeal, [70, 74, 45, 81, 89, 161]),
        (Undo::OneBackupAfterRound, [70, 57, 49, 81, 37, 81]),
        (Undo::SwimsAndMealsDirection, [70, 57, 49, 81, 25, 88]),
        (Undo::BackupSpoilt, [104, 68, 93, 124, 116, 125]),
        (Undo::RecordsButEaten, [117, 136, 136, 136, 126, 136]),
        (Undo::LastRecord, [95, 102, 78, 115, 97, 84]),
        (Undo::SharkCell, [72, 57, 21, 81, 25, 49]),
    ] {
        assert!(gives(answers, &[], any_style(undo)), "{undo:?}");
    }
    for (slip, answers) in [
        (Slip::Block(Block::UnmarksBehindPrey), [78, 88, 26, 81, 80, 80]),
        (Slip::Block(Block::ClearsBehindPrey(Layout::Grid)), [70, 68, 30, 81, 73, 62]),
        (Slip::Scoring(Scoring::OnlyFacingWall), [102, 118, 121, 108, 110, 119]),
    ] {
        assert!(gives(answers, &[], |own| own == slip), "{slip:?}");
    }

    let trades = |slip| matches!(slip, Slip::Swap(Swap::TradesWithZero, _));
    assert!(gives([70, 96, 101, 110, 73, 149], &[], trades));
    let beside = |slip| gives([70, 129, 126, 126, 25, 74], &[slip], any_style(Undo::AllButEaten));
    assert!(Slip::all().into_iter().filter(|&slip| trades(slip)).any(beside));
    for stays in [Block::Trail, Block::Empty].map(Slip::Block) {
        assert!(gives([56, 104, 24, 81, 46, 29], &[stays], any_style(Undo::GridButMeal)));
    }
}

#[test]
fn a_pushed_shark_and_eaten_fish_that_linger_answer_as_programs_written_so_do() {
    let gives = |answers: [u16; 4], is_meant: fn(&Slip) -> bool| {
        let mut rules = Slip::all().into_iter().filter(is_meant).map(|slip| Rules::with(&[slip]));
        rules.any(|rules| cases::samples().map(|case| rules.answer(&case).get()) == answers)
    };
    assert!(gives([93, 78, 49, 86], |&slip| slip == Slip::Block(Block::Pushed)));
    assert!(gives([42, 47, 60, 11], |slip| matches!(slip, Slip::Order(Order::EatenToo(_)))));
    // One program gives the eaten fish a cell again, and the other trades whole records.
    for answers in [[33, 52, 67, 50], [33, 43, 70, 40]] {
        assert!(gives(answers, |slip| matches!(slip, Slip::Swap(Swap::RevivesEaten, _))));
    }
}

#[test]
fn the_suite_has_a_game_of_every_length() {
    let length = |case| teen_shark::best_play(&case).moves().len();
    let lengths: HashSet<_> = cases::suite().into_iter().map(length).collect();
    assert_eq!(lengths, (1..=16).collect());
}
