//! How a program is started.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use source::Project;

use crate::build::Tool;

#[derive(Clone, Default)]
pub(crate) struct Launch {
    pub(crate) executable: OsString,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) environment: Vec<(OsString, OsString)>,
    /// What it was built from. A program with no source runs in the current folder if it can.
    pub(crate) origin: Option<Origin>,
}

/// How a source became a program.
#[derive(Clone)]
pub(crate) struct Origin {
    /// The name of the learner's own file.
    pub(crate) name: String,
    pub(crate) project: Project,
    pub(crate) tool: Tool,
    /// Where it was built.
    pub(crate) folder: PathBuf,
}

impl Launch {
    pub(crate) fn new<A: Into<OsString>>(
        executable: impl Into<OsString>,
        arguments: impl IntoIterator<Item = A>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { executable: executable.into(), arguments, ..Self::default() }
    }

    pub(crate) fn with_variables(mut self, variables: &[(&str, &str)]) -> Self {
        self.environment.extend(variables.iter().map(|&(name, value)| (name.into(), value.into())));
        self
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).envs(self.environment.iter().cloned());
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

/// `message` with the files of `folder` called by their names alone.
pub(crate) fn without_folder(message: &str, folder: &Path) -> String {
    // A tool may print the folder with its links followed.
    let spellings = [folder.canonicalize().unwrap_or_default(), folder.to_owned()];
    let prefixes = spellings.map(|folder| folder.join("").to_string_lossy().into_owned());
    prefixes.iter().fold(message.to_owned(), |text, prefix| text.replace(prefix, ""))
}
