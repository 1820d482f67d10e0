//! Writes a file whole or not at all, so that a full disk leaves no half of one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;

/// Makes a file that does not exist yet.
pub(crate) fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| _ = fs::remove_file(path))
}

/// Swaps in a new file with the old one's mode, so that neither a failed write nor a hard link
/// loses anything.
pub(crate) fn replace(path: &Path, text: &str) -> io::Result<()> {
    let target = path.canonicalize()?;
    let (draft, mode) = (draft_for(&target), target.metadata()?.permissions());
    create(&draft, text)?;
    let swapped = fs::set_permissions(&draft, mode).and_then(|()| fs::rename(&draft, target));
    swapped.inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Fails as a later write would, if the file's folder is missing or takes no new file.
pub(crate) fn try_place(path: &Path) -> io::Result<()> {
    let trial = if path.is_file() { draft_for(&path.canonicalize()?) } else { path.to_owned() };
    create(&trial, "").and_then(|()| fs::remove_file(trial))
}

fn draft_for(file: &Path) -> PathBuf {
    file.with_extension(format!("{}.tmp", process::id()))
}
