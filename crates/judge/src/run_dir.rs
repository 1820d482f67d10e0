//! The scratch folder in which one job runs a program, case after case.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Component, Path, PathBuf};

use source::opened;
use tutor::{Feed, Language, Run};

use crate::build::write_files;
use crate::error::Error;
use crate::launch::{Launch, Origin, without_folder};
use crate::process::{self, Limits};

/// The program runs this deep inside its folder, so that `../input.txt` is inside it too.
const WORKING_FOLDER: &str = "a/b/c/d";

/// Where a file that a program names lies in a [`RunDir`], unless it would lie outside.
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

pub(crate) struct RunDir {
    root: PathBuf,
    /// The working folder.
    folder: PathBuf,
}

impl RunDir {
    pub(crate) fn new(root: PathBuf, launch: &Launch) -> Result<Self, Error> {
        let folder = root.join(WORKING_FOLDER);
        fs::create_dir_all(&folder).map_err(Error::in_scratch)?;
        if let Some(Origin { project, .. }) = &launch.origin
            && matches!(project.language, Language::Python | Language::JavaScript)
        {
            write_files(project, &folder)?;
        }
        Ok(Self { root, folder })
    }

    pub(crate) fn run(
        &self,
        launch: &Launch,
        feed: &Feed,
        limits: Limits,
        stop: impl Fn() -> bool,
    ) -> Result<Run, Error> {
        let mut command = match (&launch.origin, &feed.file) {
            (None, Some(file)) => launch.moved(file).command(),
            _ => launch.command(),
        };
        if launch.origin.is_some() || feed.file.is_some() {
            command.current_dir(&self.folder);
        }
        // Where opens are not caught, only the file's own name serves.
        let named = feed.file.as_deref().and_then(place_of).map(|place| self.root.join(place));
        let mut stdin = self.give(feed, named.as_deref()).map_err(Error::in_scratch)?;
        command.stdin(stdin.try_clone().map_err(Error::in_scratch)?);
        let mut run = process::run(command, limits, stop)?;

        // The two handles share their position.
        run.read_stdin = stdin.stream_position().is_ok_and(|position| position > 0);
        if feed.file.is_some() {
            // The next run may have to do without them.
            named
                .into_iter()
                .chain([self.folder.join(opened::INPUT)])
                .for_each(|file| _ = fs::remove_file(file));
        }
        if let Some(origin) = &launch.origin {
            opened::collect(&mut run, |name| self.take_file(name));
            self.retell(&mut run, origin);
        }
        Ok(run)
    }

    /// Writes the feed's files. As on Baekjoon, stdin is one: some programs ask for its size.
    fn give(&self, feed: &Feed, named: Option<&Path>) -> io::Result<File> {
        for (name, text) in opened::given(feed) {
            overwrite(&self.folder.join(name), text)?;
        }
        if let Some(file) = named {
            supply(file, &feed.text)?;
        }
        File::open(self.folder.join(opened::STDIN))
    }

    fn take_file(&self, name: &str) -> Option<String> {
        let path = self.folder.join(name);
        let bytes = process::read_output(&path).ok()?;
        _ = fs::remove_file(path);
        Some(reader::decode(&bytes))
    }

    /// Has the run speak of the learner's own file, and of no scratch folder.
    fn retell(&self, run: &mut Run, origin: &Origin) {
        for path in [&mut run.input_file, &mut run.output_file].into_iter().flatten() {
            *path = without_folder(path, &self.folder);
        }
        if !run.stderr.is_empty() {
            let stderr = without_folder(&without_folder(&run.stderr, &self.folder), &origin.folder);
            run.stderr = origin.project.retell(&stderr, &origin.name);
        }
    }
}

/// Writes over the old text, as emptying a file first makes some file systems flush it to disk.
fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(text.as_bytes())?;
    if file.metadata()?.len() > text.len() as u64 {
        file.set_len(text.len() as u64)?;
    }
    Ok(())
}

/// A name that a program gave may be no file's name here, and is then passed over.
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
