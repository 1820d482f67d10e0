//! Redirects the files that a Rust source opens. There is no grammar, so calls are found by name.

use crate::syntax::edited;

const CALLS: [(&str, &str); 5] = [
    ("File::open(", "reading"),
    ("fs::read(", "reading"),
    ("fs::read_to_string(", "reading"),
    ("File::create(", "writing"),
    ("fs::write(", "writing_all"),
];

/// `File::open(path)` becomes `reading(File::open)(path)`.
pub(crate) fn redirected(text: &str) -> Option<String> {
    let mut edits = Vec::new();
    for (call, wrapper) in CALLS {
        for (at, _) in text.match_indices(call) {
            let in_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
            let path = text[..at].trim_end_matches(in_path).len()..at + call.len() - 1;
            edits
                .push((path.clone(), format!("crate::puzzles_opened::{wrapper}({})", &text[path])));
        }
    }
    let shim = include_str!("shims/opened.rs");
    (!edits.is_empty())
        .then(|| format!("{}\nmod puzzles_opened {{\n{shim}}}\n", edited(text, edits)))
}
