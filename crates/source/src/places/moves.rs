//! Finds the code that moves a fish, or turns a piece onto a shortcut.

use tutor::{Place, Topic};

use super::code::{
    Code, assignments, holds, indexed, is_loop, is_name, last_line, loops_round, tests,
};
use super::search::Search;
use super::{MOST_LINES, clustered, entries, only, place};
use crate::syntax::{Node, descendants, line};

/// The loop round the line where a board went wrong, and the one that reads the table of
/// directions, which is most often the same. A helper that turns a fish belongs to that loop.
pub(super) fn fish_loops<'a>(
    code: &Code<'a>,
    search: Option<&Search<'a>>,
    traced: Option<usize>,
) -> Vec<Place> {
    let round = |node: Node<'a>, focus: usize| {
        let mut loops = loops_round(node).filter(|&it| is_of_fish(it, search)).peekable();
        let inner = *loops.peek()?;
        let fitting = loops.take_while(|&it| last_line(it) < line(it) + MOST_LINES).last();
        Some(place(fitting.unwrap_or(inner), fitting.unwrap_or(inner), focus, Topic::FishMove))
    };
    let at_line = traced.and_then(|focus| {
        let node = descendants(code.root()).find(|&it| is_name(it) && line(it) == focus)?;
        let helper = Some(code.function_of(node)).filter(|&it| !descendants(it).any(is_loop));
        round(node, focus).or_else(|| Some(place(helper?, helper?, focus, Topic::FishMove)))
    });
    let read = direction_read(code, search);
    let turning = read.and_then(|it| round(it, line(loops_round(it).next()?)));
    let helper = read.and_then(|it| turning_helper(code, it));
    let helper = helper.map(|it| place(it, it, line(it), Topic::FishTurn));
    at_line.into_iter().chain(turning).chain(helper).collect()
}

/// The outermost loop of the fish that leads to their moves.
pub(super) fn order_loop<'a>(code: &Code<'a>, search: Option<&Search<'a>>) -> Option<Place> {
    let read = direction_read(code, search)?;
    let leads_to = |from, to| code.reached_from(from).into_iter().any(|it| holds(it, to));
    let loops = descendants(code.root()).filter(|&it| is_loop(it) && is_of_fish(it, search));
    let loops: Vec<_> = loops.filter(|&it| leads_to(it, read)).collect();
    let is_outermost = |&it: &Node<'a>| loops.iter().all(|&own| own == it || !leads_to(own, it));
    let outermost = only(loops.iter().copied().filter(is_outermost))?;
    Some(place(outermost, outermost, line(outermost), Topic::FishMove))
}

/// Whether a loop has no part in the shark's search.
fn is_of_fish(of_loop: Node<'_>, search: Option<&Search<'_>>) -> bool {
    search.is_none_or(|search| {
        !holds(of_loop, search.choice) && !search.calls.iter().any(|&call| holds(of_loop, call))
    })
}

/// Where a loop of the fish last reads a table of directions, if only one function does.
fn direction_read<'a>(code: &Code<'a>, search: Option<&Search<'a>>) -> Option<Node<'a>> {
    let tables = entries::direction_names(code);
    let reads =
        descendants(code.root()).filter(|&it| is_name(it) && tables.contains(&code.text(it)));
    let is_in_loop =
        |&it: &Node<'_>| loops_round(it).next().is_some_and(|it| is_of_fish(it, search));
    let reads: Vec<_> = reads.filter(is_in_loop).collect();
    only(reads.iter().map(|&it| code.function_of(it))).and(reads.last().copied())
}

/// The `turn` of `d = turn(d)`, in the loop that reads `table[d]`.
fn turning_helper<'a>(code: &Code<'a>, table: Node<'a>) -> Option<Node<'a>> {
    let direction = code.text(indexed(table.parent()?)?.1);
    let turns = assignments(loops_round(table).next()?);
    let turns = turns.filter(|it| code.text(it.target) == direction);
    only(turns.flat_map(|it| code.called_in(it.value)))
}

/// The tests that name the last blue square, by its number or its index, or that take every fifth.
pub(super) fn blue_tests(code: &Code<'_>, search: &Search<'_>) -> Vec<Place> {
    let names_blue = |condition| {
        descendants(condition).any(|it| {
            let is_divisor = it.prev_sibling().is_some_and(|sign| sign.kind() == "%");
            code.number(it)
                .is_some_and(|number| if is_divisor { [5, 10] } else { [15, 30] }.contains(&number))
        })
    };
    let moving = code.reached_from(search.choice).into_iter().flat_map(tests);
    let whole_chain = |test| {
        crate::syntax::ancestors(test)
            .take_while(|it| matches!(it.kind(), "if_statement" | "else_clause"))
            .last()
            .unwrap_or(test)
    };
    let mut found: Vec<_> =
        moving.filter(|&(_, it)| names_blue(it)).map(|(test, _)| whole_chain(test)).collect();
    found.sort_by_key(Node::start_byte);
    clustered(&found, &Topic::Shortcut)
}
