//! How C and C++ are built: under the judge's standard, and then with repairs or another standard.

mod errors;
mod flags;
mod headers;
mod redirect;
mod repairs;
mod tree;
mod visual_studio;
mod warnings;

use std::mem;

use tutor::{Habit, Language, Note};

use self::errors::complaints;
pub(crate) use self::flags::Standard;
pub use self::flags::{Family, Purpose};
pub(crate) use self::redirect::redirected;
use self::repairs::Repairs;
use self::tree::Tree;
use self::visual_studio::{Portable, is_system_header, make_portable};
use crate::build::{Attempts, Compiled, Compiler, Outcome};
use crate::project::{Details, File, Project};

/// What is read before the source.
const PRELUDE: &str = "prelude.h";
/// Folders of headers that a compiler may lack.
const FALLBACK: &str = "fallback";
const WINDOWS_FALLBACK: &str = "fallback/windows";
const ALL_HEADERS: &str = "fallback/bits/stdc++.h";

/// Baekjoon's default, and then what stands in for it in a compiler that is too old.
const USUAL_CPP: [Standard; 3] = [cpp(17), cpp(14), cpp(11)];
const USUAL_C: [Standard; 1] = [Standard(Language::C, 11)];

const fn cpp(year: u8) -> Standard {
    Standard(Language::Cpp, year)
}

/// What else a judge offers. Newer standards take names that old code uses, and older ones lack
/// what new code needs.
fn alternatives(usual: Standard) -> &'static [Standard] {
    match usual {
        Standard(Language::C, _) => const { &[cpp(17)] },
        Standard(_, 17) => const { &[cpp(20), cpp(14)] },
        _ => &[],
    }
}

/// A source on its way through the compiler.
struct Build<'a, 'b, C> {
    language: Language,
    portable: Portable,
    implied: String,
    repairs: Repairs,
    attempts: &'a mut Attempts<'b, C>,
}

pub(crate) async fn build<C: Compiler>(
    language: Language,
    text: &str,
    attempts: &mut Attempts<'_, C>,
) -> Result<Outcome, C::Error> {
    let tree = Tree::new(text);
    let is_cpp = language == Language::Cpp || tree.is_plainly_cpp();
    let mut usual = if is_cpp { &USUAL_CPP[..] } else { &USUAL_C };
    let (portable, repairs) = (make_portable(text, &tree), Repairs::default());
    let implied = if is_cpp { headers::implied(&tree) } else { String::new() };
    let mut build = Build { language, portable, implied, repairs, attempts };

    let (mut first_refusal, mut others) = (None, alternatives(usual[0]));
    loop {
        let message = match build.compile(usual[0]).await? {
            (Err(message), _) => message,
            outcome => return Ok(outcome),
        };
        if usual.len() > 1 && usual[0].is_unknown(&message) {
            usual = &usual[1..];
            others = alternatives(usual[0]);
            continue;
        }
        let errors = complaints(&message, build.attempts.name);
        if !build.repairs.declare(&errors, &build.portable.text, usual[0].0) {
            // These come before renaming, as a name such as `size` is free under C++14.
            for &standard in mem::take(&mut others) {
                if let (Ok(project), mut notes) = build.compile(standard).await? {
                    notes.extend(is_cpp.then_some(Habit::Standard(standard.1).into()));
                    return Ok((Ok(project), notes));
                }
            }
            if !build.repairs.rename(&errors) {
                let clashes = build.repairs.clashes().map(Note::Habit);
                return Ok((Err(first_refusal.unwrap_or(message)), clashes.into_iter().collect()));
            }
        }
        first_refusal.get_or_insert(message);
    }
}

impl<C: Compiler> Build<'_, '_, C> {
    async fn compile(&mut self, standard: Standard) -> Result<Outcome, C::Error> {
        let Self { language, portable, implied, repairs, attempts } = self;
        let details = Details::C {
            standard,
            prelude: format!("{implied}{}{}", portable.prelude, repairs.prelude()),
            windows_headers: portable.headers.clone(),
        };
        let text = repairs.renamed(&portable.text);
        let mut project = Project::new(standard.0, standard.file(), &text, details);
        let Compiled { is_built, message } = attempts.compile(&mut project).await?;
        if !is_built {
            return Ok((Err(message), Vec::new()));
        }
        let repaired = [
            (standard.0 != *language).then_some(Habit::CppInC),
            repairs.missing(),
            repairs.clashes(),
        ];
        let habits = portable.habits.iter().cloned().chain(repaired.into_iter().flatten());
        let warnings = warnings::undefined_behaviour(&message, attempts.name);
        let notes = habits.map(Note::Habit).chain(warnings.map(Note::UndefinedBehaviour));
        Ok((Ok(project), notes.collect()))
    }
}

/// The files that stand beside the copy.
pub(crate) fn support(
    language: Language,
    prelude: &str,
    windows_headers: &[String],
    is_redirected: bool,
) -> Vec<File> {
    let declarations = if is_redirected { include_str!("../shims/opened.h") } else { "" };
    let mut files = vec![
        File::new(PRELUDE, format!("{declarations}{prelude}")),
        File::new(ALL_HEADERS, include_str!("../shims/stdc++.h")),
    ];
    files.extend(windows_headers.iter().map(|header| {
        let folder = if is_system_header(header) { WINDOWS_FALLBACK } else { FALLBACK };
        File::new(format!("{folder}/{header}"), "")
    }));
    if is_redirected {
        let name = if language == Language::C { "opened.c" } else { "opened.cpp" };
        files.push(File::new(name, include_str!("../shims/opened.c")));
    }
    files
}
