//! Inference against programs that are only functions.

use dice_yut::model::{Place, Slip, Zone};
use dice_yut::{Roll, Square};
use teen_shark::model::{Block, Slip as SharkSlip};

use super::evidence::{MOST_RUNS, RUNS_FOR_ONE};
use super::{Account, infer};
use crate::{Answer, Puzzle, Shark, Yut};

/// Runs the suite up to the first wrong answer, then infers with at most `patience` more runs.
fn diagnose<P: Puzzle>(
    program: impl Fn(&P::Case) -> Option<Answer>,
    patience: usize,
) -> (Option<Account<P>>, Vec<P::Case>) {
    let suite = P::suite();
    let fails = |case| program(case).is_some_and(|given| given != P::answer(case));
    let first = suite.iter().position(fails).expect("the suite catches it");
    let seen: Vec<_> = suite[..=first].iter().map(|case| (*case, program(case))).collect();
    let mut asked = Vec::new();
    let account = infer::<P>(&seen, &mut |cases| {
        let cases = &cases[..cases.len().min(patience - asked.len())];
        asked.extend(cases);
        cases.iter().map(&program).collect()
    });
    (account, asked)
}

fn playing<P: Puzzle>(slips: &[P::Slip]) -> impl Fn(&P::Case) -> Option<Answer> + use<P> {
    let rules = P::rules(slips);
    move |case| Some(P::answer_under(&rules, case).0)
}

fn slips<P: Puzzle>(account: &Account<P>) -> Vec<P::Slip> {
    account.causes.iter().flat_map(|cause| cause.suspect.slips.clone()).collect()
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
        let (account, asked) = diagnose::<Yut>(playing::<Yut>(&[slip]), usize::MAX);
        let account = account.unwrap();
        assert_eq!((slips(&account), account.exact, account.mistake()), (vec![slip], true, None));
        assert!(asked.len() <= RUNS_FOR_ONE && account.matched == account.compared);
    }
}

#[test]
fn a_rare_mistake_is_confirmed_and_called_rare() {
    let account =
        diagnose::<Yut>(playing::<Yut>(&[Slip::FinishedPieceMoves]), usize::MAX).0.unwrap();
    assert_eq!((account.mistake(), account.exact), (Some("finished-piece-moves"), true));
    assert!(account.rarity.could_pass_a_judge());
}

#[test]
fn a_rare_second_slip_is_not_overlooked() {
    let both = [Slip::FinishedPieceMoves, points("L16", 15)];
    let (account, asked) = diagnose::<Yut>(playing::<Yut>(&both), usize::MAX);
    let account = account.unwrap();
    assert_eq!((slips(&account), account.exact, account.mistake()), (both.to_vec(), true, None));
    assert!(asked.len() <= MOST_RUNS && !account.rarity.could_pass_a_judge());
}

#[test]
fn slips_that_pull_opposite_ways_are_found() {
    for both in [[points("R28", 26), points("R26", 29)], [points("B22", 25), points("B24", 22)]] {
        let account = diagnose::<Yut>(playing::<Yut>(&both), usize::MAX).0.unwrap();
        let mut told = slips(&account);
        told.sort_unstable();
        assert_eq!((told, account.exact), (both.to_vec(), true));
        // A swap with one of its squares overridden would answer alike, and be untrue.
        assert!(account.causes.iter().all(|cause| cause.alike.is_empty()));
    }
}

#[test]
fn slips_that_make_one_idea_are_told_as_one() {
    let look_alike = |to, held| {
        let [to, held] = [to, held].map(|name| Place::anyhow(square(name)));
        Slip::LookAlike { to, held, mutual: true }
    };
    for (program, idea) in [
        (&[points("R28", 26), points("R26", 28)][..], "[PointsSwapped(Square(R28), Square(R26))]"),
        (
            &[look_alike("16", "L16"), look_alike("30", "C30"), Slip::BlocksItself],
            "[Confused { numbers: [16, 30], itself: true }]",
        ),
    ] {
        let account = diagnose::<Yut>(playing::<Yut>(program), usize::MAX).0.unwrap();
        assert_eq!((format!("{:?}", slips(&account)).as_str(), account.exact), (idea, true));
    }
}

#[test]
fn slips_that_answer_alike_are_one_cause() {
    let trail = SharkSlip::Block(Block::Trail);
    let account = diagnose::<Shark>(playing::<Shark>(&[trail]), usize::MAX).0.unwrap();
    assert_eq!((account.mistake(), account.exact), (Some("fish-avoid-empty"), true));
    assert!(account.causes[0].alike.iter().any(|other| other.slips == [trail]));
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
    let account =
        diagnose::<Yut>(|case| program(case).filter(|_| *case != crashing), usize::MAX).0.unwrap();
    assert_eq!((account.exact, account.matched + 1), (false, account.compared));
}

#[test]
fn a_slip_beside_an_unmodelled_bug_is_a_guess() {
    let slip = playing::<Yut>(&[points("34", 43)]);
    let program = |case: &dice_yut::Case| {
        let odd = case.numbers().iter().sum::<u8>() % 7 == 0;
        slip(case).map(|answer| Answer(answer.0 + 500 * i64::from(odd)))
    };
    let account = diagnose::<Yut>(program, usize::MAX).0.unwrap();
    assert_eq!((slips(&account), account.exact), (vec![points("34", 43)], false));
}

#[test]
fn answers_that_no_rules_give_have_no_account() {
    let program = |case: &teen_shark::Case| Some(Answer(Shark::answer(case).0 * 3 + 200));
    let (account, asked) = diagnose::<Shark>(program, usize::MAX);
    assert!(account.is_none() && asked.len() <= MOST_RUNS);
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
    assert!(infer::<Yut>(&seen, &mut |_| panic!("a run")).is_none());
}
