//! Builds a source with this machine's tools.
//!
//! A source is copied to the scratch folder as UTF-8 under a plain name, and built there with
//! relative paths, so no toolchain ever meets its original path or encoding.

mod build_dir;
mod recipes;
mod toolbox;

use pollster::block_on;
use source::{Built, Compiled, Compiler, Fitness, Project, Purpose, Rejected};
use tutor::{Language, Note, Source};

pub(crate) use self::build_dir::{BuildDir, write_files};
pub(crate) use self::toolbox::{Tool, Toolbox};
use crate::error::Error;
use crate::launch::{Launch, Origin};

/// How tools say that they could not write, which is no fault of the source.
const FULL_DISK: [&str; 5] = [
    "No space left on device",
    "Disk quota exceeded",
    "File size limit exceeded",
    "not enough space on the disk",
    "디스크 공간이 부족",
];

struct Tools<'a> {
    /// That of the source's file.
    language: Language,
    dir: &'a BuildDir<'a>,
    toolbox: &'a mut Toolbox,
}

impl Tools<'_> {
    /// A `.c` file may be tried as C++, with its own compiler if there is no other.
    fn tool_for(&mut self, language: Language) -> Result<Tool, Error> {
        match self.toolbox.find(language, self.dir) {
            Err(Error::MissingToolchain(..)) if language != self.language => {
                self.toolbox.find(self.language, self.dir)
            }
            result => result,
        }
    }
}

impl Compiler for Tools<'_> {
    type Error = Error;

    async fn compile(&mut self, project: &Project) -> Result<Compiled, Error> {
        let tool = self.tool_for(project.language)?;
        self.dir.compile(project, &recipes::compile(project, &tool, Purpose::Judge))
    }
}

/// Builds `text`, which is the learner's file `name`.
pub(crate) fn build(
    name: &str,
    language: Language,
    text: &str,
    dir: &BuildDir<'_>,
    toolbox: &mut Toolbox,
) -> Result<Result<(Launch, Source), Rejected>, Error> {
    let mut tools = Tools { language, dir, toolbox };
    let mut rejected = match block_on(source::build(name, language, text, &mut tools))? {
        Ok(Built { project, mut source }) => {
            let (tool, folder) = (tools.tool_for(project.language)?, dir.folder.clone());
            source.notes.extend(tool.note());
            let origin = Origin { name: name.to_owned(), project, tool, folder };
            return Ok(Ok((recipes::run(origin, Purpose::Judge), source)));
        }
        Err(rejected) => rejected,
    };
    match block_on(source::fitness(language, &mut tools))? {
        Fitness::Broken(message) => {
            return Err(Error::BrokenTool(tools.tool_for(language)?.name, message));
        }
        // There may be room for an empty program only.
        _ if FULL_DISK.iter().any(|words| rejected.message.contains(words)) => {
            return Err(Error::in_scratch(std::io::ErrorKind::StorageFull.into()));
        }
        Fitness::Old(note) => rejected.notes.push(Note::Build(note)),
        Fitness::Fit => {}
    }
    rejected.notes.extend(tools.tool_for(language)?.note());
    Ok(Err(rejected))
}

/// Builds `text` in place of the origin's, in the same way. `None` if the tool refuses it.
pub(crate) fn rebuild(
    origin: &Origin,
    text: &str,
    purpose: Purpose,
    dir: &BuildDir<'_>,
) -> Result<Option<Launch>, Error> {
    let mut origin = Origin { folder: dir.folder.clone(), ..origin.clone() };
    text.clone_into(&mut origin.project.text);
    let compiler = recipes::compile(&origin.project, &origin.tool, purpose);
    Ok(dir.compile(&origin.project, &compiler)?.is_built.then(|| recipes::run(origin, purpose)))
}
