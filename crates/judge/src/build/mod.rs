//! Builds a source as Baekjoon would, and sees through the habits that Baekjoon would refuse.
//!
//! A source is copied to the scratch folder as UTF-8 under a plain name, and built there with
//! relative paths, so no toolchain ever meets its original path or encoding.

mod c_family;
mod c_flags;
mod errors;
mod files;
mod headers;
mod java;
mod recipes;
mod repairs;
mod tokens;
mod toolbox;
mod visual_studio;
mod warnings;
mod workshop;

use tutor::{Habit, Language, Source};

use self::tokens::{Edit, Token};
pub(crate) use self::toolbox::Toolbox;
pub(crate) use self::workshop::{Refusal, Workshop, run_tool};
use crate::launch::Launch;

pub(crate) fn build(
    language: Language,
    text: String,
    shop: &Workshop<'_>,
    toolbox: &mut Toolbox,
) -> Result<(Launch, Source), Refusal> {
    let tokens = tokens::tokens(&text, language);
    let files = files::find(&text, &tokens);
    let pauses = pauses(&tokens);
    let mut source = Source {
        name: shop.original_name(),
        language,
        text: String::new(),
        input_files: files.inputs,
        notes: (!pauses.is_empty()).then_some(Habit::Pause.into()).into_iter().collect(),
    };
    let copy = tokens::edited(&text, [files.edits, pauses].concat());
    let mut launch = match language {
        Language::C | Language::Cpp => c_family::build(&copy, &mut source, shop, toolbox)?,
        Language::Python => recipes::python(&toolbox.find(language, shop)?, &copy, shop)?,
        Language::Java => recipes::java(&toolbox.find(language, shop)?, &copy, &mut source, shop)?,
        Language::JavaScript => recipes::javascript(&toolbox.find(language, shop)?, &copy, shop)?,
        Language::Rust => recipes::rust(&toolbox.find(language, shop)?, &copy, shop)?,
    };
    if let Some(origin) = &mut launch.origin {
        origin.output_file = files.output;
    }
    Ok((launch, Source { text, ..source }))
}

/// Empties each `system("pause")`, which on Windows prints a prompt after the answer.
fn pauses<'a>(tokens: &[Token<'a>]) -> Vec<Edit<'a>> {
    let commands = tokens.windows(3).filter_map(|call| match call {
        [Token::Word("system"), Token::Symbol('('), Token::Text(command)] => Some(*command),
        _ => None,
    });
    let pauses = commands.filter(|command| command.trim().to_lowercase().starts_with("pause"));
    pauses.map(|command| (command, String::new())).collect()
}
