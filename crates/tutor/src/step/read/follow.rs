//! Tells the objects of a trace that are boards from those that only have the shape.
//!
//! An object is followed from the time that it holds a true position, so a copy that is half made
//! is never judged. A program may also copy an untrue board, or make a new one for every move:
//! such an object carries on the history of the one that it comes from.

use std::collections::{HashMap, HashSet};

use super::directions::{Directions, Numbers};
use super::layout::{Layout, Row};
use super::{Extent, Object, Observed, ObservedBoard};
use crate::step::board::Board;
use crate::step::game::{Game, Position};

/// A new state of one object.
pub(super) struct Change<'a> {
    pub(super) id: Object,
    pub(super) name: &'a str,
    pub(super) line: usize,
    pub(super) depth: Option<usize>,
    pub(super) rows: Vec<Row>,
    pub(super) entries: &'a [Row],
}

#[derive(Default)]
struct Known {
    /// Its last board, while it is followed.
    last: Option<ObservedBoard>,
    /// Whether fish have moved in it. If not, it may be a mere list of them, about to be sorted.
    is_played_on: bool,
    directions: Option<Directions>,
}

pub(super) fn follow(changes: &[Change<'_>], layout: Layout, game: &Game) -> Observed {
    let (mut objects, mut boards) = (HashMap::<_, Known>::new(), Vec::<ObservedBoard>::new());
    let (mut names, mut unread, mut now) = (HashSet::new(), HashSet::new(), None);
    for &Change { id, name, line, depth, ref rows, entries } in changes {
        let is_new = !objects.contains_key(&id);
        let (known, board) = (objects.entry(id).or_default(), layout.read(rows));
        let position =
            Some(&board).filter(|_| !rows.is_empty()).and_then(|it| game.position_of(it));
        let is_within =
            |cells: usize| move |it: &&ObservedBoard| is_within(cells, &it.board, &board);
        let object = match (position, &known.last) {
            (Some(_), _) => Some(id),
            (None, Some(own)) => {
                Some(own).filter(|it| known.is_played_on || is_within(4)(it)).map(|it| it.object)
            }
            (None, None) => {
                boards.last().filter(is_within(if is_new { 2 } else { 0 })).map(|it| it.object)
            }
        };
        known.is_played_on |= position.is_some_and(|it| game.is_midway(it));
        known.last = object.map(|object| ObservedBoard { board, object, line: Some(line), depth });
        if let Some(seen) = known.last {
            now = position;
            names.extend(position.filter(|&it| it != Position::START).map(|_| name));
            unread.remove(&id);
            boards.push(seen);
        } else if names.contains(name) && board.looks_like_a_sea() && !board.fish.is_sorted() {
            unread.insert(id);
        }

        if let Some((position, last)) = now.zip(boards.last_mut()) {
            let numbers = Numbers { rows, entries };
            known.directions =
                known.directions.or_else(|| Directions::find(numbers, layout, position, game));
            if let Some(directions) = known.directions {
                directions.fill(numbers, &mut last.board, &game[position]);
            }
        }
    }
    Observed { boards, extent: if unread.is_empty() { Extent::Whole } else { Extent::SomeUnread } }
}

fn is_within(cells: usize, one: &Board, other: &Board) -> bool {
    one.differences(other).len() <= cells
}
