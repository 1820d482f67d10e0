//! Turns a submission into something that can be run.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};

use tutor::{Language, Note, Source};

use crate::build::{self, Refusal, Toolbox, Workshop};
use crate::error::{Action, Error};
use crate::launch::Launch;
use crate::options::{Options, Stop, Submission};
use crate::runner::Runner;
use crate::{desk, process};

/// Prepares submissions, and remembers which tools work.
pub struct Judge {
    options: Options,
    toolbox: Toolbox,
}

/// A submission after its build.
pub enum Prepared<'a> {
    /// It can run. A source comes with what its build showed.
    Ready(Box<Runner<'a>>, Option<Source>),
    /// It does not compile, for the reason that the compiler gives, which a note may explain.
    Rejected(String, Option<Note>),
}

impl Judge {
    /// A judge with these options.
    ///
    /// # Errors
    /// If the input file would lie outside the scratch folder.
    pub fn new(options: Options) -> Result<Self, Error> {
        if let Some(name) =
            options.input_file.as_ref().filter(|name| desk::place_of(name).is_none())
        {
            return Err(Error::BadInputName(name.clone()));
        }
        process::allow_deep_recursion();
        Ok(Self { toolbox: Toolbox::new(options.tool.clone()), options })
    }

    /// Whether the tool that the options name could build this file.
    pub fn tool_fits(&self, file: &Path) -> bool {
        Language::of(file).is_some_and(|language| self.toolbox.chosen_for(language).is_some())
    }

    /// Builds `submission` in a scratch folder, which lasts as long as the result.
    ///
    /// # Errors
    /// If the build cannot be tried, or is stopped.
    pub fn prepare<'a>(
        &mut self,
        submission: &Submission,
        stop: Stop<'a>,
    ) -> Result<Prepared<'a>, Error> {
        let scratch = tempfile::TempDir::with_prefix_in("puzzles-", process::temp_dir())
            .map_err(Error::in_scratch)?;
        let (launch, source) = match submission {
            Submission::Command(program, arguments) => (Launch::new(program, arguments), None),
            Submission::File(file) => {
                let unreadable = |error| Error::Io(Action::Read(file.clone()), error);
                let is_file = file.metadata().map_err(unreadable)?.is_file();
                match Language::of(file) {
                    Some(language) if is_file => {
                        let text = reader::decode(&fs::read(file).map_err(unreadable)?);
                        let workshop = Workshop::new(scratch.path().join("build"), file, stop)?;
                        match build::build(language, text, &workshop, &mut self.toolbox) {
                            Ok((launch, source)) => (launch, Some(source)),
                            Err(Refusal::Source(message, note)) => {
                                return Ok(Prepared::Rejected(message, note));
                            }
                            Err(Refusal::System(error)) => return Err(error),
                        }
                    }
                    None if is_file && process::is_executable(file) => (
                        Launch::new::<OsString>(path::absolute(file).map_err(unreadable)?, []),
                        None,
                    ),
                    _ => return Err(Error::UnknownKind(file.clone())),
                }
            }
        };
        Ok(Prepared::Ready(Box::new(Runner::new(launch, scratch, &self.options, stop)?), source))
    }
}
