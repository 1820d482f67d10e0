//! The watched copy of C and C++.

use tutor::Language;

use super::declarator::{declared, is_marked};
use super::statements::{after, at_start, ends_with, has_call, in_head, insertion, writes_a_part};
use super::variables::{is_global, is_local, watches};
use super::{MARK, classes, heap};
use crate::syntax::{Edit, Node, Syntax, ancestors, children, descendants, edited, line};

pub(super) fn copy(syntax: &Syntax<'_>) -> Option<String> {
    // It leaves scopes without ending them.
    if syntax.nodes().any(|it| it.kind() == "identifier" && syntax.text_of(it).ends_with("longjmp"))
    {
        return None;
    }
    let mut edits: Vec<_> = syntax.nodes().flat_map(|node| edits_at(syntax, node)).collect();
    let mut support = [
        include_str!("support/things.h"),
        include_str!("support/memory.h"),
        include_str!("support/records.h"),
        include_str!("support/look.h"),
    ]
    .concat();
    if syntax.language == Language::Cpp {
        support += include_str!("support/types.hpp");
    }
    if let Some(renames) = heap::edits(syntax) {
        edits.extend(renames);
        support += include_str!("support/heap.h");
    }
    Some(format!("#define PZW_MARK \"{MARK}\"\n{support}#line 1\n{}", edited(syntax.text, edits)))
}

fn edits_at(syntax: &Syntax<'_>, node: Node<'_>) -> Vec<Edit> {
    let is_cpp = syntax.language == Language::Cpp;
    let is_whole = || ends_with(node, ";") && !node.has_error();
    let look = || format!("pzw_look({});", line(node));
    let edits = match node.kind() {
        "struct_specifier" | "class_specifier" if is_cpp => return classes::expose(syntax, node),
        "compound_statement" => entry(syntax, node).into_iter().collect(),
        "expression_statement" if is_whole() && is_in_block(node) => after(node, &look()),
        "declaration" if is_whole() && is_cpp && is_global(node) => {
            vec![insertion(node.end_byte(), watches(syntax, node))]
        }
        "declaration" if is_whole() && is_local(node) => {
            let watches = watches(syntax, node);
            let matters = !watches.is_empty() || has_call(node) || writes_a_part(node);
            if matters { after(node, &(watches + &look())) } else { Vec::new() }
        }
        // The parser fails on a statement behind a macro for a loop, but sees where it ends.
        "expression_statement" | "declaration" if ends_with(node, ";") && is_local(node) => {
            after(node, &look())
        }
        _ => in_head(node, "pzw_"),
    };
    let is_constant = |it| is_marked(syntax, it, &["constexpr", "consteval"]);
    if edits.is_empty() || ancestors(node).any(is_constant) { Vec::new() } else { edits }
}

fn is_in_block(node: Node<'_>) -> bool {
    ancestors(node).any(|it| it.kind() == "compound_statement")
}

/// What `body` begins with, if it is a function's.
fn entry(syntax: &Syntax<'_>, body: Node<'_>) -> Option<Edit> {
    let function = body.parent()?;
    if !matches!(function.kind(), "function_definition" | "lambda_expression") {
        return None;
    }
    let head: Vec<_> =
        function.child_by_field_name("declarator").into_iter().flat_map(descendants).collect();
    let is_main = declared(syntax, function).iter().any(|it| it.name == "main");
    let is_lambda = function.kind() == "lambda_expression";
    // To the parser, a macro for a loop with its block looks like a function in a function.
    if !is_lambda && is_in_block(function) && function.parent()?.kind() != "field_declaration_list"
    {
        return None;
    }
    // A container calls constructors, destructors and operators while it is in no state to be read.
    let is_special = syntax.language == Language::Cpp
        && !(is_lambda || is_main)
        && (function.child_by_field_name("type").is_none()
            || head.iter().any(|it| it.kind() == "operator_name"));
    let mut text = format!("PZW_LOCAL(pzw_caller, pzw_call({}));", u8::from(is_special));

    // C can run nothing beside a global's declaration. One under an `#if` may not exist in `main`.
    let is_seen = |global: Node<'_>| ancestors(function).any(|it| global.parent() == Some(it));
    let earlier = syntax
        .nodes()
        .take_while(|&it| syntax.language == Language::C && is_main && it != function);
    let globals = earlier.filter(|&it| it.kind() == "declaration" && is_seen(it));
    let parameters = head.iter().find(|it| it.kind() == "parameter_list").map(|&it| children(it));
    let watched: String =
        globals.chain(parameters.unwrap_or_default()).map(|it| watches(syntax, it)).collect();
    if !watched.is_empty() {
        text = format!("{text}{watched} pzw_look({});", line(function));
    }
    Some(at_start(body, &text))
}
