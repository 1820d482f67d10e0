//! Finds the copy before a recursive call, and the undo after it.

use tutor::{Place, Topic};

use super::code::{
    Assignment, Code, assignments, element, holds, indexed, is_loop, is_name, loops_round, owner,
    writes,
};
use super::search::Search;
use super::{only, place};
use crate::syntax::{Node, ancestors, children, descendants, line};

pub(super) fn places(code: &Code<'_>, search: &Search<'_>) -> Vec<Place> {
    let Some(&call) = search.calls.last() else { return Vec::new() };
    let (before, after) = statements_round(call, search.function);
    let arguments = call.child_by_field_name("arguments");
    let copies: Vec<_> =
        before.into_iter().chain(arguments).filter(|&it| copies(code, it)).collect();
    let copy = copies.first().zip(copies.last());
    let copy = copy.map(|(&first, &last)| place(first, last, line(first), Topic::Copy));
    let changes =
        |&it: &Node<'_>| code.reached_from(it).into_iter().any(|it| writes(it).next().is_some());
    let last_undo = after.into_iter().rfind(|it| changes(it) || self::copies(code, *it));
    let second = if last_undo.is_some() || copy.is_none() {
        Some(undo(call, last_undo.unwrap_or(call)))
    } else {
        let helpers = copies.iter().flat_map(|&it| code.called_in(it));
        only(helpers).map(|it| place(it, it, line(it), Topic::Copy))
    };
    copy.into_iter().chain(second).collect()
}

/// The undo, if something that outlives the call is written before it and not after it.
pub(super) fn missing_undo<'a>(code: &Code<'a>, search: &Search<'a>) -> Vec<Place> {
    let body = search.function.child_by_field_name("body").unwrap_or(search.function);
    let is_declared = |name| {
        let mut own = assignments(body)
            .filter(|it| indexed(it.target).is_none() && owner(it.target).is_none());
        own.any(|it| code.mentions(it.target, name))
    };
    let lacks_undo = |&call: &Node<'a>| {
        let (before, after) = statements_round(call, search.choice);
        let mut done = before.iter().flat_map(|&it| writes(it));
        let undone: Vec<_> =
            after.iter().flat_map(|&it| writes(it)).map(|it| code.text(it.target)).collect();
        !before.iter().chain(&after).any(|&it| !is_simple(it) && copies(code, it))
            && after.iter().all(|&it| code.called_in(it).next().is_none())
            && done.any(|it| {
                !undone.contains(&code.text(it.target))
                    && !code.names(it.target).next().is_some_and(is_declared)
            })
    };
    let call = search.calls.iter().copied().filter(|_| search.recurses()).find(lacks_undo);
    call.map(|call| undo(call, loops_round(call).next().unwrap_or(call))).into_iter().collect()
}

/// It begins at the changes just before the call, so that both can be compared.
fn undo(call: Node<'_>, last: Node<'_>) -> Place {
    let before =
        loops_round(call).next().map(|it| statements_round(call, it).0).unwrap_or_default();
    let changes = before.into_iter().rev().take_while(|&it| writes(it).next().is_some());
    let first = changes.filter(|&it| line(it) + 6 > line(call)).last().unwrap_or(call);
    place(first, last, line(call), Topic::Undo)
}

/// The statements within `outer` that run before `call`, and those that run after it.
fn statements_round<'a>(call: Node<'a>, outer: Node<'a>) -> (Vec<Node<'a>>, Vec<Node<'a>>) {
    let blocks = ancestors(call).take_while(|&it| it != outer);
    let blocks = blocks.filter(|it| matches!(it.kind(), "compound_statement" | "block"));
    let mut statements: Vec<_> = blocks.flat_map(children).filter(|&it| !holds(it, call)).collect();
    statements.sort_by_key(Node::start_byte);
    statements.into_iter().partition(|it| it.start_byte() < call.start_byte())
}

fn is_simple(statement: Node<'_>) -> bool {
    assignments(statement).any(|it| is_name(it.value))
}

/// Whether a statement copies state, itself or through a helper that does nothing else.
fn copies<'a>(code: &Code<'a>, statement: Node<'a>) -> bool {
    let has_no_rule = |&it: &Node<'_>| {
        !descendants(it).any(|it| it.kind() == "binary_expression" && code.text(it).contains('%'))
    };
    let mut parts = [statement].into_iter().chain(code.called_in(statement).filter(has_no_rule));
    parts.any(|part| descendants(part).any(|it| is_copy(code, it)))
        || !is_loop(statement) && assignments(statement).any(|it| is_whole_copy(code, it))
}

fn is_copy<'a>(code: &Code<'a>, node: Node<'a>) -> bool {
    let callee = code.callee(node).unwrap_or_default().to_lowercase();
    let is_cell_by_cell = |it: Assignment<'a>| {
        let index = element(it.target).map(|(_, index)| code.text(index));
        let mut read = descendants(it.value).filter_map(indexed);
        read.any(|(array, at)| {
            Some(code.text(at)) == index && code.holder(array) != code.holder(it.target)
        })
    };
    ["copy", "cpy", "clone"].iter().any(|word| callee.contains(word))
        || node.kind() == "slice"
        || is_loop(node) && writes(node).next().is_some() && writes(node).all(is_cell_by_cell)
}

/// `saved = board`, where `board` is picked from somewhere, and so is no mere number.
fn is_whole_copy<'a>(code: &Code<'a>, it: Assignment<'a>) -> bool {
    let mut picked =
        descendants(code.root()).filter_map(|it| indexed(it).map(|it| it.0).or(owner(it)));
    is_name(it.value)
        && is_name(it.target)
        && picked.any(|from| {
            [it.value, it.target].iter().any(|&side| code.text(from) == code.text(side))
        })
}
