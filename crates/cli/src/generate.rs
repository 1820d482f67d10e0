//! `puzzles gen`.

use std::io;

use crate::args::{self, GenArgs};
use crate::puzzle::Puzzle;
use crate::save::TestFolder;
use crate::terminal::{self, counted, escape};

const CASES_A_WRITE: usize = 256;

pub(crate) fn run<P: Puzzle>(args: &GenArgs) -> anyhow::Result<()> {
    if args.suite {
        return emit::<P>(P::suite().into_iter(), args);
    }
    let seed = args.seed.unwrap_or_else(|| {
        let seed = args::new_seed();
        terminal::note(format_args!("seed {seed}"));
        seed
    });
    emit::<P>((0..args.count).map(|index| P::seeded(args.kind, seed, index)), args)
}

fn emit<P: Puzzle>(mut cases: impl Iterator<Item = P::Case>, args: &GenArgs) -> anyhow::Result<()> {
    if let Some(path) = &args.save {
        let mut folder = TestFolder::create(path)?;
        let saved =
            cases.try_fold(0_u64, |saved, case| folder.save::<P>(&case).map(|_| saved + 1))?;
        terminal::note(format_args!(
            "Saved {} in {}",
            counted(saved, "case"),
            escape(&path.to_string_lossy())
        ));
        return Ok(());
    }
    loop {
        let text: String =
            cases.by_ref().take(CASES_A_WRITE).map(|case| case.to_string()).collect();
        if text.is_empty() {
            return Ok(());
        }
        terminal::write(&mut io::stdout(), text.as_bytes())?;
    }
}
