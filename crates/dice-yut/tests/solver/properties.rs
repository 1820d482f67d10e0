//! What holds for every case.

use dice_yut::{Case, Square, best_play, best_score, reference};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn any_case() -> impl Strategy<Value = Case> {
    prop::array::uniform10(1..=5_u8).prop_map(|rolls| Case::new(rolls).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17825), ..Default::default() })]

    #[test]
    fn fast_equals_reference(case in any_case()) {
        prop_assert_eq!(best_score(&case), reference::best_score(&case));
    }

    #[test]
    fn the_best_play_is_legal_and_reaches_the_best_score(case in any_case()) {
        let play = best_play(&case);
        prop_assert_eq!(play.moves().len(), 10);
        let (mut pieces, mut sum) = ([Square::START; 4], 0);
        for (turn, roll) in play.moves().iter().zip(case.numbers()) {
            let piece = usize::from(turn.piece.number() - 1);
            let from = pieces[piece];
            let first_step = from.shortcut().unwrap_or(from.onward());
            let to = (1..roll).fold(first_step, |square, _| square.onward());
            prop_assert_ne!(from, Square::FINISH);
            prop_assert!(to == Square::FINISH || !pieces.contains(&to));
            pieces[piece] = to;
            prop_assert_eq!((turn.from, turn.to, turn.after), (from, to, pieces));
            sum += u16::from(to.points());
        }
        prop_assert_eq!((sum, play.score()), (best_score(&case).get(), best_score(&case)));
    }
}
