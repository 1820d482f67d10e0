//! `--case`: the cases that the user chose.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use tutor::Puzzle;

use super::folders::files_in;
use crate::input::Input;
use crate::keyboard::{is_keyboard, read_typed};
use crate::language::tr;

pub(super) fn read<P: Puzzle>(paths: &[PathBuf]) -> anyhow::Result<Vec<P::Case>> {
    let mut cases = Vec::new();
    for file in files::<P>(paths)? {
        cases.extend(if is_keyboard(&file) {
            read_typed::<P>()?
        } else {
            // What was saved or shown for a program that reads a count begins with that count.
            Input::<P>::open(&file)?.with_count_allowed().read_all()?
        });
    }
    Ok(cases)
}

/// The files that `paths` stand for.
pub(super) fn files<P: Puzzle>(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(if path.is_dir() { saved_in::<P>(path)? } else { vec![path.clone()] });
    }
    Ok(files)
}

/// One folder may hold what was saved for both puzzles.
fn saved_in<P: Puzzle>(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let (other, name) = (format!("{}-", P::NAME.other()), folder.display());
    let files = files_in(folder, |file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        file.extension().is_some_and(|extension| extension == "in") && !name.starts_with(&other)
    })?;
    ensure!(
        !files.is_empty(),
        tr!(
            "the folder {name} holds no .in file for this puzzle",
            "{name} 폴더에 이 문제의 .in 파일이 없습니다"
        )
    );
    Ok(files)
}
