//! The inside of the `puzzles` command.
//!
//! This is a library only so that the man pages can be made from it; none of it is
//! stable API. To solve from Rust, use the crates `teen-shark` and `dice-yut`.

mod args;
mod check;
#[cfg(windows)]
mod double_click;
mod generate;
mod input;
mod invocation;
mod keyboard;
mod korean_help;
mod language;
mod page_file;
mod rules;
mod save;
mod solve;
mod terminal;
mod values;
mod whole_file;

use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use tutor::{Name, Shark, Yut};
use views::Lang;
use views::style::{BAD, paint};

use crate::args::{Args, Command};
use crate::language::lang;
use crate::terminal::ClosedPipe;

/// Bad input or arguments, or work that could not be done.
const TROUBLE: u8 = 2;

/// Runs the command line.
pub fn main() -> ExitCode {
    let command = match Args::try_parse_from(invocation::arguments()) {
        Ok(args) => args.command,
        #[cfg(windows)]
        Err(_) if double_click::happened() => return double_click::explain(),
        Err(error) => return explain_usage(error),
    };
    match run(command) {
        Ok(code) => code,
        Err(error) if error.is::<ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report(&error);
            ExitCode::from(TROUBLE)
        }
    }
}

/// Prints the help, the version, or what is wrong with the arguments.
fn explain_usage(error: clap::Error) -> ExitCode {
    use clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand as NoArguments;
    if lang() == Lang::En {
        error.exit();
    }
    if error.use_stderr() && error.kind() != NoArguments {
        terminal::note(format_args!("{} {}", paint(BAD, "오류:"), korean_help::describe(&error)));
        return ExitCode::from(TROUBLE);
    }
    korean_help::translated(Args::command()).try_get_matches().err().unwrap_or(error).exit()
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Shark(args) => solve::run::<Shark>(&args)?,
        Command::Yut(args) => solve::run::<Yut>(&args)?,
        Command::Check(args) => {
            return match args.puzzle {
                Name::Shark => check::run::<Shark>(&args),
                Name::Yut => check::run::<Yut>(&args),
            };
        }
        Command::Gen(args) => match args.puzzle {
            Name::Shark => generate::run::<Shark>(&args)?,
            Name::Yut => generate::run::<Yut>(&args)?,
        },
        Command::Rules(args) => rules::run(&args)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "puzzles", &mut script);
            terminal::write(&mut io::stdout(), &script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The command line's definition, for the man page.
pub fn command() -> clap::Command {
    Args::command()
}
