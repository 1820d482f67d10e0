//! The copy of a source whose boards are watched.
//!
//! The copy is one text, with its support code inside, and is built and run as the original was.
//! It keeps a list of the variables in scope, and after each statement looks at all of them. So a
//! change is seen on the line that made it, whether by an index, a pointer, `memcpy` or `swap`.
//!
//! Whatever has the shape of a grid or of a table of fish is noted when it changes, as a marked
//! line of JSON on stderr. Which of them is the board is for the reader of the records to say.

mod c_family;
mod c_shapes;
mod classes;
mod declarator;
mod heap;
mod java;
mod statements;
mod variables;

use tutor::{Language, Run, Trace};

use crate::syntax::Syntax;

/// How much of the start of its stderr must be kept when the copy runs.
pub const STDERR_KEPT: usize = 16 << 20;

/// Begins a record. The program's own unfinished line may stand before it.
const MARK: &str = "@puzzles-trace@";

/// The watched copy of a text that builds as `language`, if that can be traced.
pub fn copy(text: &str, language: Language) -> Option<String> {
    match language {
        Language::C | Language::Cpp => c_family::copy(&Syntax::parse(text, language)?),
        Language::Java => Some(java::copy(&Syntax::parse(text, language)?)),
        Language::Python => Some(python(text)),
        Language::JavaScript | Language::Rust => None,
    }
}

/// The tracer's modules as one script, which runs `text`.
fn python(text: &str) -> String {
    let modules = [
        include_str!("support/values.py"),
        include_str!("support/records.py"),
        include_str!("support/tracer.py"),
    ];
    let is_kept = |line: &&str| {
        !matches!(
            line.split(' ').take(2).collect::<Vec<_>>()[..],
            ["from", "__future__" | "values" | "records"]
        )
    };
    let lines: Vec<_> = modules.iter().flat_map(|module| module.lines()).filter(is_kept).collect();
    let (tracer, text) = (lines.join("\n"), text.as_bytes().escape_ascii());
    // A traceback shows the line of the call, where the mark would pass for a record.
    let call = format!("MARK = \"{MARK}\"\nmain(b\"{text}\".decode(), MARK)");
    format!("from __future__ import annotations\n{tracer}\n{call}\n")
}

/// A run of the copy, with the records taken out of its stderr.
pub fn records(run: Run) -> Trace {
    let (mut stderr, mut records) = (String::new(), String::new());
    for line in run.stderr.split_inclusive('\n') {
        let (own, record) = line.split_once(MARK).unwrap_or((line, ""));
        stderr.push_str(own);
        // The last may have been broken off.
        if record.ends_with('\n') {
            records.extend([record.trim_end(), "\n"]);
        }
    }
    Trace::Ran { run: Run { stderr, ..run }, records }
}
