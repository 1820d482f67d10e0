//! The files that a folder stands for.

use std::path::{Path, PathBuf};

use anyhow::Context;
use tutor::Language;

use crate::language::tr;

/// What IDEs and package managers call the folders that they fill.
const BUILD_FOLDERS: [&str; 10] = [
    "build",
    "out",
    "bin",
    "obj",
    "target",
    "debug",
    "release",
    "x64",
    "node_modules",
    "cmakefiles",
];
/// What `CMake`, Python's virtual environments and caches leave in a folder of any name.
const BUILD_MARKS: [&str; 3] = ["CMakeCache.txt", "pyvenv.cfg", "CACHEDIR.TAG"];
/// What an IDE puts beside the program in a new project.
const PROJECT_FILES: [&str; 5] =
    ["module-info.java", "package-info.java", "pch.cpp", "stdafx.cpp", "__init__.py"];

pub(super) fn sources_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    files_in(folder, |file| Language::of(file).is_some())
}

/// What lies in the subfolders of a folder, at any depth.
#[derive(Default)]
pub(super) struct Below {
    pub(super) sources: Vec<PathBuf>,
    /// The folders that were left out as build output.
    pub(super) builds: Vec<PathBuf>,
}

impl Below {
    /// Links to folders are not followed, as they may lead in a circle.
    pub(super) fn add(&mut self, folder: &Path) -> anyhow::Result<()> {
        for inner in entries(folder, |path| path.is_dir() && !path.is_symlink())? {
            if has_name(&inner, &BUILD_FOLDERS)
                || BUILD_MARKS.iter().any(|it| inner.join(it).exists())
            {
                self.builds.push(inner);
                continue;
            }
            let sources = sources_in(&inner)?.into_iter();
            self.sources.extend(sources.filter(|file| !has_name(file, &PROJECT_FILES)));
            self.add(&inner)?;
        }
        Ok(())
    }
}

fn has_name(path: &Path, names: &[&str]) -> bool {
    path.file_name().is_some_and(|own| names.iter().any(|name| own.eq_ignore_ascii_case(name)))
}

/// The wanted files directly in `folder`.
pub(super) fn files_in(
    folder: &Path,
    is_wanted: impl Fn(&Path) -> bool,
) -> anyhow::Result<Vec<PathBuf>> {
    entries(folder, |path| is_wanted(path) && path.is_file())
}

/// Those that are not hidden, with `a-2` before `a-10`.
fn entries(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> anyhow::Result<Vec<PathBuf>> {
    let name = folder.display();
    let paths =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> =
        paths.with_context(|| tr!("cannot read {name}", "{name} 폴더를 읽을 수 없습니다"))?;
    let is_hidden = |file: &Path| {
        file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    files.retain(|file| !is_hidden(file) && is_wanted(file));
    files.sort_by_cached_key(|file| {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        (stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), stem.len(), file.clone())
    });
    Ok(files)
}
