//! The rows that time the whole process.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::ensure;
use benches::{set, text};
use tempfile::TempDir;
use tutor::{Kind, Name, Puzzle};

use super::table::{Row, Target};
use super::timing::{medians, run};
use crate::workspace::{build, output};

const BATCH_CASES: u32 = 1_000_000;

pub(super) struct Bench {
    pub(super) puzzles: PathBuf,
    empty_clap: PathBuf,
    scratch: TempDir,
    pub(super) quick: bool,
}

impl Bench {
    pub(super) fn build(quick: bool) -> anyhow::Result<Self> {
        let (puzzles, empty_clap) = (build("puzzles", "puzzles")?, build("benches", "empty-clap")?);
        Ok(Self { puzzles, empty_clap, scratch: TempDir::new()?, quick })
    }

    /// A million cases from a file to a file, against the vector solver alone on one thread.
    pub(super) fn batch<P: Puzzle>(&self, name: String) -> anyhow::Result<Row> {
        let (cases, input) = self.checked_input::<P>(BATCH_CASES)?;
        let answers = self.scratch.path().join("answers");
        let binary = || run(self.solver::<P>(&input)?.stdout(File::create(&answers)?));
        let alone = || {
            let began = Instant::now();
            black_box(P::answers(&cases).last());
            Ok(began.elapsed().as_secs_f64())
        };
        let [time, baseline] =
            medians(if self.quick { 3 } else { 21 }, BATCH_CASES, [&binary, &alone])?;
        let target = Target::Within(if P::NAME == Name::Shark { 1.3 } else { 1.0 });
        Ok(Row::new(name, time, ("vector alone", baseline), target))
    }

    /// One case, against a program that only parses its arguments.
    pub(super) fn start<P: Puzzle>(&self, name: String) -> anyhow::Result<Row> {
        let (_, input) = self.checked_input::<P>(1)?;
        let binary = || run(&mut self.solver::<P>(&input)?);
        let empty =
            || run(Command::new(&self.empty_clap).stdin(File::open(&input)?).stdout(Stdio::null()));
        let [time, baseline] = medians(if self.quick { 500 } else { 5000 }, 1, [&binary, &empty])?;
        Ok(Row::new(name, time, ("empty clap program", baseline), Target::Within(1.4)))
    }

    /// `puzzles check` on a fast solution, which is `puzzles` itself, against only starting it.
    #[cfg(unix)]
    pub(super) fn check<P: Puzzle>(&self, name: String) -> anyhow::Result<Row> {
        const CASES: u32 = 1000;
        const LOOP: &str = r#"i=0; while [ $i -lt $3 ]; do "$0" "$1" < "$2"; i=$((i + 1)); done"#;
        let (_, input) = self.checked_input::<P>(1)?;
        let (puzzle, count) = (P::NAME.to_string(), CASES.to_string());
        // The stored cases run as well, and count against the judge.
        let judge = || {
            let mut check = Command::new(&self.puzzles);
            check.args(["check", &puzzle, "--cases", &count, "--"]).arg(&self.puzzles);
            run(check.arg(&puzzle).stdout(Stdio::null()))
        };
        let shell = || {
            let mut shell = Command::new("sh");
            shell.args(["-c", LOOP]).arg(&self.puzzles).arg(&puzzle).arg(&input);
            run(shell.arg(&count).stdout(Stdio::null()))
        };
        let [time, baseline] = medians(if self.quick { 1 } else { 7 }, CASES, [&judge, &shell])?;
        Ok(Row::new(name, time, ("shell loop", baseline), Target::Faster(1.2)))
    }

    /// Writes a file of uniform cases, and makes sure that the binary answers it rightly.
    fn checked_input<P: Puzzle>(&self, count: u32) -> anyhow::Result<(Vec<P::Case>, PathBuf)> {
        let cases = set::<P>(Kind::Uniform, count);
        let input = self.scratch.path().join("input");
        fs::write(&input, text::<P>(&cases))?;
        let answers = output(Command::new(&self.puzzles).arg(P::NAME.to_string()).arg(&input))?;
        let expected = P::answers(&cases).map(|answer| answer.to_string());
        ensure!(expected.eq(answers.lines()), "the binary's answers differ from the solver's");
        Ok((cases, input))
    }

    fn solver<P: Puzzle>(&self, input: &Path) -> anyhow::Result<Command> {
        let mut command = Command::new(&self.puzzles);
        command.arg(P::NAME.to_string()).stdin(File::open(input)?).stdout(Stdio::null());
        Ok(command)
    }
}
