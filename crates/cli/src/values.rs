//! Argument values that several commands take.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tutor::Name;

use crate::language::tr;

pub(crate) const SHARK_ALIASES: [&str; 2] = ["19236", "상어"];
pub(crate) const YUT_ALIASES: [&str; 2] = ["17825", "윷놀이"];

/// Parses a puzzle's name, its number or its Korean name.
pub(crate) fn puzzle() -> impl TypedValueParser<Value = Name> {
    let shark = PossibleValue::new("shark").aliases(SHARK_ALIASES);
    let yut = PossibleValue::new("yut").aliases(YUT_ALIASES);
    PossibleValuesParser::new([shark.clone(), yut])
        .map(move |word| if shark.matches(&word, false) { Name::Shark } else { Name::Yut })
}

/// A seed for when none is given, short enough to retype.
pub(crate) fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Parses a whole number within `range`, and refuses any other in the user's language.
pub(crate) fn whole(range: RangeInclusive<u64>) -> impl TypedValueParser<Value = u64> {
    move |text: &str| {
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            match (range.start(), range.end()) {
                (low, &u64::MAX) => {
                    tr!("expected a whole number, {low} or more", "{low} 이상의 정수여야 합니다.")
                }
                (low, high) => tr!(
                    "expected a number from {low} to {high}",
                    "{low} 이상 {high} 이하의 정수여야 합니다.",
                ),
            }
        })
    }
}
