//! Slips in how the meals become an answer.

use slip_core::Prior;

use super::game::Game;
use crate::Fish;

/// A slip in how the meals become an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scoring {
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
}

impl Scoring {
    pub(super) fn all() -> Vec<(Self, Prior)> {
        let sums = [Self::OneLess, Self::FirstOmitted, Self::FirstTwice, Self::NotSummed];
        let records = [Self::LastOmitted, Self::OnlyAtWall, Self::OnlyFacingWall];
        sums.into_iter().chain(records).map(|slip| (slip, Prior::BROAD)).collect()
    }
}

/// Scores the move that has eaten `fish` and left the shark with `reach` cells ahead. Returns the
/// answer that it puts forward, if any.
pub(super) fn add(
    slips: &[Scoring],
    game: &mut Game,
    fish: Option<Fish>,
    reach: usize,
) -> Option<u16> {
    let (before, is_first) = (game.score, game.meals == 1);
    let mut points = fish.map_or(0, |fish| u16::from(fish.number()));
    let (mut counts, mut lags) = (true, false);
    for slip in slips {
        match slip {
            Scoring::OneLess => points = points.saturating_sub(1),
            Scoring::FirstOmitted => points *= u16::from(!is_first),
            Scoring::FirstTwice => points *= 1 + u16::from(is_first),
            Scoring::NotSummed => game.score = 0,
            Scoring::LastOmitted => lags = true,
            Scoring::OnlyAtWall => counts &= reach < 3,
            Scoring::OnlyFacingWall => counts &= reach == 0,
        }
    }
    game.score = game.score.saturating_add(points);
    counts.then_some(if lags { before } else { game.score })
}
