//! `puzzles check`.

mod args;
mod json;
mod progress;
mod text;

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread;

use anyhow::Context;
use judge::{Options, Submission, Verdict};

pub(crate) use self::args::Args;
use crate::puzzle::Puzzle;
use crate::save::TestFolder;
use crate::terminal::{self, ClosedPipe};

/// What shells report for a program ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

pub(crate) fn run<P: Puzzle>(args: &Args) -> anyhow::Result<ExitCode> {
    let options = options(args);
    // A folder that cannot be made should show before the wait, not after it.
    let folder = args.save.as_deref().map(TestFolder::create).transpose()?;
    ctrlc::set_handler(judge::interrupt).context("cannot catch Ctrl-C")?;

    let report = match judge::check::<P>(&submission(args)?, &options, progress::bar()) {
        Err(judge::Error::Interrupted) => {
            terminal::note(format_args!("Interrupted (seed {}).", options.seed));
            return Ok(ExitCode::from(INTERRUPTED));
        }
        result => result?,
    };
    let saved = folder.zip(report.counterexample.as_ref());
    let saved = saved.map(|(mut folder, example)| folder.save::<P>(&example.case)).transpose();

    let saved_as = saved.as_ref().ok().and_then(Option::as_deref);
    let mut result = text::describe(&report, &options, saved_as);
    if args.json {
        terminal::note(result.trim_end());
        result = json::describe(&report, options.seed) + "\n";
    }
    match terminal::write(&mut anstream::stdout(), result.as_bytes()) {
        Err(error) if !error.is::<ClosedPipe>() => Err(error),
        _ => saved.map(|_| ExitCode::from(u8::from(report.verdict != Verdict::Accepted))),
    }
}

fn submission(args: &Args) -> anyhow::Result<Submission> {
    match args.command.split_first() {
        Some((program, arguments)) => Ok(Submission::Command(program.clone(), arguments.to_vec())),
        None => {
            args.file.clone().map(Submission::File).context("name a file or a command to check")
        }
    }
}

fn options(args: &Args) -> Options {
    Options {
        seed: args.seed.unwrap_or_else(crate::values::new_seed),
        random_cases: args.cases,
        jobs: args
            .jobs
            .and_then(|jobs| NonZeroUsize::new(jobs as usize))
            .unwrap_or_else(default_jobs),
        time_limit: args.time_limit,
        memory_limit: args.memory_limit << 20,
        input_file: args.input_file.clone(),
    }
}

fn default_jobs() -> NonZeroUsize {
    // More at once gains little, and each may be a whole JVM.
    const MOST: NonZeroUsize = NonZeroUsize::new(8).unwrap();
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN).min(MOST)
}
