//! The command line.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand, ValueEnum, value_parser};

const EXAMPLES: &str = "\
Examples:
  puzzles shark input.txt             the answer
  puzzles yut --explain input.txt     the best play, turn by turn
  puzzles check shark sol.cpp         judge your program, and find where it is wrong";

const SHARK_INPUT: &str = "\
Input: four rows of four `fish direction` pairs. The fish are 1 to 16, each once.
The directions are 1 (up) to 8, counter-clockwise. This gives 33:

  7 6 2 3 15 6 9 8
  3 1 1 8 14 7 10 1
  6 1 13 6 4 3 11 4
  16 1 8 7 5 2 12 2

Several cases back to back give one answer a line.";

const YUT_INPUT: &str = "\
Input: ten rolls, each 1 to 5. This gives 190:

  1 2 3 4 1 2 3 4 1 2

Several cases, one a line, give one answer a line.";

const CHECK_NOTES: &str = "\
Examples:
  puzzles check shark sol.cpp
  puzzles check yut -- pypy3 sol.py

Exit status: 0 if accepted, 1 for any other verdict, 2 if the check cannot run.
This is no sandbox: the program runs with your rights.";

/// Solve, explain and judge Teen Shark (Baekjoon 19236) and Dice Yut (17825)
#[derive(Parser)]
#[command(name = "puzzles", version, after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Solve Teen Shark (Baekjoon 19236)
    #[command(after_help = SHARK_INPUT)]
    Shark(SolveArgs),
    /// Solve Dice Yut (Baekjoon 17825)
    #[command(after_help = YUT_INPUT)]
    Yut(SolveArgs),
    /// Judge your program, find a simple counterexample and name the mistake
    #[command(after_help = CHECK_NOTES)]
    Check(CheckArgs),
    /// Print test cases
    Gen(GenArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum PuzzleName {
    Shark,
    Yut,
}

#[derive(clap::Args, Default)]
pub(crate) struct SolveArgs {
    /// Files to read; with none, or for `-`, stdin
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// Show the best play; `--explain=moves` adds each fish's move for the shark
    #[arg(long, value_name = "DETAIL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "turns")]
    pub(crate) explain: Option<Detail>,
    /// Explain in ASCII only, for consoles that draw arrows two cells wide
    #[arg(long, requires = "explain")]
    pub(crate) ascii: bool,
    /// Print the best play as one JSON object a line
    #[arg(long, conflicts_with = "explain")]
    pub(crate) json: bool,
    /// Also write a page that steps through the best play of one case
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Detail {
    Turns,
    Moves,
}

#[derive(clap::Args)]
pub(crate) struct CheckArgs {
    /// The puzzle that your program solves
    pub(crate) puzzle: PuzzleName,
    /// A source (C, C++, Python, Java, JavaScript, Rust) or an executable
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub(crate) file: Option<PathBuf>,
    /// Or any command, run in this folder with no shell
    #[arg(last = true)]
    pub(crate) command: Vec<OsString>,
    /// Run exactly N random cases [default: 1000, or as many as fit in 20 s]
    #[arg(long, value_name = "N")]
    pub(crate) cases: Option<u64>,
    /// Seed of the random cases [default: a new one]
    #[arg(long, value_name = "S")]
    pub(crate) seed: Option<u64>,
    /// Cases to run at once [default: one a core, 8 at most]
    #[arg(long, value_name = "N", value_parser = parse_jobs)]
    pub(crate) jobs: Option<NonZeroUsize>,
    /// Wall time for one case
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    pub(crate) time_limit: Duration,
    /// Resident memory for one case (not enforced on Windows)
    #[arg(long, value_name = "MB", default_value = "512")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub(crate) memory_limit: u32,
    /// Also supply each case as a file of this name, in a scratch folder
    #[arg(long, value_name = "NAME")]
    pub(crate) input_file: Option<PathBuf>,
    /// Write the counterexample to DIR as a .in and a .out file
    #[arg(long, value_name = "DIR")]
    pub(crate) save: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(clap::Args)]
pub(crate) struct GenArgs {
    /// The puzzle to make cases for
    pub(crate) puzzle: PuzzleName,
    /// How many cases
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) count: u64,
    /// The same seed gives the same cases on every system [default: a new one]
    #[arg(long, value_name = "S")]
    pub(crate) seed: Option<u64>,
    /// Hard cases are long shark games, or yut rolls on which pieces block each other
    #[arg(long, default_value = "uniform")]
    pub(crate) kind: Kind,
    /// Print the stored cases that `check` runs first
    #[arg(long, conflicts_with_all = ["count", "seed", "kind"])]
    pub(crate) suite: bool,
    /// Write each case to DIR as a .in and a .out file, and print nothing
    #[arg(long, value_name = "DIR")]
    pub(crate) save: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Kind {
    Uniform,
    Hard,
}

pub(crate) fn parse() -> Command {
    plain_solve().unwrap_or_else(|| Args::parse().command)
}

/// `puzzles shark|yut [FILE]...` has no option to parse, and starts a tenth sooner without clap.
fn plain_solve() -> Option<Command> {
    let mut words = std::env::args_os().skip(1);
    let solve = match words.next()?.to_str()? {
        "shark" => Command::Shark,
        "yut" => Command::Yut,
        _ => return None,
    };
    let files = words.map(|word| (!word.as_encoded_bytes().starts_with(b"-")).then(|| word.into()));
    Some(solve(SolveArgs { files: files.collect::<Option<_>>()?, ..SolveArgs::default() }))
}

/// A seed for when none is given, short enough to retype.
pub(crate) fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

fn parse_jobs(text: &str) -> Result<NonZeroUsize, &'static str> {
    let jobs = text.parse::<NonZeroUsize>().ok().filter(|jobs| jobs.get() <= 128);
    jobs.ok_or("expected a number from 1 to 128")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, such as 2.5")
}
