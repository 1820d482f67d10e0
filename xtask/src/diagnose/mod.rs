//! `cargo xtask diagnose`: how often inference finds the cause. `docs/causes.md` has the figures.

mod shark_bugs;
mod subject;
mod yut_bugs;

use std::collections::BTreeMap;

use anyhow::ensure;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;
use tutor::cause::Suspect;
use tutor::{Puzzle, Shark, Yut};

use self::subject::{Finding, Outcome, Subject};
use crate::workspace::progress;

/// The quick run takes the first of every this many programs of a row.
const QUICK_SHARE: usize = 12;
/// The most runs that one slip may take, and that any program may.
const RUNS_FOR_ONE: usize = 40;
const MOST_RUNS: usize = 80;

/// Draws so many suspects for one program.
type Draw<'a, P> = &'a dyn Fn(&mut Pcg64Mcg, usize) -> Vec<Suspect<<P as Puzzle>::Slip>>;

/// Programs of one kind, and the most runs that each may take.
struct Row<P: Puzzle> {
    name: &'static str,
    subjects: Vec<Subject<P>>,
    run_limit: usize,
}

pub(crate) fn run(filter: &str, quick: bool) -> anyhow::Result<()> {
    println!(
        "| programs | tried | exact and right | exact, a rarer slip unseen | exact and false \
         | a guess (right) | no cause | runs: median, most | CPU seconds: median, most |\n\
         |---|--:|--:|--:|--:|--:|--:|--:|--:|"
    );
    let failures = measure::<Shark>(shark_bugs::all(), filter, quick)
        + measure::<Yut>(yut_bugs::all(), filter, quick);
    ensure!(failures == 0, "{failures} programs got a false exact cause, or took too many runs");
    Ok(())
}

/// Prints a puzzle's rows, and counts the programs for which a promise was broken.
fn measure<P: Puzzle>(unmodelled: Vec<Subject<P>>, filter: &str, quick: bool) -> usize {
    let mut failures = 0;
    for Row { name, subjects, run_limit } in rows(unmodelled) {
        let name = format!("{}/{name}", P::NAME);
        if !name.contains(filter) {
            continue;
        }
        let subjects: Vec<_> =
            subjects.iter().step_by(if quick { QUICK_SHARE } else { 1 }).collect();
        let bar = progress(&format!("{name}: diagnosing"), subjects.len());
        let diagnose = |subject: &&Subject<P>| {
            let outcome = subject.diagnose();
            bar.inc(1);
            outcome
        };
        let outcomes: Vec<_> = subjects.par_iter().with_max_len(1).filter_map(diagnose).collect();
        bar.finish_and_clear();
        for Outcome { finding, runs, story, .. } in &outcomes {
            let failed = *finding == Finding::False || *runs > run_limit;
            failures += usize::from(failed);
            // A filter asks about a few rows, so it gets every miss.
            if failed || *finding != Finding::Right && !filter.is_empty() {
                eprintln!("{finding:?} after {runs} runs: {story}");
            }
        }
        print_row(&name, &outcomes);
    }
    failures
}

fn rows<P: Puzzle>(unmodelled: Vec<Subject<P>>) -> Vec<Row<P>> {
    let all = Suspect::all::<P>();
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for suspect in &all {
        families.entry(suspect.id).or_default().push(suspect.clone());
    }
    let families: Vec<_> = families.into_values().collect();
    let large_families: Vec<_> = families.iter().filter(|family| family.len() > 2).collect();

    let alone = |suspect: &Suspect<_>| Subject::<P>::modelled(vec![suspect.clone()]);
    let named = all.iter().filter(|suspect| suspect.is_named).map(alone).collect();
    let (suite, rare_cases) = (P::suite(), P::rare_cases());
    let rare = all.iter().map(alone).filter(|it| it.passes(&suite) && !it.passes(&rare_cases));

    let evenly = |rng: &mut Pcg64Mcg, slips| draw(rng, &all, slips);
    // Typos in big tables outnumber all other slips, so these draws give each id the same chance.
    let by_kind = |rng: &mut Pcg64Mcg, slips| {
        let one = |_| {
            let family = pick(rng, &families);
            pick(rng, family).clone()
        };
        (0..slips).map(one).collect()
    };
    // Two narrow slips of one kind may add up to nearly a wider one, which would be a false cause.
    let of_one_kind = |rng: &mut Pcg64Mcg, slips| {
        let family = pick(rng, &large_families);
        draw(rng, family, slips)
    };
    let row = |name, count: usize, slips: usize, draw: Draw<P>| {
        let rng = &mut Pcg64Mcg::seed_from_u64((count * slips) as u64);
        let subjects = (0..count).map(|_| Subject::modelled(draw(rng, slips))).collect();
        Row { name, subjects, run_limit: if slips == 1 { RUNS_FOR_ONE } else { MOST_RUNS } }
    };
    let mut rows = vec![
        Row { name: "named", subjects: named, run_limit: RUNS_FOR_ONE },
        row("singles", 40, 1, &evenly),
        row("singles by kind", 30, 1, &by_kind),
        Row { name: "rare singles", subjects: rare.collect(), run_limit: RUNS_FOR_ONE },
        row("pairs", 60, 2, &evenly),
        row("pairs by kind", 20, 2, &by_kind),
        row("pairs of one kind", 40, 2, &of_one_kind),
        row("triples", 10, 3, &evenly),
        Row { name: "no slip", subjects: unmodelled, run_limit: MOST_RUNS },
    ];
    rows.retain(|row| !row.subjects.is_empty());
    rows
}

fn draw<T: Clone>(rng: &mut Pcg64Mcg, items: &[T], count: usize) -> Vec<T> {
    (0..count).map(|_| pick(rng, items).clone()).collect()
}

fn pick<'a, T>(rng: &mut Pcg64Mcg, items: &'a [T]) -> &'a T {
    &items[(rng.next_u64() % items.len() as u64) as usize]
}

fn print_row(name: &str, outcomes: &[Outcome]) {
    let count = |finding| outcomes.iter().filter(|outcome| outcome.finding == finding).count();
    let (tried, right) = (outcomes.len(), count(Finding::Right));
    let (runs, most_runs) = median_and_most(outcomes.iter().map(|outcome| outcome.runs));
    let (time, most_time) = median_and_most(outcomes.iter().map(|outcome| outcome.time));
    println!(
        "| {name} | {tried} | {right} ({}%) | {} | {} | {} ({}) | {} | {runs}, {most_runs} | {:.2}, {:.2} |",
        right * 100 / tried.max(1),
        count(Finding::Incomplete),
        count(Finding::False),
        count(Finding::RightGuess) + count(Finding::OtherGuess),
        count(Finding::RightGuess),
        count(Finding::Nothing),
        time.as_secs_f64(),
        most_time.as_secs_f64(),
    );
}

fn median_and_most<T: Copy + Default + Ord>(values: impl Iterator<Item = T>) -> (T, T) {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    let at = |index| values.get(index).copied().unwrap_or_default();
    (at(values.len() / 2), at(values.len().saturating_sub(1)))
}
