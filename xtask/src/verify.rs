//! `cargo xtask verify`: the scalar and vector solvers against methods that share nothing with them.

use std::fmt::Write;

use anyhow::ensure;
use benches::{shark_reference, yut_scalar};
use dice_yut::model::Rules;
use dice_yut::model::domain::{self, INPUTS};
use rayon::prelude::*;
use sha2::{Digest, Sha256};
use tutor::{Answer, Puzzle, Shark, Yut};

use crate::suite::deep_board;
use crate::workspace::progress;

/// Worked out apart from this code: the sum of all yut answers, and the SHA-256 of their lines.
const YUT_SUM: u64 = 2_097_858_958;
const YUT_DIGEST: &str = "ea70a16fea87c696100433ef6381e6a9eec51f06025664bafa978e06acb23095";

/// The most cases that the vector solver gets at once. A small set is still cut in eight.
const BATCH: usize = 5000;

pub(crate) fn run() -> anyhow::Result<()> {
    let answers = domain::answers(&Rules::correct());
    let exhaustive = |index: usize, _: &_| Answer(answers[index].into());
    compare::<Yut>(
        "yut inputs, against meeting in the middle",
        INPUTS,
        domain::input,
        yut_scalar,
        exhaustive,
    )?;
    check_totals(&answers)?;

    for (kind, count, generate) in [
        ("uniform", 10_000_000, teen_shark::cases::uniform as fn(_) -> _),
        ("hard", 50_000, teen_shark::cases::hard),
        ("deep", 500, deep_board),
    ] {
        let what = format!("{kind} shark boards, against the reference");
        let case_at = |seed| generate(seed as u64);
        compare::<Shark>(&what, count, case_at, Shark::answer, |_, case| shark_reference(case))?;
    }
    Ok(())
}

fn compare<P: Puzzle>(
    what: &str,
    count: usize,
    case_at: impl Fn(usize) -> P::Case + Sync,
    scalar: impl Fn(&P::Case) -> Answer + Sync,
    expected: impl Fn(usize, &P::Case) -> Answer + Sync,
) -> anyhow::Result<()> {
    let bar = progress(&format!("Checking {count} {what}"), count);
    (0..count).into_par_iter().chunks(BATCH.min(count / 8)).try_for_each(|indices| {
        let cases: Vec<_> = indices.iter().copied().map(&case_at).collect();
        let vector: Vec<_> = P::answers(&cases).collect();
        ensure!(vector.len() == cases.len(), "the vector solver leaves out cases");
        for ((index, case), vector) in indices.into_iter().zip(&cases).zip(vector) {
            let expected = expected(index, case);
            for (solver, answer) in [("scalar", scalar(case)), ("vector", vector)] {
                ensure!(
                    answer == expected,
                    "the {solver} solver gives {answer}, not {expected}, on\n{case}"
                );
            }
        }
        bar.inc(cases.len() as u64);
        Ok(())
    })?;
    bar.finish_and_clear();
    println!("ok: both solvers on {count} {what}");
    Ok(())
}

fn check_totals(answers: &[u16]) -> anyhow::Result<()> {
    let (mut lines, mut digest) = (String::new(), String::new());
    answers.iter().try_for_each(|answer| writeln!(lines, "{answer}"))?;
    Sha256::digest(lines).iter().try_for_each(|byte| write!(digest, "{byte:02x}"))?;
    let sum: u64 = answers.iter().copied().map(u64::from).sum();
    ensure!(sum == YUT_SUM, "the yut answers sum to {sum}, not {YUT_SUM}");
    ensure!(digest == YUT_DIGEST, "the yut answers hash to {digest}, not {YUT_DIGEST}");
    println!("ok: their sum is {sum} and their SHA-256 {digest}");
    Ok(())
}
