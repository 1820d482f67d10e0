//! What holds for every case.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use teen_shark::{Case, Cell, best_play, best_score, cases, reference};

fn any_case() -> impl Strategy<Value = Case> {
    prop_oneof![any::<u64>().prop_map(cases::uniform), any::<u64>().prop_map(cases::hard)]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(19236), ..Default::default() })]

    #[test]
    fn fast_equals_reference(case in any_case()) {
        prop_assert_eq!(best_score(&case), reference::best_score(&case));
    }

    #[test]
    fn numbers_round_trip(case in any_case()) {
        prop_assert_eq!(Case::new(case.numbers()), Ok(case));
    }

    #[test]
    fn the_best_play_is_legal_and_reaches_the_best_score(case in any_case()) {
        let play = best_play(&case);
        let (mut sea, mut reach, mut sum) = (*play.start(), &[Cell::TOP_LEFT][..], 0);
        for meal in play.moves() {
            prop_assert!(reach.contains(&meal.cell));
            prop_assert_eq!(sea.fish_at(meal.cell), Some((meal.fish, meal.direction)));
            sea = meal.before_swims;
            for swim in &meal.swims {
                prop_assert_eq!(sea.fish_at(swim.from), Some((swim.fish, swim.was_facing)));
                prop_assert_eq!(swim.from.step(swim.facing), Some(swim.to));
                prop_assert_ne!(swim.to, meal.cell);
                prop_assert_eq!(swim.after.fish_at(swim.from), sea.fish_at(swim.to));
                sea = swim.after;
            }
            reach = meal.reach();
            sum += u16::from(meal.fish.number());
        }
        prop_assert!(reach.iter().all(|&cell| sea.fish_at(cell).is_none()));
        prop_assert_eq!((sum, play.score()), (best_score(&case).get(), best_score(&case)));
    }
}
