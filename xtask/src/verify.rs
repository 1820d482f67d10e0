//! `cargo xtask verify`: the fast solvers against methods that share nothing with them.

use std::fmt::{Display, Write};

use anyhow::{bail, ensure};
use benches::{SHARK, YUT};
use dice_yut::model::Rules;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::domain::{self, INPUTS};
use crate::suite::deep_board;
use crate::workspace::progress;

/// Worked out apart from this code: the sum of all yut answers, and the SHA-256 of their lines.
const YUT_SUM: u64 = 2_097_858_958;
const YUT_DIGEST: &str = "ea70a16fea87c696100433ef6381e6a9eec51f06025664bafa978e06acb23095";

pub(crate) fn run() -> anyhow::Result<()> {
    let answers = domain::answers(&Rules::correct());
    let exhaustive = |index: usize, _: &_| answers[index];
    compare(
        "yut inputs, against meeting in the middle",
        INPUTS,
        domain::input,
        YUT.fast,
        exhaustive,
    )?;
    check_totals(&answers)?;

    let reference = |_, case: &_| (SHARK.reference)(case);
    for (kind, count, generate) in [
        ("uniform", 10_000_000, teen_shark::cases::uniform as fn(_) -> _),
        ("hard", 50_000, teen_shark::cases::hard),
        ("deep", 500, deep_board),
    ] {
        let what = format!("{kind} shark boards, against the reference");
        compare(&what, count, |seed| generate(seed as u64), SHARK.fast, reference)?;
    }
    Ok(())
}

fn compare<Case: Display>(
    what: &str,
    count: usize,
    case_at: impl Fn(usize) -> Case + Sync,
    fast: fn(&Case) -> u16,
    expected: impl Fn(usize, &Case) -> u16 + Sync,
) -> anyhow::Result<()> {
    let (bar, stride) = (progress(&format!("Checking {count} {what}"), count), count / 100);
    (0..count).into_par_iter().try_for_each(|index| {
        let case = case_at(index);
        let (fast, expected) = (fast(&case), expected(index, &case));
        if fast != expected {
            bail!("the fast solver gives {fast}, not {expected}, on\n{case}");
        }
        if index % stride == 0 {
            bar.inc(stride as u64);
        }
        Ok(())
    })?;
    bar.finish_and_clear();
    println!("ok: {count} {what}");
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
