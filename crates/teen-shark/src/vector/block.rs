//! The rules of the sea, for 32 games at once: each byte lane of a vector belongs to one game.
//!
//! A cell is 0 to 15 and a direction 0 to 7, so any function of either is a table of sixteen bytes,
//! which one instruction looks up for every lane. An index with its top bit set looks up 0. That is
//! why an eaten fish needs no branch: from the cell [`EATEN`] no direction is open, so it takes
//! [`NO_DIRECTION`], whose step is 0, and swaps only with others that are eaten too.

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, mask8x32};
use grid_core::{Cell, Direction};

use super::lanes::{LANES, Vector, high_nibbles, join_nibbles, look_up, transpose};
use super::tables::{FIRST_OF_HIGH, FIRST_OF_LOW, NO_DIRECTION, ONLY, ONWARD, OPEN, STEP, TOWARDS};

/// A fish or the shark in one byte: the direction above the cell. `0x5B` faces ↘ in cell 11.
pub(super) type Swimmer = u8;

/// A [`Swimmer`] or a cell that is out of the game.
pub(super) const EATEN: u8 = NO_DIRECTION << 4;

pub(super) fn swimmer(cell: Cell, direction: Direction) -> Swimmer {
    (direction.index() << 4 | cell.index()) as u8
}

/// A game in which the shark has just eaten.
#[derive(Clone, Copy)]
pub(super) struct Game {
    /// By number. The last meal is still among them.
    pub(super) fish: [Swimmer; 16],
    pub(super) shark: Swimmer,
    pub(super) score: u8,
    /// The index of its case in the group.
    pub(super) case: u16,
}

impl Game {
    /// Fills spare lanes. It has no fish, so it neither scores nor goes on.
    pub(super) const EMPTY: Self = Self { fish: [EATEN; 16], shark: 0, score: 0, case: 0 };
}

/// The seas of 32 games.
pub(super) struct Block {
    /// By fish, as are the directions.
    cells: [Vector; 16],
    directions: [Vector; 16],
    shark_cell: Vector,
    shark_direction: Vector,
}

/// What each shark finds at one distance ahead.
#[derive(Clone, Copy)]
pub(super) struct Meal {
    /// The number of the fish there, or 0 if there is none.
    pub(super) number: Vector,
    /// That fish, as a [`Swimmer`].
    pub(super) prey: Vector,
    /// A bit for each lane that has a fish there, facing no wall.
    pub(super) go_on: u32,
}

impl Block {
    /// Removes from each game the fish that its shark has eaten.
    #[inline(always)]
    pub(super) fn new(avx2: Avx2, games: &[Game; LANES]) -> Self {
        let sharks = Vector::from_fn(avx2, |lane| games[lane].shark);
        let (shark_cell, shark_direction) = (sharks & 15, high_nibbles(sharks));

        let eaten = Vector::splat(avx2, EATEN);
        let mut rows = [eaten; 16];
        for (lane, row) in rows.iter_mut().enumerate() {
            *row = avx2.combine_u8x16(
                games[lane].fish.simd_into(avx2),
                games[lane + 16].fish.simd_into(avx2),
            );
        }
        let (mut cells, mut directions) = ([eaten; 16], [eaten; 16]);
        for (fish, &swimmers) in transpose(rows).iter().enumerate() {
            let cell = swimmers & (EATEN | 15);
            cells[fish] = cell.simd_eq(shark_cell).select(eaten, cell);
            directions[fish] = high_nibbles(swimmers);
        }
        Self { cells, directions, shark_cell, shark_direction }
    }

    /// Moves each fish once, lowest number first.
    #[inline(always)]
    pub(super) fn swim(&mut self) {
        for fish in 0..16 {
            let from = self.cells[fish];
            let free = look_up(OPEN, from) & !look_up(TOWARDS, (self.shark_cell - from) & 15);
            // Turning finds the first free direction from its own on, or else the first of all.
            let onward = free & look_up(ONWARD, self.directions[fish]);
            let direction = first(onward.simd_eq(0).select(free, onward));
            let to = from + look_up(STEP, direction);
            for cell in &mut self.cells {
                *cell = cell.simd_eq(to).select(from, *cell);
            }
            (self.cells[fish], self.directions[fish]) = (to, direction);
        }
    }

    /// The meals one, two and three cells ahead.
    #[inline(always)]
    pub(super) fn meals(&self) -> [Meal; 3] {
        let nothing = Vector::splat(self.shark_cell.simd, 0);
        let mut meals = [Meal { number: nothing, prey: nothing, go_on: 0 }; 3];
        let mut target = self.shark_cell;
        for meal in &mut meals {
            // Past the wall the target is a byte that is no fish's cell, and it stays so.
            let ahead = target + look_up(STEP, self.shark_direction);
            target = faces_wall(target, self.shark_direction).select(!nothing, ahead);
            let (mut number, mut direction) = (nothing, nothing);
            for fish in 0..16 {
                let is_there = self.cells[fish].simd_eq(target);
                number |= is_there.select(nothing + (fish as u8 + 1), nothing);
                direction |= is_there.select(self.directions[fish], nothing);
            }
            let ends = number.simd_eq(0) | faces_wall(target, direction);
            let go_on = !ends.to_bitmask() as u32;
            *meal = Meal { number, prey: join_nibbles(direction, target), go_on };
        }
        meals
    }

    /// The fish of each lane.
    #[inline(always)]
    pub(super) fn seas(&self) -> [[Swimmer; 16]; LANES] {
        let mut swimmers = self.cells;
        for (swimmers, &direction) in swimmers.iter_mut().zip(&self.directions) {
            *swimmers = join_nibbles(direction, *swimmers);
        }
        let mut seas = [[EATEN; 16]; LANES];
        for (lane, row) in transpose(swimmers).iter().enumerate() {
            let (low, high) = row.split();
            (seas[lane], seas[lane + 16]) = (low.into(), high.into());
        }
        seas
    }
}

/// The lowest direction of each set.
#[inline(always)]
fn first(sets: Vector) -> Vector {
    look_up(FIRST_OF_LOW, sets & 15).min(look_up(FIRST_OF_HIGH, high_nibbles(sets)))
}

#[inline(always)]
fn faces_wall(cell: Vector, direction: Vector) -> mask8x32<Avx2> {
    (look_up(OPEN, cell) & look_up(ONLY, direction)).simd_eq(0)
}
