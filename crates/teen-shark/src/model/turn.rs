//! Slips in how a blocked fish turns.

use std::array;

use grid_core::Direction;
use slip_core::Prior;

use super::game::{Way, slot};

/// A slip in how a blocked fish turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turn {
    /// It turns the other way.
    Clockwise,
    /// It turns once before its first look.
    BeforeLooking,
    /// It turns by 1, then 2, then 3: `d = (d + i) % 8`.
    AddsUp,
    /// It looks in this many directions, then stays as it was.
    Tries(u8),
    /// From this direction it turns twice.
    Skips(Direction),
    /// It cannot turn from this direction, and stays as it was.
    Sticks(Direction),
    /// From this direction it turns to entry 0 of a table counted from 1, and swims no more.
    ToZero(Direction),
}

impl Turn {
    pub(super) fn all() -> Vec<(Self, Prior)> {
        let broad =
            [Self::Clockwise, Self::BeforeLooking, Self::AddsUp, Self::Tries(1), Self::Tries(4)];
        let mut all = Vec::from(broad.map(|slip| (slip, Prior::BROAD)));
        // The loop's bound is one short of the seven looks that a cornered fish can need.
        all.push((Self::Tries(6), Prior::NARROW));
        // What a wrong test for the last direction, `% 8` and `% 9` do where 8 wraps round to 1.
        for from in [Direction::Right, Direction::UpRight] {
            all.extend([Self::Skips(from), Self::Sticks(from)].map(|slip| (slip, Prior::NARROW)));
            all.push((Self::ToZero(from), Prior::BROAD));
        }
        all
    }
}

/// The ways in which a fish looks, in order, by the [`slot`] of the way that it faces.
/// One that gives up early repeats its last look.
pub(super) fn looks(slips: &[Turn]) -> [[Way; 8]; 9] {
    let mut next: [Way; 9] = array::from_fn(|from| Some(Direction::ALL[(from + 1) % 9 % 8]));
    let mut turns_before = [0, 1, 1, 1, 1, 1, 1, 1];
    for &slip in slips {
        match slip {
            Turn::Clockwise => next = array::from_fn(|from| Some(Direction::ALL[(from + 7) % 8])),
            Turn::BeforeLooking => turns_before[0] = 1,
            Turn::AddsUp => turns_before = array::from_fn(|look| look + turns_before[0]),
            Turn::Tries(tries) => turns_before.iter_mut().skip(tries.into()).for_each(|n| *n = 0),
            Turn::Skips(from) => next[from.index()] = next[slot(next[from.index()])],
            Turn::Sticks(from) => next[from.index()] = Some(from),
            Turn::ToZero(from) => next[from.index()] = None,
        }
    }
    array::from_fn(|facing| {
        let mut way = Direction::ALL.get(facing).copied();
        turns_before.map(|turns| {
            way = (0..turns).fold(way, |way, _| next[slot(way)]);
            way
        })
    })
}
