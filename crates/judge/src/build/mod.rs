//! Turns a submission into a program that can be run.
//!
//! A source is copied to the scratch folder as UTF-8 under a plain name, and built there with
//! relative paths, so no toolchain ever meets its original path or encoding.

mod input_file;
mod java;
mod language;
mod recipes;
mod tokens;
mod workshop;

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};

use self::language::Language;
use self::workshop::{Stop, Workshop};
use crate::program::Program;
use crate::{Error, Submission, process, text};

pub(crate) enum Built {
    Ready {
        program: Program,
        opened_file: Option<String>,
    },
    /// With the compiler's message.
    Rejected(String),
}

pub(crate) fn prepare(submission: &Submission, scratch: &Path) -> Result<Built, Error> {
    let ready = |program| Ok(Built::Ready { program, opened_file: None });
    let file = match submission {
        Submission::Command(program, arguments) => return ready(Program::new(program, arguments)),
        Submission::File(file) => file,
    };
    let unreadable = || Error::io(format!("read {}", file.display()));
    let is_file = file.metadata().map_err(unreadable())?.is_file();
    match Language::of(file) {
        Some(language) if is_file => {
            let source = text::decode(&fs::read(file).map_err(unreadable())?);
            let workshop = Workshop::new(scratch.join("build"), file)?;
            match recipes::build(language, &source, &workshop) {
                Ok(program) => Ok(Built::Ready {
                    program: Program { in_scratch: true, ..program },
                    opened_file: input_file::opened_by(&source, language),
                }),
                Err(Stop::Rejected(message)) => Ok(Built::Rejected(message)),
                Err(Stop::Failed(error)) => Err(error),
            }
        }
        None if is_file && process::is_executable(file) => {
            ready(Program::new::<OsString>(path::absolute(file).map_err(unreadable())?, []))
        }
        _ => Err(Error::UnknownKind(file.clone())),
    }
}
