//! Picks a small set of cases that catches every target.
//!
//! Each pick starts from a witness of the rarest slip still open, and climbs by small changes
//! towards catching more, rare slips counting most. Once all are caught, the spare room goes to
//! catching the same slips a second time by other means, which is what finds unmodelled ones.

use anyhow::ensure;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::SeedableRng;
use rayon::prelude::*;

use super::survey::Target;
use super::{Puzzle, Test};
use crate::workspace::progress;

/// How many open slips a climb aims at. Commoner ones tend to fall by the way.
const AIMS: usize = 250;
const CLIMBS: usize = 4;
const STARTS: usize = 100;

pub(super) struct Cover<Case> {
    /// Strongest first, without the samples.
    pub(super) tests: Vec<Test<Case>>,
    /// How many of them it takes to catch everything.
    pub(super) needed: usize,
}

/// A test, and for each target whether it catches it.
struct Pick<Case> {
    test: Test<Case>,
    caught: Vec<bool>,
}

pub(super) fn cover<P: Puzzle>(targets: &[Target<'_, P::Case>]) -> anyhow::Result<Cover<P::Case>> {
    let bar = progress(&format!("{}: picking cases", P::CRATE), P::ROOM);
    let pick = |test: Test<P::Case>| {
        bar.inc(1);
        Pick { caught: targets.par_iter().map(|target| test.catches(target.slip)).collect(), test }
    };
    let mut picks = Vec::from(P::samples().map(Test::new::<P>).map(pick));
    let samples = picks.len();

    while tally(&picks).contains(&0) {
        picks.push(pick(best_next::<P>(targets, &picks, 0)));
    }
    for index in (samples..picks.len()).rev() {
        if picks[index]
            .caught
            .iter()
            .zip(tally(&picks))
            .all(|(&caught, times)| !caught || times > 1)
        {
            picks.remove(index);
        }
    }
    let needed = picks.len() - samples;
    ensure!(needed <= P::ROOM, "the cover needs {needed} cases, and there is room for {}", P::ROOM);
    while picks.len() < samples + P::ROOM {
        picks.push(pick(best_next::<P>(targets, &picks, 1)));
    }

    for place in samples..picks.len() {
        let before = tally(&picks[..place]);
        let news = |pick: &Pick<_>| {
            pick.caught.iter().zip(&before).filter(|&(&is, &was)| is && was == 0).count()
        };
        let strongest = (place..picks.len()).rev().max_by_key(|&index| news(&picks[index]));
        picks.swap(place, strongest.unwrap_or(place));
    }
    Ok(Cover { tests: picks[samples..].iter().map(|pick| pick.test).collect(), needed })
}

/// How many picks catch each target.
fn tally<Case>(picks: &[Pick<Case>]) -> Vec<usize> {
    let times = |target| picks.iter().filter(|pick| pick.caught[target]).count();
    (0..picks[0].caught.len()).map(times).collect()
}

/// A new test for the targets that have been caught at most `times` times.
fn best_next<P: Puzzle>(
    targets: &[Target<'_, P::Case>],
    picks: &[Pick<P::Case>],
    times: usize,
) -> Test<P::Case> {
    let open = targets.iter().zip(tally(picks)).filter(|&(_, caught)| caught <= times);
    let aims: Vec<_> = open.map(|(target, _)| target).take(AIMS).collect();
    let is_new = |test: &Test<P::Case>| picks.iter().all(|pick| pick.test != *test);

    let starts: Vec<_> =
        aims.iter().flat_map(|aim| &aim.witnesses).copied().filter(is_new).take(STARTS).collect();
    let mut starts: Vec<_> =
        starts.into_par_iter().map(|test| Foothold::new(test, &aims)).collect();
    starts.sort_by_key(|start| std::cmp::Reverse(worth(&start.caught)));
    let climb = |index: usize| {
        let rng = &mut Pcg64Mcg::seed_from_u64((picks.len() * CLIMBS + index) as u64);
        let mut here = starts[index % starts.len()].clone();
        let mut best = here.clone();
        for step in 0..P::STEPS {
            let test = Test::new::<P>(P::mutate(&here.test.case, rng));
            if !is_new(&test) || !here.is_mostly_kept_by(&test) {
                continue;
            }
            // A loss of up to a fifth is accepted early on, to get off a local peak.
            let (next, record) = (Foothold::new(test, &aims), worth(&best.caught));
            if worth(&next.caught) + record * (P::STEPS - step) / (5 * P::STEPS) >= record {
                here = next;
            }
            if worth(&here.caught) > record {
                best = here.clone();
            }
        }
        best
    };
    let summits: Vec<_> = (0..CLIMBS).into_par_iter().map(climb).collect();
    summits
        .iter()
        .max_by_key(|summit| worth(&summit.caught))
        .expect("there is at least one climb")
        .test
}

/// A test on the way up, and the aims that it catches, rarest first.
#[derive(Clone)]
struct Foothold<'a, Case> {
    test: Test<Case>,
    caught: Vec<&'a Target<'a, Case>>,
}

impl<'a, Case> Foothold<'a, Case> {
    fn new(test: Test<Case>, aims: &[&'a Target<'a, Case>]) -> Self {
        Self { caught: aims.iter().copied().filter(|aim| test.catches(aim.slip)).collect(), test }
    }

    /// Most changes lose much of what was caught, and this spots them after a few solves.
    fn is_mostly_kept_by(&self, test: &Test<Case>) -> bool {
        let bearable = worth(&self.caught) / 3;
        let mut lost = self.caught.iter().filter(|aim| !test.catches(aim.slip));
        lost.try_fold(0, |sum, aim| Some(sum + aim.weight()).filter(|&sum| sum <= bearable))
            .is_some()
    }
}

fn worth<Case>(targets: &[&Target<'_, Case>]) -> u64 {
    targets.iter().map(|target| target.weight()).sum()
}
