//! Finds how a program's fish face: beside each fish, in a grid of its own, or in a table of fish.

use teen_shark::{Cell, Direction, Fish};

use super::layout::{Layout, Row};
use crate::step::board::Board;
use crate::step::game::{Game, Position};

/// Two fish are in mid-move at most.
const MOST_WRONG: usize = 2;
/// An entry of a table holds its key and up to eight numbers.
const FIELDS: usize = 9;

/// The numbers of one object: as a grid, and as a table with an entry for each fish.
#[derive(Clone, Copy)]
pub(super) struct Numbers<'a> {
    pub(super) rows: &'a [Row],
    pub(super) entries: &'a [Row],
}

/// Where an object keeps directions.
#[derive(Clone, Copy)]
pub(super) struct Directions {
    place: Place,
    /// What the program calls direction 1.
    first: i32,
}

#[derive(Clone, Copy)]
enum Place {
    Cells(Layout),
    /// In `field` of the entry whose number at `key` stands for the fish.
    Table {
        key: usize,
        first_fish: i32,
        field: usize,
    },
}

impl Directions {
    /// Where `numbers` hold the directions of `position`, if they do. They must show a turn: a
    /// mere copy of the input is not what the program plays by.
    pub(super) fn find(
        numbers: Numbers<'_>,
        fish_at: Layout,
        position: Position,
        game: &Game,
    ) -> Option<Self> {
        let (start, right) = (&game[Position::START], &game[position]);
        let lefts = (0..fish_at.left + fish_at.stride).filter(|_| !numbers.rows.is_empty());
        let fields = (1..FIELDS).filter(|_| !numbers.entries.is_empty()).flat_map(|field| {
            [(0, 1), (0, 0), (1, 1), (1, 0)].map(|(key, first_fish)| Place::Table {
                key,
                first_fish,
                field,
            })
        });
        let places = lefts.map(|left| Place::Cells(Layout { left, ..fish_at })).chain(fields);
        places.flat_map(|place| [0, 1].map(|first| Self { place, first })).find(|it| {
            let (mut wrong, mut turns) = (0, 0);
            for (cell, fish) in
                Cell::ALL.into_iter().filter_map(|it| Some((it, right.fish_at(it)?)))
            {
                let way = right.direction_at(cell);
                if it.of(numbers, cell, fish) == way {
                    turns += usize::from(way != start.direction_of(fish));
                } else if wrong == MOST_WRONG {
                    return false;
                } else {
                    wrong += 1;
                }
            }
            turns > wrong
        })
    }

    /// Adds them to `board`, which shows `right`. If two objects disagree, one is a saved copy, so a
    /// direction that either has right is right.
    pub(super) fn fill(self, numbers: Numbers<'_>, board: &mut Board, right: &Board) {
        board.directions = Cell::ALL.map(|cell| {
            let known =
                board.direction_at(cell).filter(|&way| Some(way) == right.direction_at(cell));
            known.or(self.of(numbers, cell, right.fish_at(cell)?)).or(board.direction_at(cell))
        });
    }

    fn of(self, numbers: Numbers<'_>, cell: Cell, fish: Fish) -> Option<Direction> {
        let number = match self.place {
            Place::Cells(layout) => layout.number(numbers.rows, cell)?,
            Place::Table { key, first_fish, field } => {
                let own = i32::from(fish.number()) - 1 + first_fish;
                *numbers.entries.iter().find(|entry| entry.get(key) == Some(&own))?.get(field)?
            }
        };
        // Some programs let a direction run past 8, and wrap it only when they use it.
        let turns = usize::try_from(number).ok()? + 8 - usize::try_from(self.first).ok()?;
        Some(Direction::ALL[turns % 8])
    }
}
