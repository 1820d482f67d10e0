//! Turns a submission into something that can be run.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};

use source::Rejected;
use tutor::{Language, Note, Source};

use crate::build::{self, BuildDir, Toolbox};
use crate::error::{Action, Error};
use crate::launch::Launch;
use crate::options::{Options, Stop, Submission};
use crate::runner::Runner;
use crate::{process, run_dir};

/// Prepares submissions, and remembers which tools work.
pub struct Judge {
    options: Options,
    toolbox: Toolbox,
}

/// A submission after its build.
pub enum Prepared<'a> {
    /// It can run. A source comes with what its build showed.
    Ready(Box<Runner<'a>>, Option<Source>),
    /// It does not compile, for the reason that the compiler gives, which notes may explain.
    Rejected(String, Vec<Note>),
}

impl Judge {
    /// A judge with these options.
    ///
    /// # Errors
    /// If the input file would lie outside the scratch folder.
    pub fn new(options: Options) -> Result<Self, Error> {
        if let Some(name) =
            options.input_file.as_ref().filter(|name| run_dir::place_of(name).is_none())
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
        let temp = process::plainly_named(std::env::temp_dir());
        let scratch =
            tempfile::TempDir::with_prefix_in("puzzles-", temp).map_err(Error::in_scratch)?;
        let (launch, source) = match submission {
            Submission::Command(program, arguments) => (Launch::new(program, arguments), None),
            Submission::File(file) => {
                let unreadable = |error| Error::Io(Action::Read(file.clone()), error);
                let is_file = file.metadata().map_err(unreadable)?.is_file();
                match Language::of(file) {
                    Some(language) if is_file => {
                        let text = reader::decode(&fs::read(file).map_err(unreadable)?);
                        let name = file.file_name().unwrap_or_default().to_string_lossy();
                        let dir = BuildDir::new(scratch.path().join("build"), stop)?;
                        match build::build(&name, language, &text, &dir, &mut self.toolbox)? {
                            Ok((launch, source)) => (launch, Some(source)),
                            Err(Rejected { message, notes }) => {
                                return Ok(Prepared::Rejected(message, notes));
                            }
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
