//! A program that is ready to run, and the folder that it runs in.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{self, Component, Path, PathBuf};
use std::process::Command;

use crate::Error;

#[derive(Default)]
pub(crate) struct Program {
    pub(crate) executable: OsString,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) environment: &'static [(&'static str, &'static str)],
    /// Copied to each job's folder, as a script may look for its input beside itself.
    pub(crate) script: Option<PathBuf>,
    /// Whether each job runs it in a scratch folder, and not in the current one.
    pub(crate) in_scratch: bool,
    /// From its build. They often explain a crash: a missing `return`, say.
    pub(crate) warnings: Option<String>,
}

impl Program {
    pub(crate) fn new<A: Into<OsString>>(
        executable: impl Into<OsString>,
        arguments: impl IntoIterator<Item = A>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { executable: executable.into(), arguments, ..Self::default() }
    }

    /// Prepares a command to run in a scratch folder: its relative paths are made absolute.
    pub(crate) fn move_to_scratch(&mut self, input_file: &Path) {
        if self.in_scratch {
            return;
        }
        self.in_scratch = true;
        let has_folder = Path::new(&self.executable).components().count() > 1;
        let words = self.arguments.iter_mut().chain(has_folder.then_some(&mut self.executable));
        for word in words {
            let path = Path::new(word);
            let is_input = plain_parts(path).eq(plain_parts(input_file));
            if !is_input
                && path.exists()
                && let Ok(absolute) = path::absolute(path)
            {
                *word = absolute.into();
            }
        }
    }
}

/// Where one job runs the program, case after case.
pub(crate) struct Desk<'a> {
    program: &'a Program,
    folder: PathBuf,
    input_file: Option<PathBuf>,
}

impl<'a> Desk<'a> {
    pub(crate) fn new(
        program: &'a Program,
        folder: PathBuf,
        input_file: Option<&Path>,
    ) -> Result<Self, Error> {
        let input_file = input_file.map(|name| folder.join(name));
        let deepest = input_file.as_deref().and_then(Path::parent).unwrap_or(&folder);
        fs::create_dir_all(deepest).map_err(Error::io("make a scratch folder"))?;
        if let Some(script) = &program.script {
            let copy = folder.join(script.file_name().unwrap_or_default());
            fs::copy(script, copy).map_err(Error::io("copy the script"))?;
        }
        Ok(Self { program, folder, input_file })
    }

    /// Lays out `input`, and gives the command that answers it.
    pub(crate) fn command(&self, input: &str) -> Result<Command, Error> {
        if let Some(file) = &self.input_file {
            fs::write(file, input).map_err(Error::io("write the input file"))?;
        }
        let mut command = Command::new(&self.program.executable);
        command.args(&self.program.arguments).envs(self.program.environment.iter().copied());
        if self.program.in_scratch {
            command.current_dir(&self.folder);
        }
        Ok(command)
    }
}

/// Refuses a name that could reach the user's own files.
pub(crate) fn check_input_name(name: &Path) -> Result<(), Error> {
    let inside =
        name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    if inside && name.file_name().is_some() {
        Ok(())
    } else {
        Err(Error::BadInputName(name.into()))
    }
}

fn plain_parts(path: &Path) -> impl Iterator<Item = &OsStr> {
    path.components().filter(|part| *part != Component::CurDir).map(Component::as_os_str)
}
