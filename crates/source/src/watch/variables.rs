//! Watches a variable of C or C++ from its declaration to the end of its scope.
//!
//! So nothing that has died is ever read, and a reference to a variable needs no watch of its own.

use tutor::Language;

use super::c_shapes;
use super::declarator::{Declared, Layer, declared, is_marked, is_primitive};
use super::statements::quoted;
use crate::syntax::{Node, Syntax, ancestors, descendants};

pub(super) fn is_global(declaration: Node<'_>) -> bool {
    ancestors(declaration).all(|it| {
        matches!(it.kind(), "translation_unit" | "namespace_definition" | "declaration_list")
            || it.kind().starts_with("preproc_")
    })
}

pub(super) fn is_local(declaration: Node<'_>) -> bool {
    declaration.parent().is_some_and(|it| it.kind() == "compound_statement")
}

/// No `goto` may enter the scope of a watch.
fn is_jumped_over(declaration: Node<'_>) -> bool {
    let all = || declaration.parent().into_iter().flat_map(descendants);
    let at = declaration.start_byte();
    all().any(|it| it.kind() == "goto_statement" && it.start_byte() < at)
        && all().any(|it| it.kind() == "labeled_statement" && it.start_byte() > at)
}

/// Watches each variable of a declaration or parameter that may hold a board.
pub(super) fn watches(syntax: &Syntax<'_>, declaration: Node<'_>) -> String {
    if declaration.has_error()
        || (is_local(declaration) && is_jumped_over(declaration))
        || is_marked(syntax, declaration, &["const", "constexpr", "extern", "register"])
    {
        return String::new();
    }
    let is_automatic =
        is_local(declaration) && !is_marked(syntax, declaration, &["static", "thread_local"]);
    let watch = |(index, variable): (usize, Declared<'_>)| {
        let shape = match syntax.language {
            Language::C => c_shapes::shape(syntax, declaration, variable.name, &variable.layers),
            _ => typed_shape(syntax, declaration, &variable),
        }?
        .join(", ");
        let has_value = variable.has_value || variable.layers.contains(&Layer::Function);
        let (name, is_unset) = (variable.name, u8::from(is_automatic && !has_value));
        let id = format!("{}_{index}", declaration.start_byte());
        let at = match syntax.language {
            Language::Cpp if variable.layers.first() != Some(&Layer::Array) => {
                format!("pzw_cpp::pzw_address({name})")
            }
            _ => format!("(const void *)&{name}"),
        };
        let call = format!("pzw_watch({}, {at}, pzw_shape_{id}, {is_unset})", quoted(name));
        let is_kept = syntax.language == Language::C && is_global(declaration);
        let guard = if is_kept { call } else { format!("PZW_LOCAL(pzw_scope_{id}, {call})") };
        Some(format!(" const pzw_shape pzw_shape_{id}[] = {{{shape}}}; {guard};"))
    };
    declared(syntax, declaration).into_iter().enumerate().filter_map(watch).collect()
}

/// Templates read a variable of C++, but for its own extents, as they take no variable length.
fn typed_shape(
    syntax: &Syntax<'_>,
    declaration: Node<'_>,
    variable: &Declared<'_>,
) -> Option<Vec<String>> {
    let is_defined_function = || {
        let functions = syntax.nodes().filter(|it| it.kind() == "function_definition");
        functions.flat_map(|it| declared(syntax, it)).any(|it| it.name == variable.name)
    };
    let may_be_board = match variable.layers[..] {
        [] => !is_primitive(declaration),
        [Layer::Function] => !is_primitive(declaration) && !is_defined_function(),
        ref layers => layers.iter().all(|it| matches!(it, Layer::Array | Layer::Pointer)),
    };
    let is_parameter = declaration.kind() != "declaration";
    if !may_be_board || (is_parameter && variable.layers.contains(&Layer::Array)) {
        return None;
    }
    let extents = variable.layers.iter().take_while(|&&it| it == Layer::Array).count();
    let element = |level| format!("{}{}", variable.name, "[0]".repeat(level));
    let lists = (0..extents)
        .map(|level| format!("PZW_SHAPE(PZW_LIST, {}, {})", element(level), extents - level + 1));
    Some(lists.chain([format!("pzw_cpp::pzw_typed({})", element(extents))]).collect())
}
