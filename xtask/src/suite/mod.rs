//! `cargo xtask suite`: a few cases that catch every modelled slip. `docs/suite.md` has the method.

mod cover;
mod shark;
mod survey;
mod witnesses;
mod yut;
mod yut_slips;

use std::fmt::Display;
use std::fs;

use anyhow::ensure;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

pub(crate) use self::shark::deep_board;
use crate::workspace::root;

/// A puzzle, as the search for its suite sees it.
trait Puzzle: Sized {
    type Case: Copy + PartialEq + Display + Send + Sync + 'static;
    /// The solver crate that stores the results.
    const CRATE: &str;
    /// How many cases the suite may have, besides the samples.
    const ROOM: usize;
    /// How many changes the search for each case tries.
    const STEPS: u64;

    fn answer(case: &Self::Case) -> u16;
    fn samples() -> [Self::Case; 4];
    /// The named mistakes first, under their ids.
    fn slips() -> Vec<Slip<Self::Case>>;
    fn candidate(seed: u64) -> Self::Case;
    fn mutate(case: &Self::Case, rng: &mut Pcg64Mcg) -> Self::Case;
    /// Looks harder for cases that catch a slip which the candidates missed.
    fn hunt(slip: &Slip<Self::Case>, most: usize) -> Vec<Self::Case>;
}

/// A program with one thing wrong.
struct Slip<Case> {
    name: String,
    /// Whether `puzzles check` can diagnose it.
    is_named: bool,
    answer: Box<dyn Fn(&Case) -> u16 + Send + Sync>,
    /// For a slip of yut that changes only the table of moves.
    rules: Option<dice_yut::model::Rules>,
}

impl<Case> Slip<Case> {
    fn new(name: impl Into<String>, answer: impl Fn(&Case) -> u16 + Send + Sync + 'static) -> Self {
        Self { name: name.into(), is_named: false, answer: Box::new(answer), rules: None }
    }

    fn named(id: &str, answer: impl Fn(&Case) -> u16 + Send + Sync + 'static) -> Self {
        Self { is_named: true, ..Self::new(id, answer) }
    }
}

/// A case with its right answer.
#[derive(Clone, Copy, PartialEq)]
struct Test<Case> {
    case: Case,
    answer: u16,
}

impl<Case> Test<Case> {
    fn new<P: Puzzle<Case = Case>>(case: Case) -> Self {
        Self { answer: P::answer(&case), case }
    }

    fn catches(&self, slip: &Slip<Case>) -> bool {
        (slip.answer)(&self.case) != self.answer
    }
}

fn below(rng: &mut Pcg64Mcg, bound: usize) -> usize {
    (rng.next_u64() % bound as u64) as usize
}

pub(crate) fn run(check: bool) -> anyhow::Result<()> {
    build::<shark::Shark>(check)?;
    build::<yut::Yut>(check)
}

fn build<P: Puzzle>(check: bool) -> anyhow::Result<()> {
    let slips = P::slips();
    let (targets, unseen) = survey::survey::<P>(&slips);
    let cover::Cover { tests, needed } = cover::cover::<P>(&targets)?;
    let samples = P::samples().map(Test::new::<P>);
    let witnesses = witnesses::choose::<P>(&targets);
    let by_samples =
        targets.iter().filter(|target| samples.iter().any(|test| test.catches(target.slip)));
    println!(
        "{}: {} slips modelled, {} with a witness. The samples catch {}, and {needed} more cases all. \
         The suite has {}.",
        P::CRATE,
        slips.len(),
        targets.len(),
        by_samples.count(),
        samples.len() + tests.len(),
    );

    for (file, text) in [
        (
            format!("crates/{}/cases/suite.txt", P::CRATE),
            tests.iter().map(|test| test.case.to_string()).collect(),
        ),
        (format!("crates/{}/cases/witnesses.txt", P::CRATE), witnesses),
        (unseen_file::<P>(), unseen.iter().map(|slip| slip.name.clone() + "\n").collect()),
    ] {
        let path = root().join(&file);
        if check {
            ensure!(fs::read_to_string(path)? == text, "{file} is stale: run `cargo xtask suite`");
        } else {
            fs::write(path, text)?;
        }
    }
    Ok(())
}

/// Lists the slips that no input was found to show.
fn unseen_file<P: Puzzle>() -> String {
    format!("xtask/no-witness/{}.txt", P::CRATE)
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;

    fn assert_only_listed_slips_survive<P: Puzzle>(suite: Vec<P::Case>) {
        assert!(suite.len() <= P::samples().len() + P::ROOM);
        let tests: Vec<_> = suite.into_iter().map(Test::new::<P>).collect();
        let slips = P::slips();
        let survivors =
            slips.par_iter().filter(|slip| !tests.iter().any(|test| test.catches(slip)));
        let survivors: Vec<_> = survivors.map(|slip| slip.name.as_str()).collect();
        let listed = fs::read_to_string(root().join(unseen_file::<P>())).unwrap();
        assert_eq!(survivors, listed.lines().collect::<Vec<_>>());
    }

    #[test]
    fn the_shark_suite_catches_every_slip_that_has_a_witness() {
        assert_only_listed_slips_survive::<shark::Shark>(teen_shark::cases::suite());
    }

    #[test]
    fn the_yut_suite_catches_every_slip_that_has_a_witness() {
        assert_only_listed_slips_survive::<yut::Yut>(dice_yut::cases::suite());
    }
}
