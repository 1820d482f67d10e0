//! The watched copy of Java.
//!
//! A variable has no address there, so each method says what its variables hold, whenever it
//! assigns them. Fields are found by reflection.

use super::MARK;
use super::statements::{after, at_end, at_start, has_call, in_head, quoted, target};
use crate::java::has_modifier;
use crate::syntax::{Edit, Node, Syntax, ancestors, children, descendants, edited, line};

pub(super) fn copy(syntax: &Syntax<'_>) -> String {
    let whole = syntax.nodes().filter(|node| !node.has_error());
    let edits = whole.filter_map(|node| edits_at(syntax, node)).flatten().collect();
    let support = [
        include_str!("support/PuzzlesValues.java"),
        &include_str!("support/PuzzlesRecords.java").replace("PZW_MARK", MARK),
        include_str!("support/PuzzlesWatch.java"),
    ]
    .concat();
    format!("{}\n{support}", edited(syntax.text, edits))
}

fn edits_at(syntax: &Syntax<'_>, node: Node<'_>) -> Option<Vec<Edit>> {
    let look = format!("PuzzlesWatch.look({});", line(node));
    let method = || ancestors(node).find(|it| it.kind() == "method_declaration");
    Some(match node.kind() {
        "class_declaration" => vec![statics(syntax, node)?],
        "method_declaration" => frame(syntax, node)?,
        // The arm of a `switch` with `->` may be its value, and the head of a `for` takes no more.
        "expression_statement" if node.parent()?.kind() == "switch_rule" => return None,
        "local_variable_declaration" if node.parent()?.kind() == "for_statement" => return None,
        "expression_statement" | "local_variable_declaration" => {
            let method = method()?;
            let is_object =
                |&name: &Node<'_>| !is_primitive_local(syntax, method, syntax.text_of(name));
            let watches: String = assigned(node)
                .into_iter()
                .filter(is_object)
                .map(|it| watch(syntax.text_of(it)))
                .collect();
            let writes = descendants(node).filter_map(target).any(|it| is_object(&it));
            (!watches.is_empty() || writes || has_call(node))
                .then(|| after(node, &(watches + &look)))?
        }
        _ => Some(in_head(node, "PuzzlesWatch."))
            .filter(|edits| edits.is_empty() || method().is_some())?,
    })
}

fn watch(name: &str) -> String {
    format!("PuzzlesWatch.watch({}, {name}); ", quoted(name))
}

/// The names to which a statement is sure to give a value.
fn assigned<'t>(statement: Node<'t>) -> Vec<Node<'t>> {
    let name = |part: Node<'t>| match part.kind() {
        "variable_declarator" => {
            part.child_by_field_name("value").and(part.child_by_field_name("name"))
        }
        _ => target(part).filter(|it| it.kind() == "identifier"),
    };
    children(statement).into_iter().filter_map(name).collect()
}

/// Whether what `declarator` of `declaration` declares is a plain number, truth value or string.
fn is_primitive(syntax: &Syntax<'_>, declaration: Node<'_>, declarator: Node<'_>) -> bool {
    declarator.child_by_field_name("dimensions").is_none()
        && declaration.child_by_field_name("type").is_some_and(|it| {
            matches!(it.kind(), "integral_type" | "boolean_type" | "floating_point_type")
                || syntax.text_of(it) == "String"
        })
}

fn is_primitive_local(syntax: &Syntax<'_>, method: Node<'_>, name: &str) -> bool {
    let is_named = |it: &Node<'_>| {
        matches!(it.kind(), "variable_declarator" | "formal_parameter")
            && it.child_by_field_name("name").is_some_and(|it| syntax.text_of(it) == name)
    };
    let is_plain = |it: Node<'_>| {
        is_primitive(syntax, it, it)
            || it.parent().is_some_and(|parent| is_primitive(syntax, parent, it))
    };
    let mut declarators = descendants(method).filter(is_named).peekable();
    declarators.peek().is_some() && declarators.all(is_plain)
}

/// A class hands over its static fields as it starts, since reading them sooner would start it.
fn statics(syntax: &Syntax<'_>, class: Node<'_>) -> Option<Edit> {
    let (name, body) = (class.child_by_field_name("name")?, class.child_by_field_name("body")?);
    let holds_object = |field: Node<'_>| {
        let mut cursor = field.walk();
        let mut declarators = field.children_by_field_name("declarator", &mut cursor);
        has_modifier(field, "static") && declarators.any(|it| !is_primitive(syntax, field, it))
    };
    let block = format!("static {{ PuzzlesWatch.statics({}.class); }}", syntax.text_of(name));
    children(body).into_iter().any(holds_object).then(|| at_start(body, &block))
}

fn frame(syntax: &Syntax<'_>, method: Node<'_>) -> Option<Vec<Edit>> {
    let body = method.child_by_field_name("body")?;
    let parameters = children(method.child_by_field_name("parameters")?);
    let objects = parameters.into_iter().filter(|&it| !is_primitive(syntax, it, it));
    let names =
        objects.filter_map(|it| it.child_by_field_name("name")).map(|it| syntax.text_of(it));
    let watches: String =
        names.chain((!has_modifier(method, "static")).then_some("this")).map(watch).collect();
    Some(vec![
        at_start(body, &format!("PuzzlesWatch.enter(); try {{ {watches}")),
        at_end(body, "} finally { PuzzlesWatch.leave(); } ", '}'),
    ])
}
