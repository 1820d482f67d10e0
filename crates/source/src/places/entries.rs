//! Finds the wrong entry in a table of directions, of points or of successors.

use dice_yut::Square;
use tutor::{Place, Topic};

use super::code::Code;
use super::tables::{self, Entry, Table};
use super::{MOST_PLACES, clustered, only, place};
use crate::syntax::{Node, line};

/// The rows and the columns that the eight directions step, from ↑ counter-clockwise.
const STEPS: [[i64; 8]; 2] = [[-1, -1, 0, 1, 1, 1, 0, -1], [0, -1, -1, -1, 0, 1, 1, 1]];

/// Any other order of the directions differs in two entries or more, so one is a typo.
pub(super) fn wrong_directions(code: &Code<'_>) -> Vec<Place> {
    let typo = |table: &Table<'_>| {
        let entries: Vec<_> = table.entries.values().rev().take(8).rev().collect();
        STEPS.iter().find_map(|steps| {
            let wrong = entries.iter().zip(steps).filter(|(entry, step)| entry.value != **step);
            let [(entry, &right)] = wrong.collect::<Vec<_>>()[..] else { return None };
            Some(wrong_entry(**entry, right))
        })
    };
    directions(code).iter().filter_map(typo).collect()
}

pub(super) fn direction_tables(code: &Code<'_>) -> Vec<Place> {
    let tables = directions(code);
    looked_at(tables.iter().flat_map(|table| table.entries.values()).map(|it| it.node).collect())
}

pub(super) fn direction_names<'a>(code: &Code<'a>) -> Vec<&'a str> {
    directions(code).iter().filter_map(|table| table.name).collect()
}

/// Those that the program reads.
fn directions<'a>(code: &Code<'a>) -> Vec<Table<'a>> {
    let is_read = |name| code.names(code.root()).filter(|&own| own == name).nth(1).is_some();
    let mut tables = tables::all(code);
    tables.retain(|table| {
        let values = table.values();
        (8..=9).contains(&values.len())
            && values.iter().rev().take(8).all(|value| value.abs() <= 1)
            && values.contains(&-1)
            && table.name.is_some_and(is_read)
    });
    tables
}

/// The entry that holds `points` between the numbers that stand beside `square` on the board.
pub(super) fn wrong_points(code: &Code<'_>, square: Square, points: u8) -> Vec<Place> {
    let mut found = Vec::new();
    for table in tables::all(code).iter().filter(|table| is_of_points(table)) {
        for (&index, &entry) in table.entries.iter().filter(|(_, it)| it.value == i64::from(points))
        {
            let before = [index - 1, index - 2].map(|index| table.value(index));
            let fit = |square| fit(square, &before, table.value(index + 1));
            let rightly = Square::all().filter(|it| it.points() == points).map(fit);
            found.extend((fit(square) > rightly.max().unwrap_or(0)).then_some(entry));
        }
    }
    let places = found.iter().map(|&entry| wrong_entry(entry, square.points().into()));
    places.filter(|_| found.len() <= MOST_PLACES).collect()
}

/// How many of the numbers before an entry, nearest first, and of the one after it, are those that
/// `square` has there.
fn fit(square: Square, before: &[Option<i64>], after: Option<i64>) -> usize {
    let holds = |it: Square, number| Some(i64::from(it.points())) == number;
    let earlier = before.split_first().and_then(|(&nearest, rest)| {
        let fitting = Square::all().filter(|&it| leads(it, square) && holds(it, nearest));
        fitting.map(|it| 1 + fit(it, rest, None)).max()
    });
    earlier.unwrap_or(0)
        + usize::from(Square::all().any(|it| leads(square, it) && holds(it, after)))
}

fn leads(from: Square, to: Square) -> bool {
    from != to && (from.onward() == to || from.shortcut() == Some(to))
}

/// Where a list of points goes from one square to the other, or a table of successors does. The
/// program numbers its squares in its own way, so the right entry is not known.
pub(super) fn step(code: &Code<'_>, from: Square, to: Square) -> Vec<Place> {
    let (points, others): (Vec<_>, Vec<_>) = tables::all(code).into_iter().partition(is_of_points);
    let [from, to] = [from, to].map(|square| Some(i64::from(square.points())));
    let mut found = Vec::new();
    for list in &points {
        // The rim is often filled in by a loop.
        let points_at =
            |index| list.value(index).or((0..=20).contains(&index).then_some(2 * index));
        for (&index, entry) in others.iter().flat_map(|table| &table.entries) {
            found.extend(
                (points_at(index) == from && points_at(entry.value) == to).then_some(entry.node),
            );
        }
    }
    if found.is_empty() {
        let entries = points.iter().flat_map(|list| list.entries.iter().map(move |it| (list, it)));
        let steps = entries
            .filter(|(list, (index, it))| list.value(*index - 1) == from && Some(it.value) == to);
        found.extend(steps.map(|(_, (_, entry))| entry.node));
    }
    only(found.iter().map(|&it| line(it))).map_or_else(Vec::new, |_| looked_at(found))
}

/// Most of its numbers are followed as on the board, which those of a table of indices are not.
fn is_of_points(table: &Table<'_>) -> bool {
    let values = table.values();
    let is_step = |pair: &&[i64]| {
        Square::all().any(|it| i64::from(it.points()) == pair[0] && fit(it, &[], Some(pair[1])) > 0)
    };
    values.len() > 2 && 3 * values.windows(2).filter(is_step).count() >= values.len()
}

fn wrong_entry(Entry { value, node }: Entry<'_>, right: i64) -> Place {
    let start = node.start_position().column;
    let span = start..start + node.byte_range().len();
    let topic = Topic::WrongEntry { written: value.to_string(), right: right.to_string(), span };
    place(node, node, line(node), topic)
}

fn looked_at(mut entries: Vec<Node<'_>>) -> Vec<Place> {
    entries.sort_by_key(Node::start_byte);
    clustered(&entries, &Topic::Table)
}
