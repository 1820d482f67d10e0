//! Has a source call `shims/opened.h` where it opens a file, or prints in two ways at once.

use super::tree::Tree;
use crate::syntax::{Edit, Node, ancestors, children, edited, wrapped};

/// `None` if nothing needs to change.
pub(crate) fn redirected(text: &str) -> Option<String> {
    let tree = Tree::new(text);
    let edits = [opens(&tree), streams(&tree), printed_lines(&tree)].concat();
    (!edits.is_empty()).then(|| edited(text, edits))
}

fn opens(tree: &Tree<'_>) -> Vec<Edit> {
    let edits = tree.calls().filter_map(|(call, name)| {
        let list = call.child_by_field_name("arguments")?;
        match (name, &children(list)[..]) {
            ("fopen" | "freopen" | "fopen_s" | "freopen_s", _) => {
                Some(wrapped(list, &format!(" PUZZLES_{name}"), ""))
            }
            ("open", &[path, flags, ..]) if tree.text_of(flags).contains("O_") => {
                let mode = if tree.text_of(flags).contains("O_RDONLY") { "r" } else { "w" };
                Some(wrapped(path, "puzzles_place(", &format!(", \"{mode}\")")))
            }
            _ => None,
        }
    });
    edits.flatten().collect()
}

/// `std::ifstream` becomes `puzzles_ifstream<std::ifstream>`.
fn streams(tree: &Tree<'_>) -> Vec<Edit> {
    let is_type = |node: Node<'_>| {
        node.kind() != "namespace_identifier"
            && ancestors(node).all(|outer| outer.kind() != "using_declaration")
    };
    let streams = tree.names().filter(|&(node, name)| {
        matches!(name, "ifstream" | "ofstream" | "fstream") && is_type(node)
    });
    let edits = streams.flat_map(|(node, name)| {
        let qualified = ancestors(node).take_while(|outer| outer.kind() == "qualified_identifier");
        wrapped(qualified.last().unwrap_or(node), &format!("puzzles_{name}<"), "> ")
    });
    edits.collect()
}

/// An unsynced `cout` has a buffer of its own. A terminal shows C's lines as they are printed,
/// where a pipe would get them in blocks, with the text of `cout` in the middle of a line.
fn printed_lines(tree: &Tree<'_>) -> Vec<Edit> {
    let has = |wanted| tree.names().any(|(_, name)| name == wanted);
    if !has("sync_with_stdio") || !has("cout") {
        return Vec::new();
    }
    let lines = tree.calls().filter(|&(call, name)| match name {
        "printf" | "printf_s" | "putchar" => tree.text_of(call).contains("\\n"),
        _ => name == "puts",
    });
    lines.flat_map(|(call, _)| wrapped(call, "puzzles_line_printed(", ")")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_and_types_are_changed_in_macros_too() {
        let text = "#define IN std::freopen(path, \"r\", stdin)\nstd::ofstream out(\"a\");";
        assert_eq!(
            redirected(text).unwrap(),
            "#define IN std::freopen PUZZLES_freopen(path, \"r\", stdin)\n\
             puzzles_ofstream<std::ofstream>  out(\"a\");"
        );
    }

    #[test]
    fn comments_strings_and_the_sources_own_functions_are_left_alone() {
        let text =
            "#include <fstream>\nint main() { /* fopen(a, b) */ puts(\"ifstream\"); open(1, 2); }";
        assert_eq!(redirected(text), None);
    }
}
