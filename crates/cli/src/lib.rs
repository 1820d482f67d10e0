//! The inside of the `puzzles` command.
//!
//! This is a library only so that the workspace's benchmarks and tools can reach in; none of it is
//! stable API. To solve from Rust, use the crates `teen-shark` and `dice-yut`.

mod args;
mod check;
mod generate;
mod language;
mod page;
mod puzzle;
mod reader;
mod save;
mod shark;
mod solve;
mod status_line;
mod terminal;
mod yut;

use std::io::{self, Read};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::args::{Args, Command, PuzzleName};
use crate::reader::Reader;
use crate::shark::Shark;
use crate::terminal::ClosedPipe;
use crate::yut::Yut;

/// Runs the command line.
#[doc(hidden)]
pub fn main() -> ExitCode {
    match run(args::parse()) {
        Ok(code) => code,
        Err(error) if error.is::<ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report(&error);
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Shark(args) => solve::run::<Shark>(&args)?,
        Command::Yut(args) => solve::run::<Yut>(&args)?,
        Command::Check(args) => {
            return match args.puzzle {
                PuzzleName::Shark => check::run::<Shark>(&args),
                PuzzleName::Yut => check::run::<Yut>(&args),
            };
        }
        Command::Gen(args) => match args.puzzle {
            PuzzleName::Shark => generate::run::<Shark>(&args)?,
            PuzzleName::Yut => generate::run::<Yut>(&args)?,
        },
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "puzzles", &mut script);
            terminal::write(&mut io::stdout(), &script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The command line's definition, for the man page.
#[doc(hidden)]
pub fn command() -> clap::Command {
    Args::command()
}

/// Reads Teen Shark cases as the command does, for the benchmarks.
#[doc(hidden)]
pub fn read_shark(input: impl Read + Send + 'static) -> anyhow::Result<Vec<teen_shark::Case>> {
    Reader::<Shark>::new("input", input).read_all()
}

/// Reads Dice Yut cases as the command does, for the benchmarks.
#[doc(hidden)]
pub fn read_yut(input: impl Read + Send + 'static) -> anyhow::Result<Vec<dice_yut::Case>> {
    Reader::<Yut>::new("input", input).read_all()
}
