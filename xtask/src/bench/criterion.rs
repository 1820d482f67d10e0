//! The rows that criterion measures.

use std::collections::HashMap;

use anyhow::Context;

use super::table::Target::{Faster, Within};
use super::table::{Row, Target};
use crate::workspace::{cargo, output};

/// Each row's benchmark, the one that is its baseline, and its target.
const ROWS: [(&str, Option<&str>, Option<Target>); 12] = [
    ("shark/uniform/scalar", Some("shark/uniform/reference"), Some(Faster(4.0))),
    ("shark/uniform/vector", Some("shark/uniform/scalar"), Some(Faster(3.0))),
    ("shark/hard/scalar", Some("shark/hard/reference"), None),
    ("shark/hard/vector", Some("shark/hard/scalar"), None),
    ("shark/read/clean", Some("shark/uniform/vector"), Some(Within(1.0))),
    ("shark/read/commas", None, None),
    ("yut/uniform/scalar", Some("yut/uniform/reference"), Some(Faster(700.0))),
    ("yut/uniform/vector", Some("yut/uniform/scalar"), Some(Faster(4.5))),
    ("yut/hard/scalar", Some("yut/hard/reference"), None),
    ("yut/hard/vector", Some("yut/hard/scalar"), None),
    ("yut/read/clean", None, None),
    ("yut/read/commas", None, None),
];

pub(super) fn rows(filter: &str, quick: bool) -> anyhow::Result<Vec<Row>> {
    let rows = ROWS.into_iter().filter(|(name, ..)| name.contains(filter));
    let names = rows.clone().flat_map(|(name, baseline, _)| [Some(name), baseline]).flatten();
    let times = measure(&names.collect::<Vec<_>>(), quick)?;
    let time = |name| times.get(name).copied().with_context(|| format!("{name} was not timed"));
    rows.map(|(name, baseline, target)| {
        let baseline = match baseline {
            Some(name) => Some((name.rsplit('/').next().unwrap_or(name), time(name)?)),
            None => None,
        };
        Ok(Row { name: name.to_owned(), time: time(name)?, baseline, target })
    })
    .collect()
}

/// Seconds a case, by the benchmarks' names.
fn measure(names: &[&str], quick: bool) -> anyhow::Result<HashMap<String, f64>> {
    if names.is_empty() {
        return Ok(HashMap::new());
    }
    eprintln!("Timing the solvers and the reader");
    let (warm_up, time, samples) = if quick { ("0.1", "0.4", "10") } else { ("0.5", "3", "20") };
    let mut bench = cargo();
    bench.args(["bench", "--quiet", "--locked", "--package", "benches", "--", &names.join("|")]);
    bench.args(["--output-format", "bencher", "--discard-baseline", "--sample-size", samples]);
    bench.args(["--warm-up-time", warm_up, "--measurement-time", time]);
    Ok(output(&mut bench)?.lines().filter_map(parse).collect())
}

/// Reads `test yut/hard/vector/10000 ... bench: 22,000,000 ns/iter (+/- 5)`.
fn parse(line: &str) -> Option<(String, f64)> {
    let words: Vec<_> = line.split_whitespace().collect();
    let ["test", id, "...", "bench:", nanoseconds, ..] = words[..] else { return None };
    let (name, cases) = id.rsplit_once('/')?;
    let seconds = nanoseconds.replace(',', "").parse::<f64>().ok()? * 1e-9;
    Some((name.to_owned(), seconds / cases.parse::<f64>().ok()?))
}
