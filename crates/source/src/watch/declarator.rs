//! What a declaration of C or C++ declares.

use crate::syntax::{Node, Syntax, children};

/// A step from a declared name towards its base type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    Array,
    Pointer,
    Reference,
    /// Or arguments for a constructor: the parser cannot tell in `vector<int> fish(N)`.
    Function,
}

pub(super) struct Declared<'a> {
    pub(super) name: &'a str,
    /// The one next to the name comes first.
    pub(super) layers: Vec<Layer>,
    pub(super) has_value: bool,
}

/// Each name of a declaration, a field, a parameter, a `typedef` or a function.
pub(super) fn declared<'a>(syntax: &Syntax<'a>, declaration: Node<'_>) -> Vec<Declared<'a>> {
    let mut cursor = declaration.walk();
    let declarators = declaration.children_by_field_name("declarator", &mut cursor);
    declarators.filter_map(|declarator| read(syntax, declarator)).collect()
}

fn read<'a>(syntax: &Syntax<'a>, mut node: Node<'_>) -> Option<Declared<'a>> {
    let next = node.next_sibling().map(|it| it.kind());
    let has_value =
        node.kind() == "init_declarator" || matches!(next, Some("=" | "initializer_list"));
    let mut layers = Vec::new();
    // A bit-field has no address.
    while next != Some("bitfield_clause") {
        match node.kind() {
            "identifier" | "field_identifier" | "type_identifier" | "primitive_type" => {
                layers.reverse();
                return Some(Declared { name: syntax.text_of(node), layers, has_value });
            }
            "array_declarator" => layers.push(Layer::Array),
            "pointer_declarator" => layers.push(Layer::Pointer),
            "reference_declarator" => layers.push(Layer::Reference),
            "function_declarator" => layers.push(Layer::Function),
            "init_declarator" | "parenthesized_declarator" => {}
            _ => break,
        }
        node = node.child_by_field_name("declarator").or_else(|| children(node).pop())?;
    }
    None
}

/// Whether a declaration has one of these words before its type, such as `static` or `const`.
pub(super) fn is_marked(syntax: &Syntax<'_>, declaration: Node<'_>, words: &[&str]) -> bool {
    let is_mark = |it: &Node<'_>| matches!(it.kind(), "storage_class_specifier" | "type_qualifier");
    children(declaration).into_iter().filter(is_mark).any(|it| words.contains(&syntax.text_of(it)))
}

/// Whether the base type of a declaration is one of the language's own, such as `int`.
pub(super) fn is_primitive(declaration: Node<'_>) -> bool {
    let base = declaration.child_by_field_name("type");
    base.is_none_or(|it| matches!(it.kind(), "primitive_type" | "sized_type_specifier"))
}

/// The fields of a struct or class that each object holds in itself, with their declarations.
pub(super) fn fields<'a, 't>(syntax: &Syntax<'a>, body: Node<'t>) -> Vec<(Node<'t>, Declared<'a>)> {
    let is_field = |it: &Node<'_>| {
        it.kind() == "field_declaration" && !it.has_error() && !is_marked(syntax, *it, &["static"])
    };
    let is_held = |it: &Declared<'_>| {
        !it.layers.contains(&Layer::Function) && !it.layers.contains(&Layer::Reference)
    };
    let each =
        |field| declared(syntax, field).into_iter().filter(is_held).map(move |it| (field, it));
    children(body).into_iter().filter(is_field).flat_map(each).collect()
}
