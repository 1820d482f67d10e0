//! `cargo xtask bench`: every measurement beside its baseline from the same run.

mod criterion;
mod process;
mod table;
mod timing;

use anyhow::ensure;
use tutor::{Puzzle, Shark, Yut};

use self::process::Bench;
use self::table::Row;

pub(crate) fn run(filter: &str, quick: bool) -> anyhow::Result<()> {
    let mut rows = criterion::rows(filter, quick)?;

    let bench = Bench::build(quick)?;
    rows.extend(process_rows::<Shark>(&bench, filter)?);
    rows.extend(process_rows::<Yut>(&bench, filter)?);
    ensure!(!rows.is_empty(), "no row's name holds `{filter}`");
    print!("{}", table::markdown(&rows));
    Ok(())
}

fn process_rows<P: Puzzle>(bench: &Bench, filter: &str) -> anyhow::Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (work, measure) in [
        ("batch", Bench::batch::<P> as fn(_, _) -> _),
        ("start", Bench::start::<P>),
        // The baseline is a POSIX shell loop.
        #[cfg(unix)]
        ("check", Bench::check::<P>),
    ] {
        let name = format!("{}/{work}", P::NAME);
        if name.contains(filter) {
            eprintln!("Timing {name}");
            rows.push(measure(bench, name)?);
        }
    }
    Ok(rows)
}
