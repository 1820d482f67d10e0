//! Where a look goes, in the statements that C, C++ and Java share. No edit adds a line.

use crate::syntax::{Edit, Node, children, descendants, line};

/// Text to insert at a byte.
pub(super) fn insertion(at: usize, text: String) -> Edit {
    (at..at, text)
}

/// Puts `text` first in the braces of `block`.
pub(super) fn at_start(block: Node<'_>, text: &str) -> Edit {
    (block.start_byte()..block.start_byte() + 1, format!("{{ {text}"))
}

/// Puts `text` last in the brackets that end `node`, after whatever else is inserted there.
pub(super) fn at_end(node: Node<'_>, text: &str, bracket: char) -> Edit {
    (node.end_byte() - 1..node.end_byte(), format!("{text}{bracket}"))
}

/// Whether `node` ends with a real `token`, and not one that the parser made up to go on.
pub(super) fn ends_with(node: Node<'_>, token: &str) -> bool {
    let last = node.children(&mut node.walk()).last();
    last.is_some_and(|last| last.kind() == token && !last.is_missing())
}

/// Runs `text` after `statement`, with braces round both if it is all that an `if` or a loop holds.
pub(super) fn after(statement: Node<'_>, text: &str) -> Vec<Edit> {
    let is_alone = statement.parent().is_some_and(|parent| {
        let kind = parent.kind();
        kind == "else_clause"
            || ["if_", "for_", "enhanced_for_", "while_", "do_"]
                .iter()
                .any(|it| kind.starts_with(it))
    });
    let (start, end) = (statement.start_byte(), statement.end_byte());
    if is_alone {
        vec![insertion(start, "{ ".into()), insertion(end, format!(" {text} }}"))]
    } else {
        vec![insertion(end, format!(" {text}"))]
    }
}

/// What `node` assigns to, if it is an assignment, `++` or `--`.
pub(super) fn target(node: Node<'_>) -> Option<Node<'_>> {
    let is_write = matches!(node.kind(), "assignment_expression" | "update_expression");
    is_write.then(|| children(node).first().copied()).flatten()
}

pub(super) fn has_call(node: Node<'_>) -> bool {
    descendants(node).any(|it| matches!(it.kind(), "call_expression" | "method_invocation"))
}

/// Whether `node` assigns to an element or a field.
pub(super) fn writes_a_part(node: Node<'_>) -> bool {
    descendants(node).filter_map(target).any(|it| it.kind() != "identifier")
}

/// Looks after the head of an `if` or a loop that writes, as `if (++fish[i].dir > 8)` does.
/// `prefix` makes the support code's names of `look` and `test`.
pub(super) fn in_head(statement: Node<'_>, prefix: &str) -> Vec<Edit> {
    let writing = |field| {
        statement.child_by_field_name(field).filter(|&it| !it.has_error() && writes_a_part(it))
    };
    let mut edits = Vec::new();
    match statement.kind() {
        "for_statement" => {
            let close = statement.children(&mut statement.walk()).find(|it| it.kind() == ")");
            edits.extend(writing("update").zip(close).map(|(update, close)| {
                at_end(close, &format!(", {prefix}look({})", line(update)), ')')
            }));
        }
        "if_statement" | "while_statement" | "do_statement" => {
            let is_expression = |it: &Node<'_>| it.kind().ends_with("_expression");
            if let Some(test) = writing("condition")
                && children(test).iter().all(is_expression)
            {
                edits.push(insertion(test.start_byte() + 1, format!("{prefix}test(!!(")));
                edits.push(at_end(test, &format!("), {})", line(test)), ')'));
            }
        }
        _ => {}
    }
    edits
}

/// A variable's name as a short string of ASCII, for C, Java and JSON alike.
pub(super) fn quoted(name: &str) -> String {
    let plain = name.escape_default().filter(|&it| it.is_ascii_alphanumeric() || it == '_');
    format!("\"{}\"", plain.take(40).collect::<String>())
}
