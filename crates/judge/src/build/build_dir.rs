//! The scratch folder in which a source is built, and the running of tools there.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use std::{fs, io};

use source::{Compiled, Project};
use tutor::{Ending, Run};

use crate::error::{Action, Error};
use crate::launch::{Launch, without_folder};
use crate::options::Stop;
use crate::process::{self, Limits};

const LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, stderr_start: None };

/// Without these, Python chokes on Hangul in a console's code page, and Java on a Hangul class
/// name in the POSIX locale.
pub(super) const UTF8: &[(&str, &str)] = &[
    ("PYTHONUTF8", "1"),
    #[cfg(target_os = "linux")]
    ("LC_ALL", "C.UTF-8"),
];

/// Compilers' errors are read, so they must be in English.
const ENGLISH: [(&str, &str); 2] = [("LANGUAGE", "en"), ("VSLANG", "1033")];

pub(crate) struct BuildDir<'a> {
    pub(super) folder: PathBuf,
    stop: Stop<'a>,
}

impl<'a> BuildDir<'a> {
    pub(crate) fn new(folder: PathBuf, stop: Stop<'a>) -> Result<Self, Error> {
        fs::create_dir(&folder).map_err(Error::in_scratch)?;
        Ok(Self { folder, stop })
    }

    pub(super) fn launch(&self, tool: &Launch) -> Result<Run, Error> {
        let mut command = tool.command();
        command.envs(UTF8.iter().copied()).envs(ENGLISH).stdin(Stdio::null());
        // A compiler that is killed then leaves its temporary files where they are removed.
        command.current_dir(&self.folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        process::run(command, LIMITS, self.stop)
    }

    pub(super) fn compile(&self, project: &Project, tool: &Launch) -> Result<Compiled, Error> {
        write_files(project, &self.folder)?;
        let run = self.launch(tool)?;
        let message = without_folder(&format!("{}{}", run.stdout, run.stderr), &self.folder);
        let stopped =
            |why: io::ErrorKind| Err(Error::Io(Action::Run(tool.executable.clone()), why.into()));
        match run.ending {
            Ending::OutOfTime => stopped(io::ErrorKind::TimedOut),
            Ending::OutOfMemory => stopped(io::ErrorKind::OutOfMemory),
            ending => Ok(Compiled { is_built: ending == Ending::Success, message }),
        }
    }
}

pub(crate) fn write_files(project: &Project, folder: &Path) -> Result<(), Error> {
    for file in project.files() {
        let path = folder.join(file.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, file.text))
            .map_err(Error::in_scratch)?;
    }
    Ok(())
}
