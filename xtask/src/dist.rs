//! `cargo xtask dist`: an archive for this system.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::process::Command;

use crate::workspace::{build, output, root, target};

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "puzzles.bash"),
    ("zsh", "_puzzles"),
    ("fish", "puzzles.fish"),
    ("powershell", "_puzzles.ps1"),
];

/// Prints the archive's path.
pub(crate) fn run() -> anyhow::Result<()> {
    let binary = build("puzzles", "puzzles")?;
    let name = format!("puzzles-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staging = tempfile::tempdir()?;
    let folder = staging.path().join(&name);
    for part in ["man", "completions", "samples"] {
        fs::create_dir_all(folder.join(part))?;
    }

    fs::copy(&binary, folder.join(binary.file_name().unwrap_or_default()))?;
    for file in ["README.md", "LICENSE"] {
        fs::copy(root().join(file), folder.join(file))?;
    }
    for sample in fs::read_dir(root().join("samples"))? {
        let sample = sample?;
        fs::copy(sample.path(), folder.join("samples").join(sample.file_name()))?;
    }
    clap_mangen::generate_to(puzzles::command(), folder.join("man"))?;
    for (shell, file) in COMPLETIONS {
        let script = output(Command::new(&binary).args(["completions", shell]))?;
        fs::write(folder.join("completions").join(file), script)?;
    }

    let dist = target()?.join("dist");
    fs::create_dir_all(&dist)?;
    let archive = dist.join(name.clone() + if cfg!(windows) { ".zip" } else { ".tar.gz" });
    // Linux, macOS and Windows 10 all ship a `tar` that picks the format from the name.
    output(Command::new("tar").arg("-acf").arg(&archive).arg(name).current_dir(staging.path()))?;
    println!("{}", archive.display());
    Ok(())
}
