//! Finds the test that refuses a yut move because of another piece.
//!
//! It differs from the tests for finish and for a blue square in that it reads what the search
//! changes, and not just the mover's own entry.

use tutor::{Place, Topic};

use super::clustered;
use super::code::{
    Code, assignments, holds, indexed, is_name, last_line, loops_round, owner, tests, writes,
};
use super::search::Search;
use crate::syntax::{Node, ancestors, children, descendants, line};

/// With no such test, it is the loop in which one belongs.
pub(super) fn places(code: &Code<'_>, search: &Search<'_>) -> Vec<Place> {
    let state = State::new(code, search);
    let mut found = Vec::new();
    for (test, condition) in tests(search.choice) {
        let reads_state = state.is_read_in(condition);
        // What such a test calls says which squares are the same.
        let helpers = code.called_in(condition).filter(|&it| it != search.function);
        let helpers: Vec<_> = helpers.filter(|&it| reads_state || state.is_read_in(it)).collect();
        if reads_state {
            let over_pieces = loops_round(test).take_while(|&it| it != search.choice).next();
            found.push(over_pieces.unwrap_or(test));
        } else if !helpers.is_empty() {
            found.push(condition);
        }
        found.extend(helpers);
    }
    if found.is_empty() {
        // The whole move, test and all, may be a helper's.
        let helpers = code.called_in(search.choice).filter(|&it| it != search.function);
        let inner = helpers.flat_map(tests).filter(|&(_, condition)| state.is_read_in(condition));
        found.extend(inner.map(|(test, _)| loops_round(test).next().unwrap_or(test)));
    }
    found.sort_by_key(|node| (line(*node), usize::MAX - last_line(*node)));
    let places = clustered(&found, &Topic::Blocking);
    if places.is_empty() { vec![search.place()] } else { places }
}

/// What the search changes as it goes.
struct State<'a, 'b> {
    code: &'b Code<'a>,
    choice: Node<'a>,
    /// What it writes parts of.
    written: Vec<&'a str>,
    /// Those, and what it hands down to the next turn.
    holders: Vec<&'a str>,
    /// What each call works out anew, such as a list of the squares that are taken.
    locals: Vec<&'a str>,
    /// The indices that stand for the piece that moves.
    movers: Vec<&'a str>,
}

impl<'a, 'b> State<'a, 'b> {
    fn new(code: &'b Code<'a>, search: &Search<'a>) -> Self {
        let reached = code.reached_from(search.choice).into_iter();
        let moving = reached.filter(|&it| it == search.choice || !holds(it, search.choice));
        let changes: Vec<_> = moving.flat_map(writes).collect();
        let written: Vec<_> = changes.iter().filter_map(|it| code.holder(it.target)).collect();
        let mut holders = written.clone();
        holders.extend(search.calls.iter().flat_map(|&call| code.names(call)).filter(|name| {
            children(search.function).iter().any(|&it| {
                it.kind() != "block" && it.kind() != "compound_statement" && code.mentions(it, name)
            })
        }));
        let movers = if search.recurses() {
            code.counter(search.choice).into_iter().collect()
        } else {
            let moves = changes.iter().filter(|it| descendants(it.value).any(is_name));
            moves.filter_map(|it| first_index(it.target)).map(|index| code.text(index)).collect()
        };
        let own = assignments(search.function).filter(|_| search.function != code.root());
        let derived = own.filter(|it| is_name(it.target) && descendants(it.value).any(is_name));
        let locals = derived.map(|it| code.text(it.target)).collect();
        Self { code, choice: search.choice, written, holders, locals, movers }
    }

    fn is_read_in(&self, node: Node<'a>) -> bool {
        descendants(node).any(|part| {
            let is_state = self.code.holder(part).is_some_and(|name| self.holders.contains(&name));
            let is_whole = part.parent().and_then(indexed).is_none_or(|(array, _)| array != part);
            if is_name(part) {
                let name = self.code.text(part);
                let is_handed_over = part.parent().is_some_and(|it| it.kind() == "argument_list");
                return is_whole
                    && ((is_state || self.locals.contains(&name)) && is_searched(self.code, part)
                        || self.written.contains(&name) && is_handed_over);
            }
            is_state && is_whole && !first_index(part).is_some_and(|it| self.is_mover(it))
        })
    }

    /// A loop over the other pieces may use the mover's name for its own counter.
    fn is_mover(&self, index: Node<'a>) -> bool {
        let name = self.code.text(index);
        let mut others = loops_round(index).take_while(|&it| it != self.choice);
        self.movers.contains(&name) && others.all(|it| self.code.counter(it) != Some(name))
    }
}

/// As in `to in pieces` and `pieces.contains(to)`.
fn is_searched<'a>(code: &Code<'a>, name: Node<'a>) -> bool {
    let follows_in =
        name.prev_sibling().is_some_and(|it| matches!(it.kind(), "in" | "not in" | ":"));
    let mut calls = ancestors(name).take(2).filter(|&it| code.callee(it).is_some());
    follows_in || calls.any(|call| code.receiver(call) == Some(name))
}

/// The `i` of `pieces[i].at[0]`.
fn first_index(node: Node<'_>) -> Option<Node<'_>> {
    match indexed(node) {
        Some((array, index)) => first_index(array).or(Some(index)),
        None => first_index(owner(node)?),
    }
}
