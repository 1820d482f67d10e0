//! Times solving and reading apart. A benchmark's name ends in its cases per iteration, which
//! `cargo xtask bench` divides by.

use std::cell::LazyCell;
use std::fmt::{Debug, Display};
use std::hint::black_box;
use std::io::Cursor;
use std::sync::Arc;

use benches::{SET_SIZE, SHARK, Subject, YUT};
use criterion::{BenchmarkId, Criterion, SamplingMode};

type Input = Cursor<Arc<[u8]>>;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    solving(&mut criterion, &SHARK);
    solving(&mut criterion, &YUT);
    reading(&mut criterion, &SHARK, puzzles::read_shark);
    reading(&mut criterion, &YUT, puzzles::read_yut);
}

fn solving<Case: Display>(criterion: &mut Criterion, subject: &Subject<Case>) {
    for (set, generate) in subject.sets {
        let cases = LazyCell::new(|| {
            let cases: Vec<_> = (0..SET_SIZE).map(generate).collect();
            for case in &cases[..subject.reference_cases] {
                assert_eq!((subject.fast)(case), (subject.reference)(case), "on {case}");
            }
            cases
        });
        let mut group = criterion.benchmark_group(format!("{}/{set}", subject.name));
        group.sampling_mode(SamplingMode::Flat);
        for (solver, solve, count) in [
            ("reference", subject.reference, subject.reference_cases),
            ("fast", subject.fast, SET_SIZE as usize),
        ] {
            group.bench_function(BenchmarkId::new(solver, count), |bencher| {
                let cases = &cases[..count];
                bencher.iter(|| {
                    cases.iter().map(|case| u64::from(solve(black_box(case)))).sum::<u64>()
                });
            });
        }
    }
}

fn reading<Case: Display + Debug + PartialEq>(
    criterion: &mut Criterion,
    subject: &Subject<Case>,
    read: fn(Input) -> anyhow::Result<Vec<Case>>,
) {
    let (cases, clean) = subject.uniform_input(SET_SIZE);
    let mut group = criterion.benchmark_group(format!("{}/read", subject.name));
    for (layout, text) in [("commas", clean.replace(' ', ", ")), ("clean", clean)] {
        let bytes = Arc::<[u8]>::from(text.into_bytes());
        let read = || read(Cursor::new(Arc::clone(&bytes))).expect("the input is valid");
        assert_eq!(read(), cases);
        group.bench_function(BenchmarkId::new(layout, SET_SIZE), |bencher| bencher.iter(read));
    }
}
