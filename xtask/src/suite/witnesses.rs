//! Picks, for each named mistake, the cases that best tell it from every other slip.

use rayon::prelude::*;

use super::survey::Target;
use super::{Puzzle, Test};
use crate::workspace::progress;

const KEPT: usize = 8;
const CONSIDERED: usize = 100;

/// The text of `witnesses.txt`: `# id`, then that mistake's cases, the most telling first.
pub(super) fn choose<P: Puzzle>(targets: &[Target<'_, P::Case>]) -> String {
    let mut named: Vec<_> = targets.iter().filter(|target| target.slip.is_named).collect();
    named.sort_by_key(|target| &target.slip.name);
    let bar = progress(&format!("{}: telling mistakes apart", P::CRATE), named.len());
    let section = |mistake: &Target<'_, P::Case>| {
        let cases: String =
            telling::<P>(mistake, targets).iter().map(ToString::to_string).collect();
        bar.inc(1);
        format!("# {}\n{cases}", mistake.slip.name)
    };
    named.into_par_iter().map(section).collect()
}

fn telling<P: Puzzle>(
    mistake: &Target<'_, P::Case>,
    targets: &[Target<'_, P::Case>],
) -> Vec<P::Case> {
    // A slip that agrees with the mistake's wrong answer is one that this test does not catch.
    let as_printed = |case| Test { answer: (mistake.slip.answer)(&case), case };
    let mut spare: Vec<_> = P::hunt(mistake.slip, CONSIDERED).into_iter().map(as_printed).collect();
    let mut alike: Vec<_> = targets.iter().map(|target| target.slip).collect();
    let mut chosen = Vec::new();
    while chosen.len() < KEPT && !spare.is_empty() {
        // Nearly every slip falls to the first witness, whichever it is.
        let choices = if chosen.is_empty() { 1 } else { spare.len() };
        let left = |&index: &usize| alike.iter().filter(|slip| !spare[index].catches(slip)).count();
        let test = spare.remove((0..choices).min_by_key(left).unwrap_or(0));
        alike.retain(|slip| !test.catches(slip));
        chosen.push(test.case);
    }
    chosen
}
