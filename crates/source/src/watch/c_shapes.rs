//! Describes a variable of C to the support code, which has no templates to find that out.
//!
//! Sizes and offsets are expressions on the variable itself, so the compiler works them out, and
//! they hold for macros, unnamed structs and arrays of variable length.

use super::declarator::{Layer, declared, fields};
use crate::syntax::{Node, Syntax, ancestors, descendants};

/// Ends a struct that points at its own kind.
const MOST_LEVELS: usize = 7;

/// An expression, and how many steps it is from its variable.
#[derive(Clone, Copy)]
struct Value<'a> {
    text: &'a str,
    level: usize,
}

/// The nodes of the `pzw_shape` of `name`, if it can hold more than one number.
pub(super) fn shape(
    syntax: &Syntax<'_>,
    declaration: Node<'_>,
    name: &str,
    layers: &[Layer],
) -> Option<Vec<String>> {
    let is_parameter = declaration.kind() == "parameter_declaration";
    let value = Value { text: name, level: 0 };
    let nodes = describe(syntax, declaration, layers, value, is_parameter);
    (nodes.len() > 1).then_some(nodes)
}

/// Empty for what cannot be read. An array that `decays` is really a pointer.
fn describe(
    syntax: &Syntax<'_>,
    declaration: Node<'_>,
    layers: &[Layer],
    value: Value<'_>,
    decays: bool,
) -> Vec<String> {
    let part = |declaration, layers: &[Layer], text: String| {
        let part = Value { text: &text, level: value.level + 1 };
        describe(syntax, declaration, layers, part, false)
    };
    let (kind, inner) = match layers {
        _ if value.level > MOST_LEVELS => return Vec::new(),
        [Layer::Function | Layer::Reference, ..] => return Vec::new(),
        [layer, rest @ ..] => {
            let kind = if *layer == Layer::Array && !decays { "LIST" } else { "POINTER" };
            (kind, part(declaration, rest, format!("{}[0]", value.text)))
        }
        [] => match base(syntax, declaration) {
            None => return Vec::new(),
            Some(Base::Number) => ("NUMBER", Vec::new()),
            Some(Base::Alias(alias, layers)) => {
                return describe(syntax, alias, &layers, value, decays);
            }
            Some(Base::Struct(body)) => {
                let each = fields(syntax, body).into_iter().flat_map(|(field, it)| {
                    part(field, &it.layers, format!("{}.{}", value.text, it.name))
                });
                ("RECORD", each.collect())
            }
        },
    };
    if inner.is_empty() && kind != "NUMBER" {
        return inner;
    }
    let (text, span) = (value.text, inner.len() + 1);
    let node = match text.rsplit_once('.').filter(|_| !text.ends_with(']')) {
        Some((whole, field)) => format!("PZW_FIELD(PZW_{kind}, {whole}, {field}, {span})"),
        None => format!("PZW_SHAPE(PZW_{kind}, {text}, {span})"),
    };
    [vec![node], inner].concat()
}

enum Base<'t> {
    Number,
    Alias(Node<'t>, Vec<Layer>),
    Struct(Node<'t>),
}

fn base<'t>(syntax: &Syntax<'_>, declaration: Node<'t>) -> Option<Base<'t>> {
    let base = declaration.child_by_field_name("type")?;
    let text = syntax.text_of(base);
    let root = ancestors(base).last()?;
    match base.kind() {
        "primitive_type" | "sized_type_specifier" | "enum_specifier" => {
            let is_whole = !["void", "float", "double"].iter().any(|it| text.ends_with(it));
            is_whole.then_some(Base::Number)
        }
        "struct_specifier" => {
            let name = |it: Node<'_>| it.child_by_field_name("name").map(|it| syntax.text_of(it));
            // A file may hold older attempts under `#if 0`, so the last before it counts.
            let namesakes =
                descendants(root).filter(|&it| it.kind() == base.kind() && name(it) == name(base));
            let bodies = namesakes.filter_map(|it| it.child_by_field_name("body"));
            let nearest = || {
                bodies.min_by_key(|it| {
                    (
                        it.start_byte() > base.start_byte(),
                        it.start_byte().abs_diff(base.start_byte()),
                    )
                })
            };
            base.child_by_field_name("body").or_else(nearest).map(Base::Struct)
        }
        "type_identifier" => {
            let earlier = descendants(root)
                .filter(|it| it.kind() == "type_definition" && it.end_byte() <= base.start_byte());
            let aliases = earlier.filter_map(|alias| {
                let named = declared(syntax, alias).into_iter().find(|it| it.name == text)?;
                Some(Base::Alias(alias, named.layers))
            });
            aliases.last()
        }
        _ => None,
    }
}
