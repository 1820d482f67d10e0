//! The workspace's folders and commands, and progress on stderr.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// Cargo's target folder, wherever it is configured to be: this program runs from it.
pub(crate) fn target() -> anyhow::Result<PathBuf> {
    let this = env::current_exe()?;
    Ok(this.ancestors().nth(2).context("xtask is not in a target folder")?.to_owned())
}

pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
    cargo
}

/// Builds a release binary and gives its path.
pub(crate) fn build(package: &str, binary: &str) -> anyhow::Result<PathBuf> {
    output(cargo().args([
        "build",
        "--release",
        "--locked",
        "--package",
        package,
        "--bin",
        binary,
    ]))?;
    Ok(target()?.join("release").join(format!("{binary}{EXE_SUFFIX}")))
}

/// The stdout of a command that must succeed.
pub(crate) fn output(command: &mut Command) -> anyhow::Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed: {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// Announces a step, with a bar under it on a terminal.
pub(crate) fn progress(step: &str, length: usize) -> ProgressBar {
    eprintln!("{step}");
    ProgressBar::new(length as u64).with_finish(ProgressFinish::AndClear)
}
