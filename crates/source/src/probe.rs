//! Tells whether a compiler that refused a source is itself at fault.

use tutor::{BuildNote, Language};

use crate::build::{Compiler, build};

/// What a compiler makes of programs that are known to be right.
pub enum Fitness {
    /// It builds them.
    Fit,
    /// It builds only the older kind.
    Old(BuildNote),
    /// It refuses even an empty one, with this message.
    Broken(String),
}

/// A file's name and an empty program.
fn empty(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::C => ("empty.c", "int main(void) { return 0; }"),
        Language::Cpp => ("empty.cpp", "int main() {}"),
        Language::Java => ("Main.java", "class Main {}"),
        Language::Python => ("empty.py", ""),
        Language::JavaScript => ("empty.js", ""),
        Language::Rust => ("empty.rs", "fn main() {}"),
    }
}

/// A version that judges have, and a program that needs it.
fn modern(language: Language) -> Option<(&'static str, &'static str)> {
    match language {
        Language::Cpp => Some(("C++17", "int main() { int a[] = {0}; auto [b] = a; return b; }")),
        Language::Java => Some(("Java 11", r#"class Main { { var a = "".strip(); } }"#)),
        Language::Python => Some(("Python 3.8", "(a := 0)")),
        Language::C | Language::JavaScript | Language::Rust => None,
    }
}

/// Tries the compiler. One that is fit costs a single compile.
///
/// # Errors
/// As for [`Compiler::compile`].
pub async fn fitness<C: Compiler>(
    language: Language,
    compiler: &mut C,
) -> Result<Fitness, C::Error> {
    let ((name, empty), modern) = (empty(language), modern(language));
    if let Some((_, text)) = modern
        && build(name, language, text, compiler).await?.is_ok()
    {
        return Ok(Fitness::Fit);
    }
    Ok(match (build(name, language, empty, compiler).await?, modern) {
        (Err(rejected), _) => Fitness::Broken(rejected.message),
        (Ok(_), Some((version, _))) => Fitness::Old(BuildNote::OldCompiler(version)),
        (Ok(_), None) => Fitness::Fit,
    })
}
