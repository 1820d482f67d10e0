//! Finds a compiler or interpreter that works.
//!
//! Being on `PATH` is not enough: Windows and macOS ship stubs that only offer to install the real
//! thing. So each tool is asked a question, and its reply says where the real one lives.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

use tutor::{Ending, Language};

use super::workshop::Workshop;
use crate::error::Error;

#[derive(Clone)]
pub(super) struct Tool {
    pub(super) name: OsString,
    /// What it printed when asked.
    pub(super) reply: String,
}

impl Tool {
    /// Whether it is Microsoft's compiler, whose flags differ.
    pub(super) fn is_cl(&self) -> bool {
        is_cl(&self.name)
    }
}

pub(crate) struct Toolbox {
    chosen: Option<OsString>,
    found: HashMap<Language, Tool>,
}

impl Toolbox {
    pub(crate) fn new(chosen: Option<OsString>) -> Self {
        // Tools run in the scratch folder, where a relative path would lead nowhere.
        let chosen = chosen.map(|tool| match Path::new(&tool).components().count() {
            0 | 1 => tool,
            _ => path::absolute(&tool).map_or(tool, Into::into),
        });
        Self { chosen, found: HashMap::new() }
    }

    /// The user's own tool, unless its name shows that it is for another language.
    pub(crate) fn chosen_for(&self, language: Language) -> Option<&OsStr> {
        let tool = self.chosen.as_deref()?;
        let name = Path::new(tool).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let suits = |marks: &[&str]| marks.iter().any(|mark| name.contains(mark));
        let fits = match language {
            _ if suits(&["py"]) => language == Language::Python,
            _ if suits(&["java"]) => language == Language::Java,
            _ if suits(&["node"]) => language == Language::JavaScript,
            _ if suits(&["rustc"]) => language == Language::Rust,
            Language::C | Language::Cpp => true,
            _ => !suits(&["cc", "++", "clang"]) && !is_cl(tool),
        };
        fits.then_some(tool)
    }

    /// The first of the language's tools that works.
    pub(super) fn find(&mut self, language: Language, shop: &Workshop<'_>) -> Result<Tool, Error> {
        if let Some(tool) = self.found.get(&language) {
            return Ok(tool.clone());
        }
        let (usual, question) = candidates(language);
        let names: Vec<OsString> = match self.chosen_for(language) {
            Some(tool) => vec![tool.into()],
            None => usual.iter().map(Into::into).collect(),
        };
        for name in &names {
            match shop.run(name, if is_cl(name) { &[] } else { question }) {
                Ok(run) if run.ending == Ending::Success => {
                    let reply = if run.stdout.is_empty() || language == Language::Java {
                        run.stderr
                    } else {
                        run.stdout
                    };
                    let tool = Tool { name: name.clone(), reply };
                    return Ok(self.found.entry(language).or_insert(tool).clone());
                }
                Err(Error::Stopped) => return Err(Error::Stopped),
                _ => {}
            }
        }
        Err(Error::MissingToolchain(language, names))
    }
}

fn is_cl(tool: &OsStr) -> bool {
    Path::new(tool).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("cl"))
}

/// The usual tools, best first, and what to ask them.
fn candidates(language: Language) -> (&'static [&'static str], &'static [&'static str]) {
    const WHERE: &str = "import sys; assert sys.version_info[0] > 2; \
                         sys.stdout.buffer.write(sys.executable.encode())";
    match language {
        Language::C => (&["gcc", "clang", "cc", "cl"], &["--version"]),
        Language::Cpp => (&["g++", "clang++", "c++", "cl"], &["--version"]),
        Language::Python => (&["python3", "python", "py"], &["-c", WHERE]),
        Language::Java => {
            (&["javac"], &["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"])
        }
        Language::JavaScript => (&["node", "nodejs"], &["--version"]),
        Language::Rust => (&["rustc"], &["--version"]),
    }
}
