//! Gives each class of C++ a member through which its fields are read.

use super::declarator::{Layer, declared, fields};
use super::statements::{at_end, ends_with, has_call, insertion};
use crate::syntax::{Edit, Node, Syntax, children, descendants};

pub(super) fn expose(syntax: &Syntax<'_>, class: Node<'_>) -> Vec<Edit> {
    let Some(body) = class.child_by_field_name("body").filter(|&it| ends_with(it, "}")) else {
        return Vec::new();
    };
    let name = class.child_by_field_name("name").map(|it| syntax.text_of(it));
    let is_unnamed_member = name.is_none()
        && class.parent().is_some_and(|it| it.child_by_field_name("declarator").is_none());
    if is_unnamed_member {
        return Vec::new();
    }
    let constructors = default_constructors(syntax, body, name);
    let cases = fields(syntax, body).into_iter().enumerate().map(|(index, (_, field))| {
        let is_set =
            field.has_value || constructors.iter().any(|&it| may_set(syntax, it, field.name));
        format!("case {index}: return pzw_cpp::pzw_field(this->{}, {is_set}); ", field.name)
    });
    let cases: Vec<_> = cases.collect();
    let members = format!(
        " public: pzw_size pzw_count() const {{ return {}; }} \
         pzw_thing pzw_field(pzw_size pzw_index) const {{ \
         switch (pzw_index) {{ {}default: return pzw_thing(); }} }} ",
        cases.len(),
        cases.concat(),
    );
    // C++20 lets a struct that only a `typedef` names have no member functions.
    let tag = name.is_none().then(|| format!(" pzw_struct_{} ", body.start_byte()));
    let tag = tag.zip(class.child(0)).map(|(tag, keyword)| insertion(keyword.end_byte(), tag));
    tag.into_iter().chain([at_end(body, &members, '}')]).collect()
}

/// Those that need no argument.
fn default_constructors<'t>(
    syntax: &Syntax<'_>,
    body: Node<'t>,
    class: Option<&str>,
) -> Vec<Node<'t>> {
    let is_constructor = |member: &Node<'_>| {
        let names = declared(syntax, *member);
        names.iter().any(|it| Some(it.name) == class && it.layers == [Layer::Function])
    };
    let needs_nothing = |member: &Node<'_>| {
        let list = descendants(*member).find(|it| it.kind() == "parameter_list");
        let is_needed =
            |it: &Node<'_>| it.kind() == "parameter_declaration" && syntax.text_of(*it) != "void";
        list.is_none_or(|list| !children(list).iter().any(is_needed))
    };
    children(body).into_iter().filter(is_constructor).filter(needs_nothing).collect()
}

/// False only if the constructor is seen to leave the field alone.
fn may_set(syntax: &Syntax<'_>, constructor: Node<'_>, field: &str) -> bool {
    let class = declared(syntax, constructor).pop().map(|it| it.name);
    let delegates = |it: Node<'_>| {
        it.kind() == "field_initializer" && it.child(0).map(|it| syntax.text_of(it)) == class
    };
    constructor.kind() != "function_definition"
        || constructor.has_error()
        || has_call(constructor)
        || descendants(constructor)
            .any(|it| delegates(it) || [field, "*this"].contains(&syntax.text_of(it)))
}
