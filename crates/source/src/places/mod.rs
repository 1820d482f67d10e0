//! The places in a source that a failure concerns.
//!
//! The line where a board changes is often not the line to mend. But what was found says what kind
//! of code to look at (`concern`), and the syntax tree says where that is. Where the tree could be
//! read in several ways, there is no place.

mod blocking;
mod code;
mod concern;
mod entries;
mod moves;
mod restore;
mod score;
mod search;
mod tables;

use tutor::{Place, Report, Topic};

use self::code::Code;
pub use self::concern::{Concern, Locate};
use self::search::Search;
use crate::syntax::{Node, Syntax, line};

const MOST_PLACES: usize = 2;
const MOST_LINES: usize = 20;

/// Where to look for the failure of a finished check.
pub fn find<P: Locate>(report: &Report<P>) -> Vec<Place> {
    let source = report.source.as_ref().filter(|_| report.failure.is_some());
    let syntax = source.and_then(|source| Syntax::parse(&source.text, source.language));
    let Some(syntax) = syntax else { return Vec::new() };
    let each: Vec<_> = concern::of(report).iter().map(|it| locate(&syntax, it)).collect();
    // Each cause gets a place before any gets two.
    let ranked = (0..MOST_PLACES).flat_map(|rank| each.iter().filter_map(move |it| it.get(rank)));
    first_distinct(ranked.cloned())
}

/// The places of the first concerns that have any.
pub fn locate(syntax: &Syntax<'_>, concerns: &[Concern]) -> Vec<Place> {
    let code = Code::new(syntax);
    let search = Search::find(&code);
    let in_search = |find: for<'a> fn(&Code<'a>, &Search<'a>) -> Vec<Place>| {
        search.as_ref().map_or_else(Vec::new, |search| find(&code, search))
    };
    let of_concern = |concern: &Concern| match *concern {
        Concern::Choice => in_search(|_, search| vec![search.place()]),
        Concern::Listing => in_search(|code, search| Vec::from_iter(search.listing(code))),
        Concern::Blocking => in_search(blocking::places),
        Concern::Shortcut => in_search(moves::blue_tests),
        Concern::Restore => in_search(restore::places),
        Concern::MissingUndo => in_search(restore::missing_undo),
        Concern::EarlyExit => in_search(score::early_exits),
        Concern::Score => in_search(score::records),
        Concern::FishMove { line } => moves::fish_loops(&code, search.as_ref(), line),
        Concern::FishOrder => Vec::from_iter(moves::order_loop(&code, search.as_ref())),
        Concern::DirectionEntry => entries::wrong_directions(&code),
        Concern::Directions => entries::direction_tables(&code),
        Concern::Points { square, points } => entries::wrong_points(&code, square, points),
        Concern::Step { from, to } => entries::step(&code, from, to),
    };
    let mut found: Vec<_> = concerns.iter().flat_map(of_concern).collect();
    // A wrong entry that was seen needs no suggestion beside it.
    let is_seen = |place: &Place| matches!(place.topic, Topic::WrongEntry { .. });
    if found.first().is_some_and(is_seen) {
        found.retain(is_seen);
    }
    first_distinct(found)
}

fn first_distinct(candidates: impl IntoIterator<Item = Place>) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    for place in candidates {
        let is_new = places.iter().all(|known| !known.lines.contains(&place.focus));
        places.extend((is_new && places.len() < MOST_PLACES).then_some(place));
    }
    places
}

/// From `first` to `last`. If that is too long, it is the part that keeps `focus` in view.
fn place(first: Node<'_>, last: Node<'_>, focus: usize, topic: Topic) -> Place {
    let (top, bottom) = (line(first), code::last_line(last));
    let end = bottom.min((top + MOST_LINES - 1).max(focus + MOST_LINES / 4));
    Place { lines: top.max((end + 1).saturating_sub(MOST_LINES))..=end, focus, topic }
}

/// One place for nodes, in the order of the text, that lie close together; else one for each run of
/// them. More runs than can be shown give none.
fn clustered(nodes: &[Node<'_>], topic: &Topic) -> Vec<Place> {
    let mut runs: Vec<[Node<'_>; 2]> = Vec::new();
    for &node in nodes {
        match runs.last_mut() {
            Some([_, last]) if node.end_byte() <= last.end_byte() => {}
            Some([first, last]) if code::last_line(node) < line(*first) + MOST_LINES => {
                *last = node;
            }
            _ => runs.push([node; 2]),
        }
    }
    let places = runs.iter().map(|&[first, last]| place(first, last, line(first), topic.clone()));
    places.filter(|_| runs.len() <= MOST_PLACES).collect()
}

/// The one item, if there are no others.
fn only<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}
