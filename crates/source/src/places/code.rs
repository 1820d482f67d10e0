//! Loops, tests, calls and assignments, alike in C++, Java and Python.

use crate::syntax::{Node, Syntax, ancestors, children, descendants};

/// A source, with its functions.
pub(super) struct Code<'a> {
    syntax: &'a Syntax<'a>,
    functions: Vec<(&'a str, Node<'a>)>,
}

impl<'a> Code<'a> {
    pub(super) fn new(syntax: &'a Syntax<'a>) -> Self {
        let named = |node| Some((syntax.text_of(function_name(node)?), node));
        Self { syntax, functions: syntax.nodes().filter_map(named).collect() }
    }

    pub(super) fn root(&self) -> Node<'a> {
        self.syntax.root()
    }

    pub(super) fn text(&self, node: Node<'_>) -> &'a str {
        self.syntax.text_of(node)
    }

    /// The names of variables, fields and functions in `node`.
    pub(super) fn names(&self, node: Node<'a>) -> impl Iterator<Item = &'a str> {
        descendants(node).filter(|it| is_name(*it)).map(|it| self.text(it))
    }

    pub(super) fn mentions(&self, node: Node<'a>, name: &str) -> bool {
        self.names(node).any(|own| own == name)
    }

    pub(super) fn number(&self, node: Node<'_>) -> Option<i64> {
        self.text(node).parse().ok()
    }

    /// The first name in a loop's header, which is most often its own variable.
    pub(super) fn counter(&self, of_loop: Node<'a>) -> Option<&'a str> {
        header(of_loop).into_iter().flat_map(|part| self.names(part)).next()
    }

    /// The innermost function that holds `node`, or else the whole source.
    pub(super) fn function_of(&self, node: Node<'a>) -> Node<'a> {
        let is_function = |it: &Node<'_>| self.functions.iter().any(|(_, own)| own == it);
        ancestors(node).find(is_function).unwrap_or(self.root())
    }

    /// The name that a call ends in, as `push` in `queue.push(x)`.
    pub(super) fn callee(&self, call: Node<'a>) -> Option<&'a str> {
        let callee = match call.kind() {
            "call_expression" | "call" => call.child_by_field_name("function"),
            "method_invocation" => call.child_by_field_name("name"),
            _ => None,
        };
        self.names(callee?).last()
    }

    /// What a method is called on, unless that is the caller's own object.
    pub(super) fn receiver(&self, call: Node<'a>) -> Option<Node<'a>> {
        let object = call.child_by_field_name("object").or_else(|| owner(call.child(0)?));
        object.filter(|&object| !matches!(self.text(object), "this" | "self"))
    }

    /// The source's own functions that `node` calls.
    pub(super) fn called_in(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        descendants(node).filter_map(|call| self.callee(call)).flat_map(|name| {
            self.functions.iter().filter(move |(own, _)| *own == name).map(|&(_, it)| it)
        })
    }

    /// `node`, and the functions that it calls at any depth.
    pub(super) fn reached_from(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let (mut reached, mut next) = (vec![node], 0);
        while let Some(&caller) = reached.get(next) {
            for callee in self.called_in(caller) {
                reached.extend((!reached.contains(&callee)).then_some(callee));
            }
            next += 1;
        }
        reached
    }

    /// Whether `call` leads back to the function that makes it. `fish.copy()` in a board's `copy`
    /// does not.
    pub(super) fn is_recursive(&self, call: Node<'a>) -> bool {
        let Some(name) = self.callee(call).filter(|_| self.receiver(call).is_none()) else {
            return false;
        };
        let mut callees = self.functions.iter().filter(|(own, _)| *own == name);
        callees.any(|&(_, callee)| self.reached_from(callee).contains(&self.function_of(call)))
    }

    /// The variable or field that holds what `node` picks from, as `map` in `state.map[x][y]`.
    pub(super) fn holder(&self, node: Node<'a>) -> Option<&'a str> {
        match indexed(node) {
            Some((array, _)) => self.holder(array),
            None if owner(node).is_some() => self.names(node).last(),
            None => is_name(node).then(|| self.text(node)),
        }
    }
}

fn function_name(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        "function_definition" | "method_declaration" => {
            node.child_by_field_name("name").or_else(|| {
                let declarator = descendants(node).find(|it| it.kind() == "function_declarator")?;
                descendants(declarator.child(0)?).filter(|it| is_name(*it)).last()
            })
        }
        "lambda_expression" => node.parent()?.child_by_field_name("declarator"),
        _ => None,
    }
}

pub(super) fn is_name(node: Node<'_>) -> bool {
    matches!(node.kind(), "identifier" | "field_identifier")
}

pub(super) fn is_loop(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "for_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "while_statement"
            | "do_statement"
    )
}

/// The loops that hold `node`, innermost first.
pub(super) fn loops_round(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    ancestors(node).take_while(|it| function_name(*it).is_none()).filter(|it| is_loop(*it))
}

/// The parts of a loop other than its body.
pub(super) fn header(of_loop: Node<'_>) -> Vec<Node<'_>> {
    let body = of_loop.child_by_field_name("body");
    children(of_loop).into_iter().filter(|&part| Some(part) != body).collect()
}

/// Each `if` in `node`, with its condition.
pub(super) fn tests(node: Node<'_>) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let tests = descendants(node).filter(|it| matches!(it.kind(), "if_statement" | "elif_clause"));
    tests.filter_map(|test| Some((test, test.child_by_field_name("condition")?)))
}

/// Whether an `if` leaves its loop, its turn of the loop, or its function.
pub(super) fn exits(test: Node<'_>) -> bool {
    let is_exit = |it: Node<'_>| {
        matches!(it.kind(), "break_statement" | "continue_statement" | "return_statement")
    };
    let branch = test.child_by_field_name("consequence");
    branch.is_some_and(|branch| is_exit(branch) || children(branch).into_iter().any(is_exit))
}

/// The array and the index of `a[i]`.
pub(super) fn indexed(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let is_access = matches!(node.kind(), "subscript_expression" | "array_access" | "subscript");
    let [array, index, ..] = children(is_access.then_some(node)?)[..] else { return None };
    Some((
        array,
        if index.kind() == "subscript_argument_list" { index.named_child(0)? } else { index },
    ))
}

/// The array and the index of `a[i]` or `a[i].b`.
pub(super) fn element(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    indexed(node).or_else(|| indexed(owner(node)?))
}

/// The `a` of `a.b` or `a->b`.
pub(super) fn owner(node: Node<'_>) -> Option<Node<'_>> {
    matches!(node.kind(), "field_expression" | "field_access" | "attribute")
        .then(|| node.named_child(0))?
}

/// One `target = value`, `target += value`, or a declaration with a value.
#[derive(Clone, Copy)]
pub(super) struct Assignment<'a> {
    pub(super) whole: Node<'a>,
    pub(super) target: Node<'a>,
    pub(super) value: Node<'a>,
}

/// Python's `a, b = c, d` gives one for each target.
pub(super) fn assignments(node: Node<'_>) -> impl Iterator<Item = Assignment<'_>> {
    let sides = descendants(node).filter_map(|whole| {
        let [left, right] = match whole.kind() {
            "assignment_expression" | "assignment" | "augmented_assignment" => ["left", "right"],
            "init_declarator" => ["declarator", "value"],
            "variable_declarator" => ["name", "value"],
            _ => return None,
        };
        Some((whole, whole.child_by_field_name(left)?, whole.child_by_field_name(right)?))
    });
    sides.flat_map(|(whole, left, value)| {
        let targets = if left.kind() == "pattern_list" { children(left) } else { vec![left] };
        targets.into_iter().map(move |target| Assignment { whole, target, value })
    })
}

/// The assignments that change a part of something: an element or a field.
pub(super) fn writes(node: Node<'_>) -> impl Iterator<Item = Assignment<'_>> {
    assignments(node).filter(|it| indexed(it.target).is_some() || owner(it.target).is_some())
}

pub(super) fn holds(outer: Node<'_>, inner: Node<'_>) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}

pub(super) fn last_line(node: Node<'_>) -> usize {
    let end = node.end_position();
    end.row + usize::from(end.column > 0 || end.row == node.start_position().row)
}
