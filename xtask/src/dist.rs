//! `cargo xtask dist`: an archive that needs no Rust, and its checksum.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;
use clap_complete::Shell;
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::workspace::{self, cargo, output, root};

const CONTENTS: [&str; 5] = ["README.md", "LICENSE", "docs", "examples", "samples"];
const SHELLS: [Shell; 4] = [Shell::Bash, Shell::Zsh, Shell::Fish, Shell::PowerShell];

/// A system to build for, by Rust's name for it.
struct Triple(String);

impl Triple {
    fn host() -> anyhow::Result<Self> {
        let about = output(cargo().arg("-vV"))?;
        let host = about.lines().find_map(|line| line.strip_prefix("host: "));
        Ok(Self(host.context("cargo names no host")?.to_owned()))
    }

    fn is_windows(&self) -> bool {
        self.0.contains("windows")
    }

    /// As a learner would know it: `x86_64-windows`.
    fn plain(&self) -> String {
        let (processor, rest) = self.0.split_once('-').unwrap_or_default();
        let known = [("windows", "windows"), ("linux", "linux"), ("darwin", "macos")];
        let system = known.iter().find(|(mark, _)| rest.contains(mark));
        format!("{processor}-{}", system.map_or(rest, |(_, name)| name))
    }
}

/// Prints the archive's path.
pub(crate) fn run(target: Option<String>) -> anyhow::Result<()> {
    let triple = target.map_or_else(Triple::host, |name| Ok(Triple(name)))?;
    let name = format!("puzzles-{}-{}", env!("CARGO_PKG_VERSION"), triple.plain());
    let staging = tempfile::tempdir()?;
    stage(&triple, &staging.path().join(&name))?;

    let dist = workspace::target()?.join("dist");
    fs::create_dir_all(&dist)?;
    let file = format!("{name}.{}", if triple.is_windows() { "zip" } else { "tar.gz" });
    let archive = dist.join(&file);
    if triple.is_windows() {
        // Explorer's Extract All makes the folder itself.
        zip(&staging.path().join(name), &archive)?;
    } else {
        output(Command::new("tar").arg("-czf").arg(&archive).arg(name).current_dir(&staging))?;
    }
    let mut checksum = String::new();
    Sha256::digest(fs::read(&archive)?)
        .iter()
        .try_for_each(|byte| write!(checksum, "{byte:02x}"))?;
    fs::write(dist.join(format!("{file}.sha256")), format!("{checksum}  {file}\n"))?;
    println!("{}", archive.display());
    Ok(())
}

/// Builds the binary with its C runtime inside, where the system allows that.
fn build(triple @ Triple(name): &Triple) -> anyhow::Result<PathBuf> {
    let target = workspace::target()?;
    let flags = format!("target.{name}.rustflags = ['-Ctarget-feature=+crt-static']");
    let mut cargo = cargo();
    cargo.args(["build", "--release", "--locked", "--package", "puzzles", "--target", name]);
    // Either variable would silently replace the flags.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    output(cargo.args(["--config", &flags, "--target-dir"]).arg(&target))?;
    let binary = if triple.is_windows() { "puzzles.exe" } else { "puzzles" };
    Ok(target.join(name).join("release").join(binary))
}

fn stage(triple: &Triple, folder: &Path) -> anyhow::Result<()> {
    let binary = build(triple)?;
    let completions = folder.join("completions");
    fs::create_dir_all(&completions)?;
    fs::copy(&binary, folder.join(binary.file_name().unwrap_or_default()))?;
    for part in CONTENTS {
        for file in files(&root().join(part))? {
            let copy = folder.join(file.strip_prefix(root())?);
            fs::create_dir_all(copy.parent().unwrap_or(folder))?;
            fs::copy(file, copy)?;
        }
    }
    for shell in SHELLS {
        clap_complete::generate_to(shell, &mut puzzles::command(), "puzzles", &completions)?;
    }
    if !triple.is_windows() {
        fs::create_dir(folder.join("man"))?;
        clap_mangen::generate_to(puzzles::command(), folder.join("man"))?;
    }
    Ok(())
}

fn zip(folder: &Path, archive: &Path) -> anyhow::Result<()> {
    let mut zip = ZipWriter::new(File::create(archive)?);
    for file in files(folder)? {
        zip.start_file_from_path(file.strip_prefix(folder)?, SimpleFileOptions::default())?;
        io::copy(&mut File::open(file)?, &mut zip)?;
    }
    zip.finish()?;
    Ok(())
}

/// The files at or under `path`, in order.
fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    for entry in path.read_dir()? {
        found.extend(files(&entry?.path())?);
    }
    found.sort();
    Ok(found)
}
