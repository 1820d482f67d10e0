//! The `puzzles` command.

fn main() -> std::process::ExitCode {
    puzzles::main()
}
