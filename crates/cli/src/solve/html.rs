//! `--html`: one case in, one page out, and no file lost.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;

use super::keyboard::{is_keyboard, read_typed};
use crate::puzzle::Puzzle;
use crate::reader::Reader;

/// Writes the page for the one case in `files`, and returns that case.
pub(super) fn write<P: Puzzle>(page: &Path, files: &[PathBuf]) -> anyhow::Result<P::Case> {
    check_replaceable(page, files)?;
    let mut cases = Vec::new();
    for file in files {
        cases.extend(if is_keyboard(file) { read_typed::<P>()? } else { first_few::<P>(file)? });
        ensure!(cases.len() == 1, "--html draws one case, but the input holds several");
    }
    let html = P::page(&cases[0]).render();
    fs::write(page, html).with_context(|| format!("cannot write {}", page.display()))?;
    Ok(cases[0])
}

/// Reads to the end, or until a second case shows.
fn first_few<P: Puzzle>(file: &Path) -> anyhow::Result<Vec<P::Case>> {
    let (mut reader, mut cases) = (Reader::<P>::open(file)?, Vec::new());
    while cases.len() < 2 {
        let batch = reader.next_batch(1);
        cases.extend(batch.cases);
        if batch.end.transpose()?.is_some() {
            break;
        }
    }
    Ok(cases)
}

fn check_replaceable(page: &Path, files: &[PathBuf]) -> anyhow::Result<()> {
    if !page.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0) {
        return Ok(());
    }
    let name = page.display();
    let target = Handle::from_path(page).with_context(|| format!("cannot open {name}"))?;
    let is_target = |file: &PathBuf| match file.to_str() {
        Some("-") => Handle::stdin().is_ok_and(|input| input == target),
        _ => file.is_file() && Handle::from_path(file).is_ok_and(|input| input == target),
    };
    ensure!(!files.iter().any(is_target), "{name} is the input: give --html another name");
    // In `--html input.txt`, the page's name was most likely forgotten.
    let extension = page.extension().unwrap_or_default();
    ensure!(
        extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm"),
        "{name} exists and is no .html file: --html takes the name of the page to write"
    );
    Ok(())
}
