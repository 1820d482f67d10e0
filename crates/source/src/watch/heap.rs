//! Has the support code see each block that C or C++ allocates, so that pointers can be followed.

use super::statements::insertion;
use crate::syntax::{Edit, Node, Syntax};

const FUNCTIONS: [&str; 4] = ["malloc", "calloc", "realloc", "free"];

/// `None` if the source allocates nothing, or may free a block unseen.
pub(super) fn edits(syntax: &Syntax<'_>) -> Option<Vec<Edit>> {
    let is_called = |name: &Node<'_>| {
        name.parent().is_some_and(|call| call.child_by_field_name("function") == Some(*name))
    };
    let is_named =
        |it: &Node<'_>| it.kind() == "identifier" && FUNCTIONS.contains(&syntax.text_of(*it));
    let names: Vec<_> = syntax.nodes().filter(is_named).collect();
    let is_hidden = |it: Node<'_>| match it.kind() {
        "preproc_arg" => FUNCTIONS.iter().any(|name| syntax.text_of(it).contains(name)),
        "operator_name" => ["new", "delete"].iter().any(|name| syntax.text_of(it).contains(name)),
        _ => false,
    };
    let allocates = !names.is_empty() || syntax.nodes().any(|it| it.kind() == "new");
    (allocates && names.iter().all(is_called) && !syntax.nodes().any(is_hidden))
        .then(|| names.iter().map(|name| insertion(name.start_byte(), "pzw_".into())).collect())
}
