//! Yut's rare cases, which follow its suite.
//!
//! A slip that only allows more moves can only raise an answer, and one that only refuses moves can
//! only lower it. So a program with a part of such a slip is wrong on none but the slip's own
//! witnesses, and one search of all inputs under many such slips bounds the witnesses of each.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use dice_yut::model::{Rules, Slip, domain};
use dice_yut::{Case, best_score, cases};
use rayon::prelude::*;

use crate::workspace::root;

/// All the witnesses of a slip are kept if it has no more than finished pieces have.
const FEW: usize = 127;
/// The same for a slip of one move. There are hundreds of those.
const FEW_FOR_ONE_MOVE: usize = 30;
const ROOM: usize = 400;

/// The one way in which a slip errs.
#[derive(Clone, Copy, PartialEq)]
enum Errs {
    ByAllowing,
    ByRefusing,
}

fn errs(slip: Slip) -> Option<Errs> {
    match slip.family() {
        "never-blocks" | "routes-blind" | "finished-piece-moves" | "exact-finish-moves" => {
            Some(Errs::ByAllowing)
        }
        "move-refused" => Some(Errs::ByRefusing),
        _ => None,
    }
}

fn is_one_move(slip: Slip) -> bool {
    matches!(slip, Slip::Unblocked { .. } | Slip::Refused { .. })
}

fn one_sided_slips() -> Vec<Slip> {
    Slip::all().into_iter().filter(|&slip| errs(slip).is_some()).collect()
}

/// Lists the slips whose witnesses are all stored.
fn list_file() -> PathBuf {
    root().join("xtask/src/suite/few-witnesses.txt")
}

fn witnesses(slips: &[Slip]) -> anyhow::Result<Vec<Case>> {
    domain::differences(&Rules::with(slips), &Rules::correct(), &|| false)
        .context("these rules cannot be tried on all inputs")
}

fn is_caught(slip: Slip, cases: &[Case]) -> bool {
    let rules = Rules::with(&[slip]);
    cases.iter().any(|case| rules.answer(case) != best_score(case))
}

/// Proves over all inputs that no witness is missing: none of a listed slip, and none of a
/// one-sided slip that the stored cases do not catch.
pub(super) fn check() -> anyhow::Result<()> {
    let (rare, listed) = (cases::rare(), fs::read_to_string(list_file())?);
    ensure!(rare.len() <= ROOM, "there is room for only {ROOM} rare cases");
    let (stored, mut slips) = ([cases::suite(), rare.clone()].concat(), one_sided_slips());
    let is_listed = |slip: Slip| listed.lines().any(|name| name == format!("{slip:?}"));
    slips.retain(|&slip| is_listed(slip) || !is_caught(slip, &stored));
    let few = slips.iter().filter(|&&slip| is_listed(slip)).count();
    ensure!(few == listed.lines().count(), "a listed slip is gone: run `cargo xtask suite`");

    [Errs::ByAllowing, Errs::ByRefusing].into_par_iter().try_for_each(|side| {
        let group: Vec<_> =
            slips.iter().copied().filter(|&slip| errs(slip) == Some(side)).collect();
        ensure_complete(&group, &stored)
    })?;
    let (count, harmless) = (rare.len(), slips.len() - few);
    println!(
        "dice-yut: {count} rare cases. Proved over all inputs: {few} slips have every witness stored, and the {harmless} one-sided slips that pass have none."
    );
    Ok(())
}

/// Fails unless `stored` holds every witness of each slip in `group`, which all err the same way.
fn ensure_complete(group: &[Slip], stored: &[Case]) -> anyhow::Result<()> {
    let mut others = witnesses(group)?;
    others.retain(|case| !stored.contains(case));
    let missed = group.iter().find(|&&slip| is_caught(slip, &others));
    ensure!(missed.is_none(), "{missed:?} lacks a witness: run `cargo xtask suite`");
    Ok(())
}

/// Chooses the rare cases anew, to follow `suite`.
pub(super) fn mend(suite: &[Case]) -> anyhow::Result<()> {
    let (mut few, mut open) = (Vec::new(), Vec::new());
    for slip in one_sided_slips() {
        let all = witnesses(&[slip])?;
        if (1..=if is_one_move(slip) { FEW_FOR_ONE_MOVE } else { FEW }).contains(&all.len()) {
            few.push((slip, all.clone()));
        }
        if !all.is_empty() && !is_caught(slip, suite) {
            open.push(all);
        }
    }
    few.sort_by_key(|(slip, all)| (slip.prior(), all.len()));
    fs::write(
        list_file(),
        few.iter().map(|(slip, _)| format!("{slip:?}\n")).collect::<Vec<_>>().concat(),
    )?;

    // A slow program gets through only the first cases, so the two kinds take turns.
    let kinds = [few.into_iter().flat_map(|(_, all)| all).collect(), cover(open)];
    let turns = 0..kinds[0].len().max(kinds[1].len());
    let in_turn = turns.flat_map(|turn| kinds.iter().filter_map(move |kind| kind.get(turn)));
    let mut seen: HashSet<_> = suite.iter().collect();
    let text: String = in_turn.filter(|case| seen.insert(case)).map(Case::to_string).collect();
    println!("dice-yut: {} rare cases.", text.lines().count());
    Ok(fs::write(root().join("crates/dice-yut/cases/rare.txt"), text)?)
}

/// A case from each set of witnesses. The one that is in most sets comes first.
fn cover(mut open: Vec<Vec<Case>>) -> Vec<Case> {
    let mut chosen = Vec::new();
    loop {
        let mut counts = HashMap::<Case, usize>::new();
        for &case in open.iter().flatten() {
            *counts.entry(case).or_default() += 1;
        }
        let best = counts.into_iter().min_by_key(|&(case, sets)| (Reverse(sets), case.numbers()));
        let Some((best, _)) = best else { return chosen };
        open.retain(|witnesses| !witnesses.contains(&best));
        chosen.push(best);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_missing_witness_fails_the_proof() {
        let group = [Slip::ExactFinishMoves, Slip::FinishedPieceMoves];
        let mut stored = [cases::suite(), cases::rare()].concat();
        ensure_complete(&group, &stored).unwrap();
        stored.retain(|&case| case != cases::rare()[0]);
        assert!(ensure_complete(&group, &stored).is_err());
    }
}
