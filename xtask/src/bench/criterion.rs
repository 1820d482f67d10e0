//! The rows that criterion measures.

use std::collections::HashMap;

use benches::{SET_SIZE, Subject};

use super::table::{Row, Target};
use crate::workspace::{cargo, output};

/// Seconds a case, by names such as `yut/hard/fast`.
pub(super) struct Times(HashMap<String, f64>);

impl Times {
    pub(super) fn measure(filter: &str, quick: bool) -> anyhow::Result<Self> {
        eprintln!("Timing the solvers and the reader");
        let (warm_up, time, samples) = if quick { ("0.1", "0.5", "10") } else { ("1", "4", "20") };
        let mut bench = cargo();
        bench.args(["bench", "--quiet", "--locked", "--package", "benches", "--", filter]);
        bench.args(["--output-format", "bencher", "--discard-baseline", "--sample-size", samples]);
        bench.args(["--warm-up-time", warm_up, "--measurement-time", time]);
        Ok(Self(output(&mut bench)?.lines().filter_map(parse).collect()))
    }

    /// `target` is for the uniform set.
    pub(super) fn rows<Case>(&self, subject: &Subject<Case>, target: Target) -> Vec<Row> {
        let time = |name: &str| self.0.get(name).copied();
        let solving = subject.sets.into_iter().zip([Some(target), None]).filter_map(
            |((set, generate), target)| {
                let name = format!("{}/{set}", subject.name);
                let positions = |seed| f64::from((subject.positions)(&generate(seed)) as u32);
                Some(Row {
                    time: time(&format!("{name}/fast"))?,
                    baseline: time(&format!("{name}/reference")).map(|time| ("reference", time)),
                    target,
                    positions: Some(
                        (0..SET_SIZE).map(positions).sum::<f64>() / f64::from(SET_SIZE as u32),
                    ),
                    name,
                })
            },
        );
        let reading = ["clean", "commas"].into_iter().filter_map(|layout| {
            let name = format!("{}/read/{layout}", subject.name);
            Some(Row { time: time(&name)?, baseline: None, target: None, positions: None, name })
        });
        solving.chain(reading).collect()
    }
}

/// Reads `test yut/hard/fast/10000 ... bench: 22,000,000 ns/iter (+/- 5)`.
fn parse(line: &str) -> Option<(String, f64)> {
    let words: Vec<_> = line.split_whitespace().collect();
    let ["test", id, "...", "bench:", nanoseconds, ..] = words[..] else { return None };
    let (name, cases) = id.rsplit_once('/')?;
    let seconds = nanoseconds.replace(',', "").parse::<f64>().ok()? * 1e-9;
    Some((name.to_owned(), seconds / cases.parse::<f64>().ok()?))
}
