//! Why a check could not run.

use std::io;
use std::path::PathBuf;

/// A failure of the check itself, as opposed to a verdict on the program.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file is neither a source in a known language nor an executable.
    #[error(
        "{} is neither an executable nor a .c, .cpp, .py, .java, .js or .rs source; \
         to run it some other way, put the command after `--`",
        .0.display()
    )]
    UnknownKind(PathBuf),
    /// The language's compiler or interpreter is not on `PATH`.
    #[error("found no working {tools} on PATH: install {advice}")]
    MissingToolchain {
        /// The commands that were tried.
        tools: String,
        /// What to install.
        advice: &'static str,
    },
    /// The input file's name would lead outside the scratch folder.
    #[error("the input file must be a relative name with no `..`, such as input.txt, not {}", .0.display())]
    BadInputName(PathBuf),
    /// The operating system refused something.
    #[error("cannot {action}")]
    Io {
        /// What was tried.
        action: String,
        /// The refusal.
        source: io::Error,
    },
    /// [`interrupt`](crate::interrupt) was called.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    pub(crate) fn io(action: impl Into<String>) -> impl FnOnce(io::Error) -> Self {
        |source| Self::Io { action: action.into(), source }
    }
}
