//! Writes cases as `NAME.in` and `NAME.out` pairs, as online-judge-tools lays tests out.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use tutor::{Format, Puzzle};

use crate::language::tr;
use crate::whole_file;

/// A folder of numbered pairs, in which nothing is ever overwritten.
pub(crate) struct TestFolder<'a> {
    path: &'a Path,
    last_number: u64,
    /// Where [`Self::save_once`] put each input.
    saved: HashMap<String, PathBuf>,
}

impl<'a> TestFolder<'a> {
    pub(crate) fn create(path: &'a Path) -> anyhow::Result<Self> {
        let name = path.display();
        fs::create_dir_all(path).with_context(|| {
            tr!("cannot make the folder {name}", "{name} 폴더를 만들 수 없습니다")
        })?;
        Ok(Self { path, last_number: 0, saved: HashMap::new() })
    }

    /// As [`Self::save`], unless it has saved these cases before and the file still holds them.
    pub(crate) fn save_once<P: Puzzle>(
        &mut self,
        cases: &[P::Case],
        format: Format,
    ) -> anyhow::Result<PathBuf> {
        let input = format.input(cases);
        let is_intact = |path: &&PathBuf| fs::read_to_string(path).is_ok_and(|text| text == input);
        if let Some(path) = self.saved.get(&input).filter(is_intact) {
            return Ok(path.clone());
        }
        let path = self.save::<P>(cases, format)?;
        self.saved.insert(input, path.clone());
        Ok(path)
    }

    /// Saves under the next number that is free for both files, and returns the input's path.
    pub(crate) fn save<P: Puzzle>(
        &mut self,
        cases: &[P::Case],
        format: Format,
    ) -> anyhow::Result<PathBuf> {
        let [input, output] = loop {
            self.last_number += 1;
            let stem = self.path.join(format!("{}-{}", P::NAME, self.last_number));
            let pair = ["in", "out"].map(|extension| stem.with_extension(extension));
            if pair.iter().all(|path| path.symlink_metadata().is_err()) {
                break pair;
            }
        };
        write_new(&input, &format.input(cases))?;
        write_new(&output, &format.output::<P>(cases))
            .inspect_err(|_| _ = fs::remove_file(&input))?;
        Ok(input)
    }
}

fn write_new(path: &Path, text: &str) -> anyhow::Result<()> {
    let name = path.display();
    whole_file::create(path, text)
        .with_context(|| tr!("cannot write {name}", "{name} 파일에 쓸 수 없습니다"))
}
