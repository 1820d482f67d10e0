//! How Java is built: under the file name that it insists on, and less imports that are not found.

mod outline;
mod redirect;

use tutor::{Habit, Language, Note};

use self::outline::Outline;
pub(crate) use self::outline::has_modifier;
pub(crate) use self::redirect::{redirected, support};
use crate::build::{Attempts, Compiler, Outcome};
use crate::project::{Details, Project};
use crate::syntax::{Edit, Syntax, children, edited, line};

pub(crate) async fn build<C: Compiler>(
    text: &str,
    attempts: &mut Attempts<'_, C>,
) -> Result<Outcome, C::Error> {
    let Outline { file_class, main_class, has_bare_main } = Outline::of(text);
    let project_of = |text: &str| {
        let details = Details::Java { main_class: main_class.clone() };
        Project::new(Language::Java, &format!("{file_class}.java"), text, details)
    };
    let mut notes: Vec<Note> =
        has_bare_main.then_some(Habit::BareMain.into()).into_iter().collect();
    let mut project = project_of(text);
    let first = attempts.compile(&mut project).await?;
    if !first.is_built {
        let edits = without_imports(text, &first.message, attempts.name);
        let imports: Vec<_> =
            edits.iter().map(|(range, _)| text[range.clone()].to_owned()).collect();
        project = project_of(&edited(text, edits));
        if imports.is_empty() || !attempts.compile(&mut project).await?.is_built {
            return Ok((Err(first.message), notes));
        }
        notes.push(Habit::UnusedImports(imports).into());
    }
    notes.extend((main_class != "Main").then(|| Habit::ClassName(main_class.clone()).into()));
    Ok((Ok(project), notes))
}

/// Removes the imports at which `javac` points. Its words are not read, as it may speak any language.
fn without_imports(text: &str, message: &str, file: &str) -> Vec<Edit> {
    let syntax = Syntax::parse(text, Language::Java).expect("Java has a grammar");
    let imports = children(syntax.root()).into_iter().filter(|&node| {
        let place = format!("{file}:{}:", line(node));
        node.kind() == "import_declaration"
            && !node.has_error()
            && message.lines().any(|line| line.starts_with(&place))
    });
    imports
        .map(|node| (node.byte_range(), "\n".repeat(syntax.text_of(node).matches('\n').count())))
        .collect()
}
