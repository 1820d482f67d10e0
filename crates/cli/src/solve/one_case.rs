//! Reads the single case that `--html` and `--play` work on.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use tutor::Puzzle;

use crate::input::Input;
use crate::keyboard::{is_keyboard, read_typed};
use crate::language::tr;

/// The one case in `files`, which `flag` needs.
pub(super) fn read<P: Puzzle>(files: &[PathBuf], flag: &str) -> anyhow::Result<P::Case> {
    let mut cases = Vec::new();
    for file in files {
        cases.extend(if is_keyboard(file) { read_typed::<P>()? } else { first_few::<P>(file)? });
        ensure!(
            cases.len() == 1,
            tr!(
                "{flag} takes one case, but the input holds several",
                "{flag}에는 케이스가 하나만 필요한데, 입력에 여러 개가 있습니다"
            )
        );
    }
    Ok(cases[0])
}

/// Reads to the end, or until a second case shows.
fn first_few<P: Puzzle>(file: &Path) -> anyhow::Result<Vec<P::Case>> {
    let (mut reader, mut cases) = (Input::<P>::open(file)?, Vec::new());
    while cases.len() < 2 {
        let batch = reader.next_batch(1);
        cases.extend(batch.cases);
        if batch.end.transpose()?.is_some() {
            break;
        }
    }
    Ok(cases)
}
