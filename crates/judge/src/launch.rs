//! How a program is started.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;

#[derive(Clone, Default)]
pub(crate) struct Launch {
    pub(crate) executable: OsString,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) environment: &'static [(&'static str, &'static str)],
    /// What it was built from. A program with no source runs in the current folder if it can.
    pub(crate) origin: Option<Origin>,
    /// How to look inside it.
    pub(crate) probe: Option<Probe>,
}

/// The copy of a source in the scratch folder.
#[derive(Clone)]
pub(crate) struct Origin {
    pub(crate) copy: PathBuf,
    /// The name of the learner's own file.
    pub(crate) name: String,
    /// A relative path to which the source may write its answer.
    pub(crate) output_file: Option<String>,
}

#[derive(Clone)]
pub(crate) enum Probe {
    /// This Python script runs the copy, and notes its boards in a file.
    Tracer(PathBuf),
    /// This compiler, run in the copy's folder, makes `executable` with the sanitizers.
    Sanitizers { compiler: OsString, arguments: Vec<String>, executable: PathBuf },
}

impl Launch {
    pub(crate) fn new<A: Into<OsString>>(
        executable: impl Into<OsString>,
        arguments: impl IntoIterator<Item = A>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { executable: executable.into(), arguments, ..Self::default() }
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).envs(self.environment.iter().copied());
        command
    }

    /// The same command for another folder: its relative paths are made absolute, but for the
    /// input file's.
    pub(crate) fn moved(&self, input_file: &str) -> Self {
        let mut moved = self.clone();
        let has_folder = Path::new(&self.executable).components().count() > 1;
        let input_file = path::absolute(input_file).ok();
        for word in moved.arguments.iter_mut().chain(has_folder.then_some(&mut moved.executable)) {
            if let Ok(absolute) = path::absolute(&*word)
                && absolute.exists()
                && Some(&absolute) != input_file.as_ref()
            {
                *word = absolute.into();
            }
        }
        moved
    }
}

impl Origin {
    /// A tool's message about the copy in `folder`, as if it were about the learner's own file.
    pub(crate) fn retell(&self, message: &str, folder: &Path) -> String {
        let copy = self.copy.file_name().unwrap_or_default().to_string_lossy();
        // A tool may print the folder with its links followed.
        let spellings = [folder.canonicalize().unwrap_or_default(), folder.to_owned()];
        let prefixes = spellings.map(|folder| folder.join("").to_string_lossy().into_owned());
        let message =
            prefixes.iter().fold(message.to_owned(), |text, prefix| text.replace(prefix, ""));
        message.replace(&*copy, &self.name)
    }
}
