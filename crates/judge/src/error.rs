//! Why a check could not run.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use tutor::Language;

/// A failure of the check itself, as opposed to a verdict on the program.
#[derive(Debug)]
pub enum Error {
    /// The file is neither a source in a known language nor an executable.
    UnknownKind(PathBuf),
    /// None of these tools for the language works.
    MissingToolchain(Language, Vec<OsString>),
    /// This tool refuses even an empty program, with this message.
    BrokenTool(OsString, String),
    /// The input file's name would lead outside the scratch folder.
    BadInputName(String),
    /// The operating system refused something.
    Io(Action, io::Error),
    /// The caller's [`Stop`](crate::Stop) asked for it.
    Stopped,
}

/// What the operating system was asked to do.
#[derive(Debug)]
pub enum Action {
    /// Read this file.
    Read(PathBuf),
    /// Start this program.
    Run(OsString),
    /// Write in the scratch folder.
    UseScratch,
}

impl Error {
    pub(crate) fn in_scratch(source: io::Error) -> Self {
        Self::Io(Action::UseScratch, source)
    }
}
