//! The rows that time a trace: making the watched copy, building it and running it.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail, ensure};
use judge::{Judge, Options, Prepared, Submission};
use teen_shark::{best_play, cases};
use tutor::{Feed, Program, Trace};

use super::process::Bench;
use super::table::{Row, Target};
use super::timing::median;
use crate::workspace::root;

/// A test program in the language that ends the row's name, on the longest stored game.
pub(super) fn cost(bench: &Bench, name: String) -> anyhow::Result<Row> {
    let file = match name.rsplit('/').next() {
        Some("c") => "flat.c",
        Some("c++") => "vectors.cpp",
        Some("java") => "statics.java",
        _ => "objects.py",
    };
    let submission = Submission::File(root().join("crates/tutor/tests/steps/programs").join(file));
    let failed = |error: judge::Error| anyhow!("{file}: {error:?}");
    let mut judge = Judge::new(Options {
        jobs: NonZeroUsize::MIN,
        time_limit: Duration::from_secs(60),
        memory_limit: 1 << 30,
        input_file: None,
        tool: None,
    })
    .map_err(failed)?;
    let longest = cases::suite().into_iter().max_by_key(|case| best_play(case).moves().len());
    let text = longest.context("no case is stored")?.to_string();
    let feed = Feed { text, file: None, cases: 1, time_limit: None };

    // The first build also looks for the tool.
    judge.prepare(&submission, &|| false).map_err(failed)?;
    let (mut builds, mut traces) = (Vec::new(), Vec::new());
    for _ in 0..if bench.quick { 1 } else { 5 } {
        let began = Instant::now();
        let Prepared::Ready(runner, _) = judge.prepare(&submission, &|| false).map_err(failed)?
        else {
            bail!("{file} does not build");
        };
        let built = Instant::now();
        let trace = pollster::block_on(runner.trace(&feed)).map_err(failed)?;
        traces.push(built.elapsed().as_secs_f64());
        builds.push((built - began).as_secs_f64());
        ensure!(
            matches!(trace, Some(Trace::Ran { records, .. }) if !records.is_empty()),
            "{file} gave no trace"
        );
    }
    Ok(Row::new(
        name,
        median(traces),
        ("building + 3 s", median(builds) + 3.0),
        Target::Within(1.0),
    ))
}
