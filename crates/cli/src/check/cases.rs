//! `--case`: the cases that the user chose.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tutor::Puzzle;

use super::programs::files_in;
use crate::input::{self, Input};
use crate::keyboard::{is_keyboard, read_typed};
use crate::language::tr;

pub(super) fn read<P: Puzzle>(paths: &[PathBuf]) -> anyhow::Result<Vec<P::Case>> {
    let mut cases = Vec::new();
    for path in paths {
        let files = if path.is_dir() { saved_in::<P>(path)? } else { vec![path.clone()] };
        for file in files {
            cases.extend(if is_keyboard(&file) {
                read_typed::<P>()?
            } else {
                read_file::<P>(&file)?
            });
        }
    }
    Ok(cases)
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

/// What was saved or shown for a program that reads a count begins with that count.
fn read_file<P: Puzzle>(file: &Path) -> anyhow::Result<Vec<P::Case>> {
    let ((name, mut stream), mut bytes) = (input::open(file)?, Vec::new());
    stream
        .read_to_end(&mut bytes)
        .with_context(|| tr!("cannot read {name}", "{name}을(를) 읽을 수 없습니다"))?;
    let read = |bytes: &[u8]| {
        Input::<P>::new(name.clone(), Box::new(Cursor::new(bytes.to_vec()))).read_all()
    };
    let counted = || {
        let text = reader::decode(&bytes);
        let (count, rest) = text.split_once('\n')?;
        let count: usize = count.trim().parse().ok()?;
        read(rest.as_bytes()).ok().filter(|cases| cases.len() == count)
    };
    counted().map_or_else(|| read(&bytes), Ok)
}
