//! Inference against programs that are only functions.

use std::cell::Cell;

use dice_yut::model::{Place, Slip, Zone};
use dice_yut::{Roll, Square};
use teen_shark::model::{Block, Slip as SharkSlip};

use super::budget::Budget;
use super::candidates::Candidates;
use super::observations::Observations;
use super::search::{MOST_RUNS, RUNS_FOR_ONE};
use super::theories::Theories;
use super::{Diagnosis, infer};
use crate::{Answer, Effort, Puzzle, Shark, Yut};

/// The answers to the stored cases, up to the first wrong one.
fn first_answers<P: Puzzle>(
    program: impl Fn(&P::Case) -> Option<Answer>,
) -> Vec<(P::Case, Option<Answer>)> {
    let stored = [P::suite(), P::rare_cases()].concat();
    let fails = |case| program(case).is_some_and(|given| given != P::answer(case));
    let first = stored.iter().position(fails).expect("a stored case catches it");
    stored[..=first].iter().map(|case| (*case, program(case))).collect()
}

/// Infers from the first wrong answer on, with at most `most_runs` more runs.
fn diagnose<P: Puzzle>(
    program: impl Fn(&P::Case) -> Option<Answer>,
    most_runs: usize,
) -> (Option<Diagnosis<P>>, Vec<P::Case>) {
    let seen = first_answers::<P>(&program);
    let mut asked = Vec::new();
    let diagnosis = pollster::block_on(infer::<P>(
        &seen,
        async |cases: &[P::Case]| {
            let cases = &cases[..cases.len().min(most_runs - asked.len())];
            asked.extend(cases);
            cases.iter().map(&program).collect()
        },
        &|| false,
    ));
    (diagnosis, asked)
}

fn playing<P: Puzzle>(slips: &[P::Slip]) -> impl Fn(&P::Case) -> Option<Answer> + use<P> {
    let rules = P::rules(slips);
    move |case| Some(P::answer_under(&rules, case).0)
}

fn slips<P: Puzzle>(diagnosis: &Diagnosis<P>) -> Vec<P::Slip> {
    diagnosis.causes.iter().flat_map(|cause| cause.suspect.slips.clone()).collect()
}

fn square(name: &str) -> Square {
    Square::all().find(|square| square.name() == name).unwrap()
}

fn points(name: &str, points: u8) -> Slip {
    Slip::Points { at: Place::anyhow(square(name)), points }
}

#[test]
fn one_slip_is_found_exactly_within_its_runs() {
    let landing = Slip::Landing { from: square("B22"), roll: Roll::ALL[2], to: square("C35") };
    for slip in [points("34", 43), landing, Slip::NeverBlocks(Zone::Plain)] {
        let (diagnosis, asked) = diagnose::<Yut>(playing::<Yut>(&[slip]), usize::MAX);
        let diagnosis = diagnosis.unwrap();
        assert_eq!(
            (slips(&diagnosis), diagnosis.exact, diagnosis.mistake()),
            (vec![slip], true, None)
        );
        assert!(asked.len() <= RUNS_FOR_ONE && diagnosis.matched == diagnosis.compared);
    }
}

#[test]
fn a_rare_mistake_is_confirmed_and_called_rare() {
    let diagnosis =
        diagnose::<Yut>(playing::<Yut>(&[Slip::FinishedPieceMoves]), usize::MAX).0.unwrap();
    assert_eq!((diagnosis.mistake(), diagnosis.exact), (Some("finished-piece-moves"), true));
    assert!(diagnosis.rarity.could_pass_a_judge());
}

#[test]
fn a_rare_second_slip_is_not_overlooked() {
    let both = [Slip::FinishedPieceMoves, points("L16", 15)];
    let (diagnosis, asked) = diagnose::<Yut>(playing::<Yut>(&both), usize::MAX);
    let diagnosis = diagnosis.unwrap();
    assert_eq!(
        (slips(&diagnosis), diagnosis.exact, diagnosis.mistake()),
        (both.to_vec(), true, None)
    );
    assert!(asked.len() <= MOST_RUNS && !diagnosis.rarity.could_pass_a_judge());
}

#[test]
fn slips_that_pull_opposite_ways_are_found() {
    for both in [[points("R28", 26), points("R26", 29)], [points("B22", 25), points("B24", 22)]] {
        let diagnosis = diagnose::<Yut>(playing::<Yut>(&both), usize::MAX).0.unwrap();
        let mut told = slips(&diagnosis);
        told.sort_unstable();
        assert_eq!((told, diagnosis.exact), (both.to_vec(), true));
        // A swap with one of its squares overridden would answer alike, and be untrue.
        assert!(diagnosis.causes.iter().all(|cause| cause.alike.is_empty()));
    }
}

#[test]
fn slips_that_make_one_idea_are_told_as_one() {
    let swapped = playing::<Yut>(&[points("R28", 26), points("R26", 28)]);
    let diagnosis = diagnose::<Yut>(swapped, usize::MAX).0.unwrap();
    let idea = Slip::PointsSwapped(square("R28"), square("R26"));
    assert_eq!((slips(&diagnosis), diagnosis.exact), (vec![idea], true));
}

#[test]
fn slips_that_answer_alike_are_one_cause() {
    let trail = SharkSlip::Block(Block::Trail);
    let diagnosis = diagnose::<Shark>(playing::<Shark>(&[trail]), usize::MAX).0.unwrap();
    assert_eq!((diagnosis.mistake(), diagnosis.exact), (Some("fish-avoid-empty"), true));
    assert!(diagnosis.causes[0].alike.iter().any(|other| other.slips == [trail]));
}

#[test]
fn a_bug_between_two_slips_is_neither() {
    let frozen = playing::<Yut>(&[Slip::Frozen(Place::anyhow(square("40")))]);
    let held = playing::<Yut>(&[Slip::FinishedHoldsForty]);
    let diagnosis = diagnose::<Yut>(|case| frozen(case).max(held(case)), usize::MAX).0;
    assert!(diagnosis.is_none_or(|it| !it.exact));
}

#[test]
fn too_few_runs_leave_a_guess_or_nothing() {
    let program = playing::<Yut>(&[points("34", 43)]);
    assert!(diagnose::<Yut>(&program, 0).0.is_none());
    let guess = diagnose::<Yut>(&program, 5).0.unwrap();
    assert_eq!((slips(&guess), guess.exact), (vec![points("34", 43)], false));
}

#[test]
fn one_wrong_answer_is_enough_to_guess_a_named_mistake_only() {
    let guess = diagnose::<Yut>(playing::<Yut>(&[Slip::FinishedPieceMoves]), 0).0.unwrap();
    assert_eq!((guess.mistake(), guess.exact), (Some("finished-piece-moves"), false));
}

#[test]
fn a_slip_with_too_few_witnesses_is_never_exact() {
    // A fifth piece matters on two inputs.
    let guess = diagnose::<Yut>(playing::<Yut>(&[Slip::Pieces(5)]), usize::MAX).0.unwrap();
    assert_eq!((slips(&guess), guess.exact), (vec![Slip::Pieces(5)], false));
}

#[test]
fn a_crash_makes_it_a_guess() {
    let (program, crashing) = (playing::<Yut>(&[points("34", 43)]), Yut::samples()[0]);
    let diagnosis =
        diagnose::<Yut>(|case| program(case).filter(|_| *case != crashing), usize::MAX).0.unwrap();
    assert_eq!((diagnosis.exact, diagnosis.matched + 1), (false, diagnosis.compared));
}

#[test]
fn a_slip_beside_another_bug_is_a_guess() {
    let slip = playing::<Yut>(&[points("34", 43)]);
    let program = |case: &dice_yut::Case| {
        let odd = case.numbers().iter().sum::<u8>() % 7 == 0;
        slip(case).map(|answer| Answer(answer.0 + 500 * i64::from(odd)))
    };
    let diagnosis = diagnose::<Yut>(program, usize::MAX).0.unwrap();
    assert_eq!((slips(&diagnosis), diagnosis.exact), (vec![points("34", 43)], false));
}

#[test]
fn a_negative_answer_counts_as_no_play() {
    let rules = playing::<Yut>(&[Slip::Pieces(2)]);
    let program = |case: &_| rules(case).map(|score| if score.0 == 0 { Answer(-1) } else { score });
    let diagnosis = diagnose::<Yut>(program, usize::MAX).0.unwrap();
    let stuck = Yut::case(&[5; 10]).unwrap();
    assert_eq!(program(&stuck), Some(Answer(-1)));
    assert!(diagnosis.exact && diagnosis.gives(&stuck, Answer(-1)));
    assert!(!diagnosis.gives(&stuck, Answer(1)));
}

#[test]
fn one_too_many_has_no_cause() {
    let program = |case: &_| Some(Answer(Shark::answer(case).0 + 1));
    let (diagnosis, asked) = diagnose::<Shark>(program, usize::MAX);
    assert!(diagnosis.is_none() && asked.len() <= MOST_RUNS);
}

/// Searches as if no roll could earn more than 28 points.
fn prune(rolls: &[u8], pieces: [Square; 4], score: i64, best: &mut i64) {
    *best = score.max(*best);
    let Some((&roll, later)) = rolls.split_first() else { return };
    if score + rolls.iter().map(|_| 28).sum::<i64>() <= *best {
        return;
    }
    for (piece, &from) in pieces.iter().enumerate() {
        let to = (1..roll).fold(from.shortcut().unwrap_or(from.onward()), |at, _| at.onward());
        let is_blocked = to != Square::FINISH && pieces.contains(&to);
        if from != Square::FINISH && !is_blocked && !pieces[..piece].contains(&from) {
            let mut after = pieces;
            after[piece] = to;
            prune(later, after, score + i64::from(to.points()), best);
        }
    }
}

#[test]
fn a_wrong_prune_has_no_cause() {
    let program = |case: &dice_yut::Case| {
        let mut best = 0;
        prune(&case.numbers(), [Square::START; 4], 0, &mut best);
        Some(Answer(best))
    };
    assert!(diagnose::<Yut>(program, usize::MAX).0.is_none());
}

#[test]
fn a_search_stopped_at_any_point_runs_and_claims_nothing_more() {
    let program = playing::<Shark>(&[SharkSlip::Block(Block::Origin)]);
    let seen = first_answers::<Shark>(&program);
    let stopped_at = |last_poll: usize| {
        let polls = Cell::new(0);
        let ask = async |cases: &[_]| {
            assert!(polls.get() < last_poll, "a run after the stop");
            cases.iter().map(&program).collect()
        };
        // It says so only once.
        let is_stopped = || polls.replace(polls.get() + 1) + 1 == last_poll;
        (pollster::block_on(infer::<Shark>(&seen, ask, &is_stopped)), polls.get())
    };
    let (whole, polls) = stopped_at(usize::MAX);
    assert!(whole.unwrap().exact);
    for last_poll in (1..polls).step_by(polls / 12).chain([polls - 1, polls]) {
        assert!(stopped_at(last_poll).0.is_none(), "{last_poll} of {polls}");
    }
}

#[test]
fn a_sweep_ends_soon_after_a_stop() {
    let observed = Observations::<Yut>::new(&[(Yut::samples()[0], Some(Answer(1)))]);
    let effort = |last_poll: usize| {
        let polls = Cell::new(0);
        let is_stopped = || polls.replace(polls.get() + 1) + 1 == last_poll;
        let candidates = Candidates::new(Budget::new(&is_stopped));
        Theories::new().sweep(&candidates, &observed, &[]);
        candidates.budget.spent()
    };
    assert!(effort(3) < Effort::millis(3) && effort(usize::MAX) > Effort::millis(10));
}

#[test]
fn the_same_cases_are_asked_every_time_and_none_twice() {
    let program = playing::<Shark>(&[SharkSlip::Block(Block::Origin)]);
    let [first, second] = [(); 2].map(|()| diagnose::<Shark>(&program, usize::MAX).1);
    assert_eq!(first, second);
    assert_eq!(first.iter().collect::<std::collections::HashSet<_>>().len(), first.len());
}

#[test]
fn nothing_is_run_without_a_wrong_number() {
    let seen = [(Yut::samples()[0], None), (Yut::samples()[1], Some(Answer(133)))];
    assert!(
        pollster::block_on(infer::<Yut>(&seen, async |_: &[_]| panic!("a run"), &|| false))
            .is_none()
    );
}
