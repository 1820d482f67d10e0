//! Slips in how the meals become an answer.

use super::game::{Game, every_fish};
use crate::Fish;

/// A slip in how the meals become an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scoring {
    /// This fish scores one more.
    OneMore(Fish),
    /// Every fish scores one less, as they are counted from 0.
    OneLess,
    /// The first fish scores nothing.
    FirstOmitted,
    /// The first fish scores twice.
    FirstTwice,
    /// Each meal replaces the score.
    NotSummed,
    /// The best score is updated before a meal is added.
    LastOmitted,
    /// A score counts only where the shark's line leaves the sea.
    OnlyAtWall,
    /// A score counts only where the shark's very next cell is outside the sea.
    OnlyFacingWall,
    /// A score above this is lost, as in too narrow a type.
    AtMost(u8),
}

impl Scoring {
    pub(super) fn all() -> Vec<Self> {
        let mut all = vec![Self::OneLess, Self::FirstOmitted, Self::FirstTwice, Self::NotSummed];
        all.extend([Self::LastOmitted, Self::OnlyAtWall, Self::OnlyFacingWall]);
        all.extend([Self::AtMost(63), Self::AtMost(127)]);
        all.extend(every_fish().map(Self::OneMore));
        all
    }
}

/// Adds `fish`, which has just been eaten, to the score.
pub(super) fn add(slips: &[Scoring], game: &mut Game, fish: Fish) {
    let mut points = u16::from(fish.number());
    for &slip in slips {
        match slip {
            Scoring::OneMore(only) if only == fish => points += 1,
            Scoring::OneLess => points -= 1,
            Scoring::FirstOmitted if game.meals == 1 => points = 0,
            Scoring::FirstTwice if game.meals == 1 => points *= 2,
            Scoring::NotSummed => game.score = 0,
            _ => {}
        }
    }
    game.score = game.score.saturating_add(points);
}

/// The answer that a meal puts forward, if any. It took the score from `before` to `after`, and
/// leaves the shark with `reach` cells ahead.
pub(super) fn offer(slips: &[Scoring], before: u16, after: u16, reach: usize) -> Option<u16> {
    slips.iter().try_fold(after, |score, &slip| match slip {
        Scoring::LastOmitted => Some(before),
        Scoring::OnlyAtWall if reach == 3 => None,
        Scoring::OnlyFacingWall if reach > 0 => None,
        Scoring::AtMost(most) if score > most.into() => None,
        _ => Some(score),
    })
}
