//! Finds a compiler or interpreter that works: on `PATH`, or else where an IDE put it.
//!
//! Being there is not enough: Windows and macOS ship stubs that only offer to install the real
//! thing. So each tool is asked a question, and its reply says where the real one lives.

mod known;
mod locations;

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

use tutor::{BuildNote, Ending, Language, Note};

use super::build_dir::BuildDir;
use crate::error::Error;
use crate::launch::Launch;

#[derive(Clone, Default)]
pub(crate) struct Tool {
    /// Its path.
    pub(super) name: OsString,
    /// What it printed when asked.
    pub(super) reply: String,
    /// What it, and a program that it built, need besides the inherited variables.
    environment: Vec<(OsString, OsString)>,
    is_off_path: bool,
}

impl Tool {
    /// Whether it is Microsoft's compiler, whose flags differ.
    pub(crate) fn is_cl(&self) -> bool {
        is_cl(&self.name)
    }

    /// `launch` with the variables that this tool needs.
    pub(super) fn equip(&self, mut launch: Launch) -> Launch {
        launch.environment.extend(self.environment.iter().cloned());
        launch
    }

    /// The user did not choose a tool that is off `PATH`, and so is told of it.
    pub(super) fn note(&self) -> Option<Note> {
        let path = self.name.to_string_lossy().into_owned();
        self.is_off_path.then_some(Note::Build(BuildNote::OffPath(path)))
    }
}

pub(crate) struct Toolbox {
    chosen: Option<OsString>,
    found: HashMap<Language, Tool>,
}

impl Toolbox {
    pub(crate) fn new(chosen: Option<OsString>) -> Self {
        Self { chosen, found: HashMap::new() }
    }

    /// The user's own tool, unless its name shows that it is for another language.
    pub(crate) fn chosen_for(&self, language: Language) -> Option<&OsStr> {
        let tool = self.chosen.as_deref()?;
        let name = Path::new(tool).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_marked = |known: &&known::Known| {
            known.marks.iter().any(|mark| name.contains(mark))
                || is_cl(tool) && known.names.contains(&"cl")
        };
        let marks = known::ALL.iter().find(is_marked).map(|known| known.marks);
        marks.is_none_or(|marks| marks == known::of(language).marks).then_some(tool)
    }

    /// The first of the language's tools that works.
    pub(super) fn find(&mut self, language: Language, dir: &BuildDir<'_>) -> Result<Tool, Error> {
        if let Some(tool) = self.found.get(&language) {
            return Ok(tool.clone());
        }
        let (known, chosen) = (known::of(language), self.chosen_for(language));
        let names: Vec<OsString> = match chosen {
            Some(tool) => vec![tool.into()],
            None => known.names.iter().map(Into::into).collect(),
        };
        // `which` also finds a `.bat` shim. Tools run in the scratch folder, so paths must be whole.
        let paths = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
        let on_path = paths.filter_map(|path| path::absolute(path).ok());
        let on_path = on_path.map(|path| Tool { name: path.into(), ..Tool::default() });
        let is_wanted =
            |tool: &Tool| chosen.is_none_or(|name| Path::new(&tool.name).file_stem() == Some(name));
        let mut working = None;
        for tool in on_path.chain(locations::off_path(known).filter(is_wanted)) {
            working = ask(tool, known, dir)?;
            if working.is_some() {
                break;
            }
        }
        let tool = working.ok_or(Error::MissingToolchain(language, names))?;
        Ok(self.found.entry(language).or_insert(tool).clone())
    }
}

/// The tool with its reply, if it works.
fn ask(tool: Tool, known: &known::Known, dir: &BuildDir<'_>) -> Result<Option<Tool>, Error> {
    let question = if tool.is_cl() { &[] } else { known.question };
    match dir.launch(&tool.equip(Launch::new(&tool.name, question))) {
        Ok(run) if run.ending == Ending::Success => {
            let is_on_stderr = run.stdout.is_empty() || known.language == Language::Java;
            Ok(Some(Tool { reply: if is_on_stderr { run.stderr } else { run.stdout }, ..tool }))
        }
        Err(Error::Stopped) => Err(Error::Stopped),
        _ => Ok(None),
    }
}

fn is_cl(tool: &OsStr) -> bool {
    Path::new(tool).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("cl"))
}
