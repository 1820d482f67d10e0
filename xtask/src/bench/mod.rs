//! `cargo xtask bench`: every measurement beside its baseline from the same run.

mod criterion;
mod process;
mod table;

use std::fmt::Display;

use anyhow::ensure;
use benches::{SHARK, Subject, YUT};

use self::process::Bench;
use self::table::{Row, Target};

pub(crate) fn run(filter: &str, quick: bool) -> anyhow::Result<()> {
    let times = criterion::Times::measure(filter, quick)?;
    let mut rows = times.rows(&SHARK, Target::Faster(4.0));
    rows.extend(times.rows(&YUT, Target::Faster(700.0)));

    let bench = Bench::build(quick)?;
    rows.extend(process_rows(&bench, &SHARK, filter)?);
    rows.extend(process_rows(&bench, &YUT, filter)?);
    ensure!(!rows.is_empty(), "no row's name holds `{filter}`");
    print!("{}", table::markdown(&rows));
    Ok(())
}

fn process_rows<Case: Display>(
    bench: &Bench,
    subject: &Subject<Case>,
    filter: &str,
) -> anyhow::Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (work, measure) in [
        ("batch", Bench::batch as fn(_, _, _) -> _),
        ("start", Bench::start),
        // The baseline is a POSIX shell loop.
        #[cfg(unix)]
        ("check", Bench::check),
    ] {
        let name = format!("{}/{work}", subject.name);
        if name.contains(filter) {
            eprintln!("Timing {name}");
            rows.push(measure(bench, subject, name)?);
        }
    }
    Ok(rows)
}
