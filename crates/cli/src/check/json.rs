//! A check's result as JSON.

use judge::Report;
use serde::Serialize;

use crate::puzzle::Puzzle;

#[derive(Serialize)]
struct Outcome<'a> {
    verdict: &'a str,
    cases: u64,
    seed: u64,
    counterexample: Option<Counterexample<'a>>,
    diagnosis: Option<Diagnosis>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: String,
    expected: i64,
    output: &'a str,
}

#[derive(Serialize)]
struct Diagnosis {
    id: &'static str,
    exact: bool,
    matched: usize,
    compared: usize,
}

pub(super) fn describe<P: Puzzle>(report: &Report<P>, seed: u64) -> String {
    crate::puzzle::to_json(&Outcome {
        verdict: report.verdict.code(),
        cases: report.cases,
        seed,
        counterexample: report.counterexample.as_ref().map(|example| Counterexample {
            input: example.case.to_string(),
            expected: example.expected.0,
            output: &example.stdout,
        }),
        diagnosis: report.diagnosis.as_ref().map(|diagnosis| Diagnosis {
            id: P::advice(diagnosis.mistake)[0],
            exact: diagnosis.exact,
            matched: diagnosis.matched,
            compared: diagnosis.compared,
        }),
    })
}
