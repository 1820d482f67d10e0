//! Slips, how they combine, and where their best plays go wrong.

use std::cell::Cell;

use dice_yut::model::{
    Approach, Breach, Departure, Origin, Place, Route, Rules, Slip, Zone, domain,
};
use dice_yut::{Case, Roll, Square, best_score, cases};

fn square(name: &str) -> Square {
    Square::all().find(|square| square.name() == name).unwrap()
}

fn points(name: &str, points: u8) -> Slip {
    Slip::Points { at: Place::anyhow(square(name)), points }
}

#[test]
fn a_search_of_all_inputs_can_be_stopped() {
    let (rules, looks) = (Rules::with(&[Slip::MayPass]), Cell::new(0));
    let is_stopped = || looks.replace(looks.get() + 1) > 20;
    assert_eq!(domain::differences(&rules, &Rules::correct(), &is_stopped), None);
    assert!(looks.get() < 50);
}

#[test]
fn a_wrong_landing_scores_the_wrong_points_in_either_order() {
    let landing = Slip::Landing { from: Square::START, roll: Roll::ALL[0], to: square("36") };
    let case = Case::new([1; 10]).unwrap();
    for slips in [[landing, points("36", 99)], [points("36", 99), landing]] {
        let first = Rules::with(&slips).replay(&case).moves[0];
        assert_eq!((first.to, first.points), (square("36"), 99));
    }
}

#[test]
fn a_finished_piece_is_shown_using_up_a_roll() {
    let case = Case::new([5, 5, 5, 2, 5, 5, 5, 5, 1, 1]).unwrap();
    let replay = Rules::with(&[Slip::FinishedPieceMoves]).replay(&case);
    assert_eq!((replay.score.get(), best_score(&case).get()), (205, 201));
    let Some(Departure::Illegal { turn, breach: Breach::Finished }) = replay.departure else {
        panic!("{replay:?}")
    };
    assert_eq!((replay.moves[turn].from, replay.moves[turn].points), (Square::FINISH, 0));
}

#[test]
fn the_whole_domain_has_the_known_counts_of_witnesses() {
    for (slip, count) in [
        (Slip::FinishedPieceMoves, 127),
        (Slip::ExactFinishMoves, 2),
        (Slip::Unblocked { from: square("R26"), roll: Roll::ALL[0] }, 7),
    ] {
        let rules = Rules::with(&[slip]);
        let witnesses = domain::differences(&rules, &Rules::correct(), &|| false).unwrap();
        assert_eq!(witnesses.len(), count);
        assert!(witnesses.iter().all(|case| rules.answer(case) != best_score(case)));
    }
}

#[test]
fn slips_answer_as_programs_written_with_them_do() {
    for (slip, answers) in [
        (Slip::LastRollUnchecked, [190, 133, 218, 160]),
        (Slip::StopsOnForty(Approach::Centre), [190, 133, 243, 210]),
    ] {
        let rules = Rules::with(&[slip]);
        assert_eq!(cases::samples().map(|case| rules.answer(&case).get()), answers, "{slip:?}");
    }
}

#[test]
fn the_whole_domain_knows_which_roll_is_last() {
    let rules = Rules::with(&[Slip::LastRollUnchecked]);
    let answers = domain::answers(&rules);
    for index in (0..domain::INPUTS).step_by(10_007) {
        assert_eq!(answers[index], rules.answer(&domain::input(index)).get());
    }
}

#[test]
fn shifted_points_follow_the_route() {
    let shifted = Slip::PointsShifted { route: Some(Route::From20), ahead: false };
    let moves = Rules::with(&[shifted, Slip::OnePiece])
        .replay(&Case::new([4, 4, 2, 1, 1, 1, 1, 1, 1, 1]).unwrap())
        .moves;
    let points: Vec<_> = moves.iter().map(|made| made.points).collect();
    assert_eq!(points, [8, 16, 20, 20, 22, 24, 25, 30, 35, 0]);
}

#[test]
fn a_dead_end_scores_what_it_has() {
    let case = Case::new([5; 10]).unwrap();
    assert_eq!(Rules::with(&[Slip::Pieces(1)]).answer(&case).get(), 0);
    assert_eq!(Rules::with(&[Slip::OnePiece]).answer(&case).get(), 10 + 30);
}

#[test]
fn every_wrong_answer_has_a_move_to_blame() {
    let suite = cases::suite();
    let blameless = |slip: &Slip| {
        matches!(slip, Slip::ScoreBits(_) | Slip::UndoKeepsMark | Slip::UndoLosesMark)
    };
    for (index, slip) in Slip::all().into_iter().filter(|slip| !blameless(slip)).enumerate() {
        let case = &suite[index % suite.len()];
        let replay = Rules::with(&[slip]).replay(case);
        assert_eq!(replay.moves.last().map_or(0, |last| last.total), replay.score.get());
        assert_eq!(replay.departure.is_some(), replay.score != best_score(case), "{slip:?} {case}");
    }
}

fn landing(from: Square, roll: u8) -> Square {
    (1..roll).fold(from.shortcut().unwrap_or(from.onward()), |at, _| at.onward())
}

/// A program, written out plainly, that tests for another piece only on some moves.
fn lax(rolls: &[u8], pieces: [Square; 4], tests: fn(Square, Square) -> bool) -> Option<u16> {
    let Some((&roll, later)) = rolls.split_first() else { return Some(0) };
    let play = |piece: usize| {
        let (from, to, mut moved) = (pieces[piece], landing(pieces[piece], roll), pieces);
        moved[piece] = to;
        let is_blocked = to != Square::FINISH && tests(from, to) && pieces.contains(&to);
        let rest = (from != Square::FINISH && !is_blocked).then(|| lax(later, moved, tests))??;
        Some(rest + u16::from(to.points()))
    };
    (0..4).filter_map(play).max()
}

#[test]
fn blocking_by_origin_answers_as_a_plain_program_does() {
    let agrees = |from, to, tests| {
        let rules = Rules::with(&[Slip::UnblockedFrom { from, to }]);
        let shows = |case: &Case| rules.answer(case) != best_score(case);
        let case = cases::suite().into_iter().find(shows).unwrap();
        lax(&case.numbers(), [Square::START; 4], tests) == Some(rules.answer(&case).get())
    };
    assert!(agrees(Origin::Start, Zone::Everywhere, |from, _| from != Square::START));
    assert!(agrees(Origin::Blue, Zone::Everywhere, |from, _| from.shortcut().is_none()));
    assert!(agrees(Origin::NotStart, Zone::Blue, |from, to| from == Square::START
        || to.shortcut().is_none()));
}

/// A program with `visited` flags, written out plainly, that leaves out one line of its undo.
fn flagged(rolls: &[u8], pieces: [Square; 4], flags: &mut Vec<Square>, slip: Slip) -> Option<u16> {
    let Some((&roll, later)) = rolls.split_first() else { return Some(0) };
    let mut best = None;
    for (piece, &from) in pieces.iter().enumerate() {
        let to = landing(from, roll);
        if from == Square::FINISH || to != Square::FINISH && flags.contains(&to) {
            continue;
        }
        let mut moved = pieces;
        moved[piece] = to;
        flags.retain(|&flag| flag != from);
        flags.push(to);
        best =
            best.max(flagged(later, moved, flags, slip).map(|rest| rest + u16::from(to.points())));
        match slip {
            Slip::UndoKeepsMark => flags.push(from),
            _ => flags.retain(|&flag| flag != to),
        }
    }
    best
}

#[test]
fn flags_that_are_not_restored_answer_as_a_plain_program_does() {
    for slip in [Slip::UndoKeepsMark, Slip::UndoLosesMark] {
        for case in (0..12).map(cases::hard) {
            let plain = flagged(&case.numbers(), [Square::START; 4], &mut Vec::new(), slip);
            assert_eq!(Rules::with(&[slip]).answer(&case).get(), plain.unwrap_or(0), "{case}");
        }
    }
}
