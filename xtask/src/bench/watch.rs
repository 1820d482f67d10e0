//! The rows that time `puzzles check --watch`, from a save to the result on the last failure.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command};
use std::time::Instant;

use anyhow::{Context, bail};
use tempfile::TempDir;

use super::process::Bench;
use super::table::{Row, Target};
use super::timing::{median, run};
use crate::workspace::root;

/// The wrong Python example, which has 2 s.
pub(super) fn python(bench: &Bench, name: String) -> anyhow::Result<Row> {
    let time = median(save_times(bench, "yut", "yut_wrong.py")?);
    Ok(Row::new(name, time, ("allowed", 2.0), Target::Within(1.0)))
}

/// The wrong C++ example, which has the time to compile it and 0.5 s.
pub(super) fn cpp(bench: &Bench, name: String) -> anyhow::Result<Row> {
    let (example, folder) = ("shark_wrong.cpp", TempDir::new()?);
    let mut compile = Command::new("g++");
    compile.args(["-O2", "-std=gnu++17", "-w"]).arg(root().join("examples").join(example));
    compile.current_dir(&folder);
    let compiling = median((0..saves(bench)).map(|_| run(&mut compile)).collect::<Result<_, _>>()?);
    let time = median(save_times(bench, "shark", example)?);
    Ok(Row::new(name, time, ("compiling + 0.5 s", compiling + 0.5), Target::Within(1.0)))
}

fn saves(bench: &Bench) -> usize {
    if bench.quick { 1 } else { 5 }
}

/// Watches a copy of an example, and saves it again after each round.
fn save_times(bench: &Bench, puzzle: &str, example: &str) -> anyhow::Result<Vec<f64>> {
    let folder = TempDir::new()?;
    let mut source = fs::read_to_string(root().join("examples").join(example))?;
    fs::write(folder.path().join(example), &source)?;

    let mut command = Command::new(&bench.puzzles);
    command.args(["check", puzzle, example, "--watch", "--json"]).current_dir(&folder);
    // The watcher is killed in the end, so its temporary files go where this removes them.
    command.env("TMPDIR", folder.path()).env("TMP", folder.path());
    let (output, input) = io::pipe()?;
    let _watcher = Watcher(command.stdout(input.try_clone()?).stderr(input).spawn()?);
    // The command holds the pipe open, which would hide the watcher's end.
    drop(command);
    let mut output = BufReader::new(output);

    verdict_of_round(&mut output)?;
    let save = |_| {
        source.push('\n');
        let saved = Instant::now();
        fs::write(folder.path().join(example), &source)?;
        Ok((verdict_of_round(&mut output)? - saved).as_secs_f64())
    };
    (0..saves(bench)).map(save).collect()
}

/// Reads up to the line of JSON that ends a round, and says when its verdict came.
fn verdict_of_round(output: impl BufRead) -> anyhow::Result<Instant> {
    let mut verdict = None;
    for line in output.lines() {
        let line = line?;
        if line.starts_with("Wrong answer") {
            verdict.get_or_insert_with(Instant::now);
        } else if line.starts_with('{') {
            return verdict.with_context(|| format!("the example's verdict is not WA: {line}"));
        }
    }
    bail!("the watcher ended in the middle of a round")
}

/// Ends the process on every way out, since it never ends by itself.
struct Watcher(Child);

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
