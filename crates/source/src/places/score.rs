//! Finds where the best score is recorded, and the exits that may cut a better play short.

use tutor::{Place, Topic};

use super::code::{
    Assignment, Code, assignments, exits, holds, is_loop, is_name, loops_round, tests, writes,
};
use super::search::Search;
use super::{MOST_PLACES, clustered};
use crate::syntax::{Node, ancestors, descendants, line};

/// Each statement that raises the best score, within the test that leads to it.
pub(super) fn records<'a>(code: &Code<'a>, search: &Search<'a>) -> Vec<Place> {
    let outermost_test = |it: Assignment<'a>| {
        let tests = ancestors(it.whole)
            .take_while(|&it| !is_loop(it))
            .filter(|it| it.kind() == "if_statement");
        tests.last().unwrap_or(it.whole)
    };
    let records: Vec<_> = raises(code, search).into_iter().map(outermost_test).collect();
    clustered(&records, &Topic::Score)
}

pub(super) fn early_exits(code: &Code<'_>, search: &Search<'_>) -> Vec<Place> {
    let raises = raises(code, search);
    let compares_with_best = |test, condition| {
        raises.iter().any(|it| {
            code.holder(it.target).is_some_and(|best| code.mentions(condition, best))
                && !holds(test, it.whole)
        })
    };
    let memos = memos(code, search);
    let found = tests(search.function).filter(|&(test, condition)| {
        let decides = exits(test) || search.calls.iter().any(|&call| holds(test, call));
        let looks_up = |&(memo, store): &(&str, Node<'_>)| {
            code.mentions(condition, memo) && (decides || holds(test, store))
        };
        decides && compares_with_best(test, condition) || memos.iter().any(looks_up)
    });
    let found: Vec<_> = found.map(|(test, _)| test).collect();
    clustered(&found[..found.len().min(2 * MOST_PLACES)], &Topic::EarlyExit)
}

/// `best = max(best, x)`, and `best = x` under a test that compares the two, or after one that
/// exits.
fn raises<'a>(code: &Code<'a>, search: &Search<'a>) -> Vec<Assignment<'a>> {
    let is_raise = |it: &Assignment<'a>| {
        let Some(best) = code.holder(it.target) else { return false };
        let is_choice = code.callee(it.value).is_some_and(|name| name.eq_ignore_ascii_case("max"))
            || matches!(it.value.kind(), "conditional_expression" | "ternary_expression");
        let guards =
            ancestors(it.whole).take(3).filter_map(|it| it.child_by_field_name("condition"));
        let passed = tests(search.function)
            .filter(|&(test, _)| is_name(it.target) && exits(test) && line(test) < line(it.whole));
        let mut guards = guards.chain(passed.map(|(_, condition)| condition));
        is_choice && code.mentions(it.value, best)
            || is_name(it.value)
                && guards.any(|test| {
                    code.mentions(test, best)
                        && code.mentions(test, code.text(it.value))
                        && code.text(test).contains(['<', '>'])
                })
    };
    assignments(search.function).filter(is_raise).collect()
}

/// What the search stores in, with the store. A loop uses a memo only to store in it once, and to
/// test it; it reads a board too, and sets a mark twice.
fn memos<'a>(code: &Code<'a>, search: &Search<'a>) -> Vec<(&'a str, Node<'a>)> {
    let is_tested = |node| tests(search.function).any(|(_, condition)| holds(condition, node));
    let written = writes(search.function).map(|it| (it.target, it.whole));
    let calls = descendants(search.function).filter(|&it| code.callee(it).is_some());
    let added = calls.filter_map(|call| Some((code.receiver(call)?, call)));
    let stores = written.chain(added).filter(|&(_, store)| !is_tested(store));
    let reached = code.reached_from(search.function).into_iter().flat_map(descendants);
    let looped: Vec<_> =
        reached.filter(|&it| is_name(it) && loops_round(it).next().is_some()).collect();
    let is_memo = |&(name, store): &(&str, Node<'_>)| {
        let is_in_loop = loops_round(store).next().is_some();
        let mut uses = looped.iter().filter(|&&it| code.text(it) == name);
        uses.all(|&it| is_in_loop && (holds(store, it) || is_tested(it)))
    };
    stores.filter_map(|(it, store)| Some((code.holder(it)?, store))).filter(is_memo).collect()
}
