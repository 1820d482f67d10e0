//! Has a source pass each path that it opens through `shims/Opened.java`.

use tutor::Language;

use crate::project::File;
use crate::syntax::{Node, Syntax, children, edited, wrapped};

/// The starts of calls to the shim. Where a string is no path, only a `File` or a `Path` is changed.
const READS: &str = r#"path("r", "#;
const WRITES: &str = r#"path("w", "#;
const SCANS: &str = r#"file("r", "#;
const LOOKS: &str = r#"file("", "#;

pub(crate) fn support() -> File {
    File::new("puzzles_support/Opened.java", include_str!("../shims/Opened.java"))
}

/// `None` if nothing needs to change.
pub(crate) fn redirected(text: &str) -> Option<String> {
    let syntax = Syntax::parse(text, Language::Java)?;
    let paths = syntax.nodes().filter_map(|node| path_in(node, &syntax));
    let edits: Vec<_> = paths
        .filter(|&(path, _)| !is_stream(path, &syntax))
        .flat_map(|(path, call)| wrapped(path, &format!("puzzles_support.Opened.{call}"), ")"))
        .collect();
    (!edits.is_empty()).then(|| edited(text, edits))
}

/// What may be a path that `node` opens or looks for, and the call to put round it.
fn path_in<'a>(node: Node<'a>, syntax: &Syntax<'_>) -> Option<(Node<'a>, &'static str)> {
    let arguments = children(node.child_by_field_name("arguments")?);
    let call = if node.kind() == "object_creation_expression" {
        match last_name(node, "type", syntax)? {
            "RandomAccessFile" if syntax.text_of(*arguments.get(1)?).contains('w') => WRITES,
            "FileInputStream" | "FileReader" | "RandomAccessFile" => READS,
            "FileOutputStream" | "FileWriter" | "PrintStream" | "PrintWriter" => WRITES,
            "Scanner" => SCANS,
            _ => return None,
        }
    } else {
        match (last_name(node, "object", syntax)?, last_name(node, "name", syntax)?) {
            ("Files", "exists" | "notExists" | "isRegularFile" | "isReadable") => LOOKS,
            ("Files", "write" | "writeString" | "newBufferedWriter" | "newOutputStream") => WRITES,
            ("Files", "lines" | "newBufferedReader" | "newInputStream") => READS,
            ("Files", name) if name.starts_with("read") => READS,
            (_, "exists" | "isFile" | "canRead") if arguments.is_empty() => {
                return Some((node.child_by_field_name("object")?, LOOKS));
            }
            _ => return None,
        }
    };
    Some((*arguments.first()?, call))
}

/// Most sources only wrap `System.in` and `System.out`, and need no shim.
fn is_stream(node: Node<'_>, syntax: &Syntax<'_>) -> bool {
    match node.kind() {
        "object_creation_expression" => {
            !matches!(last_name(node, "type", syntax), Some("File" | "String"))
        }
        "field_access" => last_name(node, "object", syntax) == Some("System"),
        _ => false,
    }
}

/// The `File` of `java.io.File`.
fn last_name<'a>(node: Node<'_>, field: &str, syntax: &Syntax<'a>) -> Option<&'a str> {
    syntax.text_of(node.child_by_field_name(field)?).rsplit('.').next()
}
