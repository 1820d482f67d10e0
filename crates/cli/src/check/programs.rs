//! The programs that the arguments name.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use judge::Submission;
use tutor::Language;

use super::args::Args;
use crate::language::tr;

pub(super) struct Program {
    pub(super) name: String,
    pub(super) submission: Submission,
}

impl Program {
    /// The files that it is made of, as far as the arguments show.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        match &self.submission {
            Submission::File(file) => vec![file.clone()],
            Submission::Command(program, arguments) => {
                let words = [program].into_iter().chain(arguments);
                words.map(PathBuf::from).filter(|path| path.is_file()).collect()
            }
        }
    }
}

pub(super) fn list(args: &Args) -> anyhow::Result<Vec<Program>> {
    if let Some((program, arguments)) = args.command.split_first() {
        let name = args.command.join(&OsString::from(" ")).to_string_lossy().into_owned();
        return Ok(vec![Program {
            name,
            submission: Submission::Command(program.clone(), arguments.to_vec()),
        }]);
    }
    let mut files = Vec::new();
    for path in &args.files {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let (sources, name) =
            (files_in(path, |file| Language::of(file).is_some())?, path.display());
        ensure!(
            !sources.is_empty(),
            tr!("the folder {name} holds no source", "{name} 폴더에 소스 파일이 없습니다")
        );
        files.extend(sources);
    }
    let program = |file: PathBuf| Program {
        name: file.display().to_string(),
        submission: Submission::File(file),
    };
    Ok(files.into_iter().map(program).collect())
}

/// The wanted files directly in `folder`, with `a-2` before `a-10`.
pub(super) fn files_in(
    folder: &Path,
    is_wanted: impl Fn(&Path) -> bool,
) -> anyhow::Result<Vec<PathBuf>> {
    let name = folder.display();
    let paths =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> =
        paths.with_context(|| tr!("cannot read {name}", "{name} 폴더를 읽을 수 없습니다"))?;
    let is_hidden = |file: &Path| {
        file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    files.retain(|file| file.is_file() && !is_hidden(file) && is_wanted(file));
    files.sort_by_cached_key(|file| {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        (stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), stem.len(), file.clone())
    });
    Ok(files)
}
