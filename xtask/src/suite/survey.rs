//! Finds witnesses for the programs that survive the suite, and how rare they are.

use rayon::prelude::*;
use tutor::{Kind, Puzzle};

use super::{Plan, Program, Test};
use crate::workspace::progress;

const CANDIDATES: u64 = 3000;
const WITNESSES: usize = 3;
/// A rare slip gets more, to give the cover a choice.
const HUNTED_WITNESSES: usize = 24;

/// A program that some input shows to be wrong.
pub(super) struct Target<'a, P: Puzzle> {
    pub(super) program: &'a Program<P>,
    pub(super) witnesses: Vec<Test<P::Case>>,
    /// What catching it is worth: the root of how many candidates it takes. The root keeps a few
    /// very rare slips from drowning out the rest.
    pub(super) weight: u64,
}

/// The programs that have witnesses, rarest first.
pub(super) fn targets<'a, P: Puzzle>(
    plan: &Plan<P>,
    programs: &[&'a Program<P>],
) -> Vec<Target<'a, P>> {
    let (name, count) = (P::NAME, programs.len());
    let bar = progress(&format!("{name}: finding witnesses for {count} slips"), count);
    let candidate = |seed: u64| {
        let kind = if seed.is_multiple_of(2) { Kind::Uniform } else { Kind::Hard };
        Test::new::<P>(P::generate(kind, seed))
    };
    let candidates: Vec<_> = (0..CANDIDATES).into_par_iter().map(candidate).collect();
    let study = |&program: &&'a Program<P>| {
        let catching = (1..).zip(&candidates).filter(|(_, test)| test.catches(program));
        let (tried, mut witnesses): (Vec<u64>, Vec<Test<_>>) = catching.take(WITNESSES).unzip();
        let rarity = tried.last().map_or(CANDIDATES, |last| last / tried.len() as u64);
        if witnesses.is_empty() {
            let hunted = (plan.hunt)(&program.rules, HUNTED_WITNESSES);
            witnesses.extend(hunted.into_iter().map(Test::new::<P>));
        }
        bar.inc(1);
        (!witnesses.is_empty()).then_some(Target { program, witnesses, weight: rarity.isqrt() })
    };
    let mut targets: Vec<_> = programs.par_iter().with_max_len(1).filter_map(study).collect();
    targets.sort_by_key(|target| std::cmp::Reverse(target.weight));
    targets
}
