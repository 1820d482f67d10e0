//! A check from start to end: build, suite, random cases, diagnosis, shrinking.

use std::time::Duration;

use crate::build::{self, Built};
use crate::diagnose::{self, Evidence};
use crate::session::{Budget, Session, Trial};
use crate::{Error, Options, Problem, Progress, Report, Stage, Submission, Verdict};
use crate::{program, shrink};

const RANDOM_CASES: u64 = 1000;
const RANDOM_TIME: Duration = Duration::from_secs(20);

/// Judges `submission` on the problem `P`, telling `show` how far it has come.
///
/// # Errors
/// If the check itself cannot run. Whatever the program does wrong is a verdict, not an error.
pub fn check<P: Problem>(
    submission: &Submission,
    options: &Options,
    show: impl Fn(Progress) + Sync,
) -> Result<Report<P>, Error> {
    options.input_file.as_deref().map(program::check_input_name).transpose()?;
    let scratch = tempfile::Builder::new().prefix("puzzles-").tempdir();
    let scratch = scratch.map_err(Error::io("make a scratch folder"))?;
    let mut report = Report {
        verdict: Verdict::Accepted,
        cases: 0,
        slowest: Duration::ZERO,
        counterexample: None,
        diagnosis: None,
        trend: None,
        compiler_message: None,
        opened_file: None,
    };

    show(Progress { stage: Stage::Build, done: 0, total: None });
    let (mut program, opened_file) = match build::prepare(submission, scratch.path())? {
        Built::Ready { program, opened_file } => (program, opened_file),
        Built::Rejected(message) => {
            let compiler_message = Some(message);
            return Ok(Report { verdict: Verdict::CompileError, compiler_message, ..report });
        }
    };
    if let Some(name) = &options.input_file {
        program.move_to_scratch(name);
    }
    let session = Session::new(&program, scratch.path(), options, &show)?;

    let mut evidence = Evidence::default();
    let Some(failure) = judge(&session, options, &mut report, &mut evidence)? else {
        return Ok(report);
    };
    report.verdict = failure.verdict;
    if matches!(failure.verdict, Verdict::RuntimeError | Verdict::TimeLimit) {
        report.compiler_message.clone_from(&program.warnings);
    }
    if failure.verdict == Verdict::WrongAnswer && failure.answer.is_some() {
        diagnose::gather(&session, &mut evidence)?;
        (report.diagnosis, report.trend) = (evidence.diagnosis(), evidence.trend());
    }
    report.opened_file = opened_file.filter(|_| report.cases == 1 && !evidence.answers_vary());
    let simplest = shrink::shrink::<P>(&session, failure, report.diagnosis.as_ref())?;
    Ok(Report { counterexample: Some(simplest.record), ..report })
}

/// Runs the suite and then the random cases. Gives the trial that decides the verdict, unless all pass.
fn judge<P: Problem>(
    session: &Session<'_>,
    options: &Options,
    report: &mut Report<P>,
    evidence: &mut Evidence<P>,
) -> Result<Option<Trial<P::Case>>, Error> {
    let suite = P::suite();
    let from_suite = |index| suite[index as usize];
    let random = |index| P::random(options.seed, index);
    let random_time = options.random_cases.is_none().then_some(RANDOM_TIME);
    let stages: [(_, _, _, &(dyn Fn(u64) -> P::Case + Sync)); 2] = [
        (Stage::Suite, suite.len() as u64, None, &from_suite),
        (Stage::Random, options.random_cases.unwrap_or(RANDOM_CASES), random_time, &random),
    ];

    let is_final = |trial: &Trial<P::Case>| trial.verdict.is_final();
    let mut failure = None;
    for (stage, count, time, case_at) in stages {
        let budget = &mut Budget::new(stage, Some(count), time);
        session.run::<P>(budget, count, case_at, is_final, |trial| {
            report.cases += 1;
            report.slowest = report.slowest.max(trial.time);
            evidence.note(&trial);
            if is_final(&trial) || (failure.is_none() && trial.verdict != Verdict::Accepted) {
                failure = Some(trial);
            }
        })?;
        if failure.as_ref().is_some_and(is_final) {
            break;
        }
    }
    Ok(failure)
}
