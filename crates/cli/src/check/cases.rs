//! `--case`: the cases that the user chose.

use std::path::PathBuf;

use anyhow::Context;
use tutor::Puzzle;

pub(super) fn read<P: Puzzle>(paths: &[PathBuf]) -> anyhow::Result<Vec<P::Case>> {
    let mut cases = Vec::new();
    for path in paths {
        let numbers: Vec<u8> = std::fs::read_to_string(path)?
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()?;
        cases.push(P::case(&numbers).context("no case")?);
    }
    Ok(cases)
}
