//! Finds a program's search: the loop in which it chooses a piece or a prey.

use tutor::{Place, Topic};

use super::code::{Code, assignments, exits, header, holds, is_loop, loops_round, tests};
use super::{only, place};
use crate::syntax::{Node, descendants, line};

pub(super) struct Search<'a> {
    /// The function that searches, or the whole source if none does.
    pub(super) function: Node<'a>,
    /// The recursive calls, in the order of the text. An iterative search has none.
    pub(super) calls: Vec<Node<'a>>,
    /// The loop that holds the rules for a choice. It need not be the one that holds the calls.
    pub(super) choice: Node<'a>,
}

impl<'a> Search<'a> {
    pub(super) fn find(code: &Code<'a>) -> Option<Self> {
        let calls = descendants(code.root()).filter(|&call| code.is_recursive(call));
        let (calls, loops): (Vec<_>, Vec<_>) =
            calls.filter_map(|call| Some((call, loops_round(call).next()?))).unzip();
        let (function, choice) = if loops.is_empty() {
            let choice = queueing_loop(code).or_else(|| playing_loop(code))?;
            (code.function_of(choice), choice)
        } else {
            let branching = only(loops)?;
            // A loop that refuses nothing only lists sequences, or takes what a helper has listed.
            let is_bare = !tests(branching)
                .any(|(test, _)| exits(test) || calls.iter().any(|&call| holds(test, call)));
            let elsewhere = || listing_loop(code, branching).or_else(|| playing_loop(code));
            (code.function_of(branching), is_bare.then(elsewhere).flatten().unwrap_or(branching))
        };
        Some(Self { function, calls, choice })
    }

    pub(super) fn place(&self) -> Place {
        place(self.choice, self.choice, line(self.choice), Topic::Choice)
    }

    /// The loop that lists sequences of pieces, where another one plays them.
    pub(super) fn listing(&self, code: &Code<'a>) -> Option<Place> {
        let player = code.function_of(self.choice);
        let plays = descendants(code.root())
            .filter(|&it| code.callee(it).is_some() && code.called_in(it).next() == Some(player));
        let calls = if self.calls.is_empty() { plays.collect() } else { self.calls.clone() };
        let listing = only(calls.into_iter().filter_map(|call| loops_round(call).next()))?;
        Some(place(listing, listing, line(listing), Topic::Choice))
    }

    /// Whether each turn of [`Self::choice`] makes a recursive call.
    pub(super) fn recurses(&self) -> bool {
        self.calls.iter().any(|&call| holds(self.choice, call))
    }
}

/// The loop of the helper that gives `branching` its items.
fn listing_loop<'a>(code: &Code<'a>, branching: Node<'a>) -> Option<Node<'a>> {
    let mut origins = header(branching);
    let is_looped_over = |name| header(branching).iter().any(|&part| code.mentions(part, name));
    let filled = assignments(code.function_of(branching))
        .filter(|it| code.holder(it.target).is_some_and(is_looped_over));
    origins.extend(filled.map(|it| it.value));
    let helper = only(origins.into_iter().flat_map(|origin| code.called_in(origin)))?;
    only(descendants(helper).filter(|&it| is_loop(it) && loops_round(it).next().is_none()))
}

/// In `while (!queue.empty())`, the inner loop that adds to the queue.
fn queueing_loop<'a>(code: &Code<'a>) -> Option<Node<'a>> {
    only(descendants(code.root()).filter(|&it| code.callee(it).is_some()).filter_map(|call| {
        let (queue, mut loops) = (code.holder(code.receiver(call)?)?, loops_round(call));
        let inner = loops.next()?;
        let drains = |outer: Node<'a>| {
            outer.kind() == "while_statement"
                && header(outer).iter().any(|&it| code.mentions(it, queue))
        };
        loops.any(drains).then_some(inner)
    }))
}

/// The loop that plays one sequence: it adds to a score, and can refuse a move.
fn playing_loop<'a>(code: &Code<'a>) -> Option<Node<'a>> {
    let is_addition =
        |whole: Node<'_>| whole.child_by_field_name("operator").is_some_and(|it| it.kind() == "+=");
    let additions = assignments(code.root())
        .filter(|it| is_addition(it.whole) && code.number(it.value).is_none());
    let can_refuse = |it: &Node<'_>| tests(*it).any(|(test, _)| exits(test));
    let mut loops: Vec<_> =
        additions.filter_map(|it| loops_round(it.whole).find(can_refuse)).collect();
    let all = loops.clone();
    loops.retain(|&inner| !all.iter().any(|&outer| outer != inner && holds(outer, inner)));
    only(loops)
}
