//! The scratch folder in which a source is built, and the running of tools there.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

use tutor::{Ending, Note, Run};

use crate::error::{Action, Error};
use crate::launch::Origin;
use crate::options::Stop;
use crate::process::{self, Limits};

const LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };

/// How tools say that they could not write, which is no fault of the source.
const FULL_DISK: [&str; 5] = [
    "No space left on device",
    "Disk quota exceeded",
    "File size limit exceeded",
    "not enough space on the disk",
    "디스크 공간이 부족",
];

/// Without these, Python chokes on Hangul in a console's code page, and Java on a Hangul class
/// name in the POSIX locale.
pub(super) const UTF8: &[(&str, &str)] = &[
    ("PYTHONUTF8", "1"),
    #[cfg(target_os = "linux")]
    ("LC_ALL", "C.UTF-8"),
];

/// Why a build ends early.
pub(crate) enum Refusal {
    /// The compiler refused the source, with this message, which a note may explain.
    Source(String, Option<Note>),
    System(Error),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::System(error)
    }
}

pub(crate) struct Workshop<'a> {
    folder: PathBuf,
    pub(super) original: &'a Path,
    stop: Stop<'a>,
}

impl<'a> Workshop<'a> {
    pub(crate) fn new(folder: PathBuf, original: &'a Path, stop: Stop<'a>) -> Result<Self, Error> {
        fs::create_dir(&folder).map_err(Error::in_scratch)?;
        Ok(Self { folder, original, stop })
    }

    pub(super) fn original_name(&self) -> String {
        self.original.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<PathBuf, Error> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, text))
            .map_err(Error::in_scratch)?;
        Ok(path)
    }

    pub(super) fn write_source(&self, name: &str, source: &str) -> Result<Origin, Error> {
        Ok(Origin {
            copy: self.write(name, source)?,
            name: self.original_name(),
            output_file: None,
        })
    }

    pub(super) fn run(&self, tool: &OsStr, arguments: &[impl AsRef<OsStr>]) -> Result<Run, Error> {
        run_tool(tool, arguments, &self.folder, self.stop)
    }

    /// Gives the warnings of a build that succeeds. They call the source by its original name.
    pub(super) fn compile(
        &self,
        origin: &Origin,
        tool: &OsStr,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<String, Refusal> {
        let run = self.run(tool, arguments)?;
        let message = origin.retell(&format!("{}{}", run.stdout, run.stderr), &self.folder);
        let stopped =
            |why: io::ErrorKind| Err(Error::Io(Action::Run(tool.into()), why.into()).into());
        match run.ending {
            Ending::Success => Ok(message),
            Ending::OutOfTime => stopped(io::ErrorKind::TimedOut),
            Ending::OutOfMemory => stopped(io::ErrorKind::OutOfMemory),
            _ if FULL_DISK.iter().any(|words| message.contains(words)) => {
                Err(Error::in_scratch(io::ErrorKind::StorageFull.into()).into())
            }
            _ => Err(Refusal::Source(message, None)),
        }
    }
}

pub(crate) fn run_tool(
    tool: &OsStr,
    arguments: &[impl AsRef<OsStr>],
    folder: &Path,
    stop: Stop<'_>,
) -> Result<Run, Error> {
    let mut command = Command::new(tool);
    command.args(arguments).envs(UTF8.iter().copied()).stdin(Stdio::null());
    // A compiler that is killed then leaves its temporary files where they are removed.
    command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
    process::run(command, LIMITS, stop)
}
