//! Times solving and reading apart. A benchmark's name ends in its cases per iteration, which
//! `cargo xtask bench` divides by.

use std::cell::LazyCell;
use std::hint::black_box;

use benches::{KINDS, SET_SIZE, set, shark_reference, text, yut_reference, yut_scalar};
use criterion::{BenchmarkId, Criterion, SamplingMode};
use tutor::{Answer, Kind, Puzzle, Shark, Yut};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    solving::<Shark>(&mut criterion, Shark::answer, shark_reference, SET_SIZE as usize);
    reading::<Shark>(&mut criterion);
    solving::<Yut>(&mut criterion, yut_scalar, yut_reference, 32);
    reading::<Yut>(&mut criterion);
}

/// The reference has time for only the first `reference_cases` of a set.
fn solving<P: Puzzle>(
    criterion: &mut Criterion,
    scalar: impl Fn(&P::Case) -> Answer,
    reference: impl Fn(&P::Case) -> Answer,
    reference_cases: usize,
) {
    for (name, kind) in KINDS {
        let cases = LazyCell::new(|| {
            let cases = set::<P>(kind, SET_SIZE);
            let answers: Vec<_> = cases.iter().map(&scalar).collect();
            assert!(P::answers(&cases).eq(answers.iter().copied()), "the vector solver is wrong");
            let expected = cases[..reference_cases].iter().map(&reference);
            assert!(
                expected.eq(answers.into_iter().take(reference_cases)),
                "the scalar solver is wrong"
            );
            cases
        });
        let mut group = criterion.benchmark_group(format!("{}/{name}", P::NAME));
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function(BenchmarkId::new("reference", reference_cases), |bencher| {
            let cases = &cases[..reference_cases];
            bencher.iter(|| sum(black_box(cases).iter().map(&reference)));
        });
        group.bench_function(BenchmarkId::new("scalar", SET_SIZE), |bencher| {
            let cases = &cases[..];
            bencher.iter(|| sum(black_box(cases).iter().map(&scalar)));
        });
        group.bench_function(BenchmarkId::new("vector", SET_SIZE), |bencher| {
            let cases = &cases[..];
            bencher.iter(|| sum(P::answers(black_box(cases))));
        });
    }
}

fn sum(answers: impl Iterator<Item = Answer>) -> i64 {
    answers.map(|answer| answer.0).sum()
}

/// As the binary reads: a long stream, a batch at a time.
fn reading<P: Puzzle>(criterion: &mut Criterion) {
    const CASES: u32 = 10 * SET_SIZE;
    const BATCH: usize = 8192;
    let cases = set::<P>(Kind::Uniform, CASES);
    let clean = text::<P>(&cases);
    let mut group = criterion.benchmark_group(format!("{}/read", P::NAME));
    group.sampling_mode(SamplingMode::Flat);
    for (layout, text) in [("commas", clean.replace(' ', ", ")), ("clean", clean)] {
        assert_eq!(P::reader(text.as_bytes()).read_all().expect("the input is valid"), cases);
        group.bench_function(BenchmarkId::new(layout, CASES), |bencher| {
            bencher.iter(|| {
                let mut reader = P::reader(text.as_bytes());
                while black_box(reader.next_batch(BATCH)).end.is_none() {}
            });
        });
    }
}
