//! The scratch folder in which a source is built, and the running of tools there.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::language::Language;
use crate::Error;
use crate::process::{self, Ending, Limits, Run};

const LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };

/// Without these, Python chokes on Hangul in a console's code page, and Java on a Hangul class
/// name in the POSIX locale.
pub(super) const UTF8: &[(&str, &str)] = &[
    ("PYTHONUTF8", "1"),
    #[cfg(target_os = "linux")]
    ("LC_ALL", "C.UTF-8"),
];

/// Why a build ends early.
pub(super) enum Stop {
    /// The compiler refused the source, with this message.
    Rejected(String),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) struct Tool {
    pub(super) name: &'static str,
    /// What its probe printed.
    pub(super) reply: String,
}

pub(super) struct Workshop<'a> {
    folder: PathBuf,
    pub(super) original: &'a Path,
    copy_name: OnceCell<String>,
}

impl<'a> Workshop<'a> {
    pub(super) fn new(folder: PathBuf, original: &'a Path) -> Result<Self, Error> {
        fs::create_dir(&folder).map_err(Error::io("make a scratch folder"))?;
        Ok(Self { folder, original, copy_name: OnceCell::new() })
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<PathBuf, Error> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, text))
            .map_err(Error::io(format!("write {name} in the scratch folder")))?;
        Ok(path)
    }

    /// Writes the source. Compiler messages will call it by its original name.
    pub(super) fn write_source(&self, name: &str, source: &str) -> Result<PathBuf, Error> {
        self.copy_name.get_or_init(|| name.to_owned());
        self.write(name, source)
    }

    /// Gives the warnings of a build that succeeds.
    pub(super) fn compile(&self, tool: &str, arguments: &[&str]) -> Result<String, Stop> {
        let mut command = Command::new(tool);
        command.args(arguments).envs(UTF8.iter().copied());
        // A compiler that is killed then leaves its temporary files where they are removed.
        command.current_dir(&self.folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        let run = process::run(command, "", LIMITS, || false)?;
        let message = self.message(&run);
        if run.succeeded() { Ok(message) } else { Err(Stop::Rejected(message)) }
    }

    fn message(&self, run: &Run) -> String {
        let mut message = format!("{}{}", run.stdout, run.stderr);
        if !matches!(run.ending, Ending::Exited(_)) {
            message.insert_str(0, "The compiler was stopped: it took too much time or memory.\n");
        }
        let Some(copy) = self.copy_name.get() else { return message };
        let original = self.original.file_name().unwrap_or_default().to_string_lossy();
        message.replace(&*self.path(copy).to_string_lossy(), copy).replace(copy, &original)
    }
}

/// The first of the language's tools that works.
pub(super) fn find_tool(language: Language) -> Result<Tool, Error> {
    for probe in language.probes() {
        let mut command = Command::new(probe[0]);
        command.args(&probe[1..]);
        match process::run(command, "", LIMITS, || false) {
            Ok(run) if run.succeeded() => return Ok(Tool { name: probe[0], reply: run.stdout }),
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            _ => {}
        }
    }
    let names: Vec<_> = language.probes().iter().map(|probe| probe[0]).collect();
    Err(Error::MissingToolchain { tools: names.join(" or "), advice: language.what_to_install() })
}
