//! The workspace's automation, run as `cargo xtask`.

mod bench;
mod diagnose;
mod dist;
mod site;
mod suite;
mod verify;
mod workspace;

use clap::Parser;

/// The workspace's automation
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the benchmarks and print a table of times and ratios
    Bench {
        /// Run only the rows whose name holds this text, such as `yut` or `batch`
        filter: Option<String>,
        /// Take fewer samples
        #[arg(long)]
        quick: bool,
    },
    /// Check the fast solvers against independent methods
    Verify,
    /// Add to the stored cases until they catch every modelled slip
    Suite {
        /// Write nothing, and fail unless each slip is caught or listed as having no witness
        #[arg(long)]
        check: bool,
    },
    /// Measure how often `puzzles check` finds the cause of wrong answers
    Diagnose {
        /// Try only a seeded part of the programs
        #[arg(long)]
        quick: bool,
        /// Try only the rows whose name holds this text, such as `yut` or `pairs`
        filter: Option<String>,
    },
    /// Write the web page to `target/site`
    Site(site::Args),
    /// Pack a binary that needs no other file, with the manual, samples and examples
    Dist {
        /// The system to build for, such as `x86_64-pc-windows-gnu` [default: this one]
        #[arg(long, value_name = "TRIPLE")]
        target: Option<String>,
    },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench { filter, quick } => bench::run(&filter.unwrap_or_default(), quick),
        Task::Verify => verify::run(),
        Task::Suite { check } => suite::run(check),
        Task::Diagnose { quick, filter } => diagnose::run(&filter.unwrap_or_default(), quick),
        Task::Site(args) => site::run(&args),
        Task::Dist { target } => dist::run(target),
    }
}
