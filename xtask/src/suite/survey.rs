//! Finds witnesses for each slip, and how rare they are.

use rayon::prelude::*;

use super::{Puzzle, Slip, Test};
use crate::workspace::progress;

const CANDIDATES: u64 = 6000;
const WITNESSES: usize = 4;
/// A rare slip gets more, to give the cover a choice.
const HUNTED_WITNESSES: usize = 24;

/// A slip that some input shows.
pub(super) struct Target<'a, Case> {
    pub(super) slip: &'a Slip<Case>,
    pub(super) witnesses: Vec<Test<Case>>,
    /// About one candidate in this many catches it.
    rarity: u64,
}

impl<Case> Target<'_, Case> {
    /// What catching it is worth. The root keeps a few very rare slips from drowning out the rest.
    pub(super) fn weight(&self) -> u64 {
        self.rarity.isqrt()
    }
}

type Survey<'a, Case> = (Vec<Target<'a, Case>>, Vec<&'a Slip<Case>>);

/// The slips that have witnesses, rarest first, and those that have none.
pub(super) fn survey<P: Puzzle>(slips: &[Slip<P::Case>]) -> Survey<'_, P::Case> {
    let bar = progress(
        &format!("{}: finding witnesses for {} slips", P::CRATE, slips.len()),
        slips.len(),
    );
    let candidates: Vec<_> =
        (0..CANDIDATES).into_par_iter().map(|seed| Test::new::<P>(P::candidate(seed))).collect();
    let study = |slip| {
        let catching = (1..).zip(&candidates).filter(|(_, test)| test.catches(slip));
        let (counts, mut witnesses): (Vec<u64>, Vec<Test<_>>) = catching.take(WITNESSES).unzip();
        let rarity =
            counts.get(WITNESSES - 1).map_or(CANDIDATES / 2, |tried| tried / WITNESSES as u64);
        if witnesses.len() < WITNESSES {
            witnesses.extend(P::hunt(slip, HUNTED_WITNESSES).into_iter().map(Test::new::<P>));
        }
        bar.inc(1);
        Target { slip, witnesses, rarity }
    };
    let (mut targets, unseen): (Vec<_>, Vec<_>) = slips
        .par_iter()
        .with_max_len(1)
        .map(study)
        .partition(|target| !target.witnesses.is_empty());
    targets.sort_by_key(|target| std::cmp::Reverse(target.rarity));
    (targets, unseen.into_iter().map(|target| target.slip).collect())
}
