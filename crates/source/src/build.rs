//! Builds a source as Baekjoon would, and sees through the habits that Baekjoon would refuse.

use tutor::{Language, Note, Source};

use crate::project::{Details, Project};
use crate::{c, invisible, java};

/// Something that compiles. It is awaited, so that a browser can be one.
#[expect(async_fn_in_trait, reason = "a build stays on one thread")]
pub trait Compiler {
    /// Why it could not try. A refusal of the source is no error.
    type Error;

    /// Compiles the project, or checks a script's syntax. What it built last is what will run.
    ///
    /// # Errors
    /// If the compiler cannot be started, or is stopped.
    async fn compile(&mut self, project: &Project) -> Result<Compiled, Self::Error>;
}

/// What a compiler did.
pub struct Compiled {
    /// Whether it took the project.
    pub is_built: bool,
    /// Its errors and warnings.
    pub message: String,
}

/// A source that can run.
pub struct Built {
    /// What was compiled.
    pub project: Project,
    /// The source, with what its build showed.
    pub source: Source,
}

/// A source that does not compile.
pub struct Rejected {
    /// What the compiler said of it, before any repair.
    pub message: String,
    /// What may explain that.
    pub notes: Vec<Note>,
}

/// The project that compiled, or else the compiler's message; and the notes on either.
pub(crate) type Outcome = (Result<Project, String>, Vec<Note>);

/// Builds `text`, which is the learner's file `name`.
///
/// # Errors
/// As for [`Compiler::compile`].
pub async fn build<C: Compiler>(
    name: &str,
    language: Language,
    text: &str,
    compiler: &mut C,
) -> Result<Result<Built, Rejected>, C::Error> {
    let mut attempts = Attempts { name, compiler };
    let (result, mut notes) = match language {
        Language::C | Language::Cpp => c::build(language, text, &mut attempts).await?,
        Language::Java => java::build(text, &mut attempts).await?,
        Language::Python => attempts.once(language, "solution.py", &as_utf8(text)).await?,
        Language::Rust => attempts.once(language, "solution.rs", text).await?,
        Language::JavaScript => {
            let is_module = name.rsplit('.').next().is_some_and(|e| e.eq_ignore_ascii_case("mjs"));
            let file_name = if is_module { "solution.mjs" } else { "solution.js" };
            attempts.once(language, file_name, text).await?
        }
    };
    Ok(match result {
        Ok(project) => {
            let (name, text) = (name.to_owned(), text.to_owned());
            let source = Source { name, language: project.language, text, notes };
            Ok(Built { project, source })
        }
        Err(message) => {
            notes.extend(invisible::find(text, language, &message, name).map(Note::Build));
            Err(Rejected { message, notes })
        }
    })
}

/// A compiler whose messages are about the learner's own file.
pub(crate) struct Attempts<'a, C> {
    pub(crate) name: &'a str,
    compiler: &'a mut C,
}

impl<C: Compiler> Attempts<'_, C> {
    /// The redirection of files is never why a source is refused, nor shown in its errors.
    pub(crate) async fn compile(&mut self, project: &mut Project) -> Result<Compiled, C::Error> {
        let mut compiled = self.compiler.compile(project).await?;
        if !compiled.is_built && project.redirected().is_some() {
            project.is_redirected = false;
            compiled = self.compiler.compile(project).await?;
        }
        Ok(Compiled { message: project.retell(&compiled.message, self.name), ..compiled })
    }

    async fn once(
        &mut self,
        language: Language,
        file_name: &str,
        text: &str,
    ) -> Result<Outcome, C::Error> {
        let mut project = Project::new(language, file_name, text, Details::None);
        let Compiled { is_built, message } = self.compile(&mut project).await?;
        Ok((if is_built { Ok(project) } else { Err(message) }, Vec::new()))
    }
}

/// The copy is UTF-8, whatever Python's `# coding: cp949` line says.
fn as_utf8(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "#\n" } else { line }
    });
    lines.collect()
}
