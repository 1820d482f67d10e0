//! `cargo xtask bench`: every measurement beside its baseline from the same run.

mod criterion;
mod process;
mod table;
mod timing;
mod tracing;
mod watch;

use anyhow::ensure;
use tutor::{Shark, Yut};

use self::process::Bench;
use self::table::Row;

type Measure = fn(&Bench, String) -> anyhow::Result<Row>;

/// The baseline of `check` is a POSIX shell loop.
const PROCESS_ROWS: &[(&str, Measure)] = &[
    ("shark/batch", Bench::batch::<Shark>),
    ("shark/start", Bench::start::<Shark>),
    #[cfg(unix)]
    ("shark/check", Bench::check::<Shark>),
    ("shark/watch/c++", watch::cpp),
    ("shark/trace/c", tracing::cost),
    ("shark/trace/c++", tracing::cost),
    ("shark/trace/java", tracing::cost),
    ("shark/trace/python", tracing::cost),
    ("yut/batch", Bench::batch::<Yut>),
    ("yut/start", Bench::start::<Yut>),
    #[cfg(unix)]
    ("yut/check", Bench::check::<Yut>),
    ("yut/watch/python", watch::python),
];

pub(crate) fn run(filter: &str, quick: bool) -> anyhow::Result<()> {
    let mut rows = criterion::rows(filter, quick)?;
    let bench = Bench::build(quick)?;
    for (name, measure) in PROCESS_ROWS.iter().filter(|(name, _)| name.contains(filter)) {
        eprintln!("Timing {name}");
        rows.push(measure(&bench, (*name).to_owned())?);
    }
    ensure!(!rows.is_empty(), "no row's name holds `{filter}`");
    print!("{}", table::markdown(&rows));
    Ok(())
}
