//! The scratch folder in which one job runs a program, case after case.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tutor::{Feed, Run};

use crate::error::Error;
use crate::launch::Launch;
use crate::process::{self, Limits};

/// The program runs this deep inside the desk, so that `../input.txt` is inside it too.
const WORKING_FOLDER: &str = "a/b/c/d";

/// Where a file that a program names lies in a desk, unless it would lie outside.
pub(crate) fn place_of(name: &str) -> Option<PathBuf> {
    let mut place = PathBuf::from(WORKING_FOLDER);
    for part in Path::new(name).components() {
        match part {
            Component::Normal(part) => place.push(part),
            Component::CurDir => {}
            Component::ParentDir if place.pop() => {}
            _ => return None,
        }
    }
    Some(place).filter(|place| !Path::new(WORKING_FOLDER).starts_with(place))
}

pub(crate) struct Desk {
    root: PathBuf,
}

impl Desk {
    pub(crate) fn new(root: PathBuf, launch: &Launch) -> Result<Self, Error> {
        let folder = root.join(WORKING_FOLDER);
        fs::create_dir_all(&folder).map_err(Error::in_scratch)?;
        // A script may look for its input beside itself.
        if let Some(origin) = &launch.origin {
            let copy = folder.join(origin.copy.file_name().unwrap_or_default());
            fs::copy(&origin.copy, copy).map_err(Error::in_scratch)?;
        }
        Ok(Self { root })
    }

    /// A place for the judge's own use, beside the working folder's outermost part.
    pub(crate) fn own_file(&self, purpose: &str) -> PathBuf {
        self.root.with_extension(purpose)
    }

    pub(crate) fn run(
        &self,
        launch: &Launch,
        feed: &Feed,
        limits: Limits,
        stop: impl Fn() -> bool,
    ) -> Result<Run, Error> {
        let folder = self.root.join(WORKING_FOLDER);
        let mut command = match (&launch.origin, &feed.file) {
            (None, Some(file)) => launch.moved(file).command(),
            _ => launch.command(),
        };
        if launch.origin.is_some() || feed.file.is_some() {
            command.current_dir(&folder);
        }
        // As on Baekjoon, stdin is a file: some programs ask for its size, or map it.
        command.stdin(rewritten(&self.own_file("stdin"), &feed.text).map_err(Error::in_scratch)?);

        let input_file = feed.file.as_deref().and_then(|name| self.path_of(name));
        if let Some(file) = &input_file {
            supply(file, &feed.text).map_err(Error::in_scratch)?;
        }
        let mut run = process::run(command, limits, stop)?;
        // The next run may have to do without it.
        _ = input_file.map(fs::remove_file);

        if let Some(origin) = &launch.origin {
            if !run.stderr.is_empty() {
                run.stderr = origin.retell(&run.stderr, &folder);
            }
            if let Some(name) = &origin.output_file
                && let Some(written) = self.take_file(name)
                && run.stdout.trim().is_empty()
            {
                (run.stdout, run.output_file) = (written, Some(name.clone()));
            }
        }
        Ok(run)
    }

    fn path_of(&self, name: &str) -> Option<PathBuf> {
        place_of(name).map(|place| self.root.join(place))
    }

    fn take_file(&self, name: &str) -> Option<String> {
        let path = self.path_of(name)?;
        let bytes = process::read_output(&path).ok()?;
        _ = fs::remove_file(path);
        Some(reader::decode(&bytes)).filter(|text| !text.trim().is_empty())
    }
}

/// Writes over the old text, as emptying a file first makes some file systems flush it to disk.
fn rewritten(path: &Path, text: &str) -> io::Result<File> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(text.as_bytes())?;
    if file.metadata()?.len() > text.len() as u64 {
        file.set_len(text.len() as u64)?;
    }
    File::open(path)
}

/// A name that was guessed from a source may be no file's name at all, and is then passed over.
fn supply(file: &Path, text: &str) -> io::Result<()> {
    use io::ErrorKind::{InvalidFilename, IsADirectory, NotADirectory};
    let made =
        file.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(file, text));
    made.or_else(|error| match error.kind() {
        InvalidFilename | IsADirectory | NotADirectory => Ok(()),
        _ => Err(error),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_outside() {
        assert_eq!(place_of("./../res/입력.txt"), Some("a/b/c/res/입력.txt".into()));
        for name in ["/etc/input.txt", "../../../../../input.txt", "..", ".", ""] {
            assert_eq!(place_of(name), None, "{name}");
        }
    }
}
