//! The baseline for start-up time: a program that only parses its arguments.

use clap::Parser;

#[derive(Parser)]
struct Args {}

fn main() {
    Args::parse();
}
