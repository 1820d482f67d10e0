//! The sea during a game, and the two things that change it: a meal and a fish's move.
//!
//! An eaten fish stays on as a ghost that marks an empty cell (or the shark's). Fish and cells
//! then always pair off one to one, so every move is the same swap, with no branch.

use grid_core::{Cell, Direction};

use crate::{Case, Fish};

/// Sixteen values of four bits. `0x…_0000_0A35` holds 5 at index 0, 3 at 1 and 10 at 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Nibbles(u64);

impl Nibbles {
    fn get(self, index: usize) -> usize {
        (self.0 >> (4 * index)) as usize & 15
    }

    /// Xors `bits` into one value: flipping by `old ^ new` replaces `old` with `new`.
    fn flip(&mut self, index: usize, bits: usize) {
        self.0 ^= (bits as u64) << (4 * index);
    }
}

/// Where a fish goes and how it then faces, by the shark's cell, its own cell and its direction.
static SWIMS: [[[(Cell, Direction); 8]; 16]; 16] = {
    let mut swims = [[[(Cell::TOP_LEFT, Direction::Up); 8]; 16]; 16];
    let mut entry = 0;
    while entry < 16 * 16 * 8 {
        let (shark, cell, direction) = (entry / 128, entry / 8 % 16, entry % 8);
        swims[shark][cell][direction] =
            turn_until_free(Cell::ALL[shark], Cell::ALL[cell], Direction::ALL[direction]);
        entry += 1;
    }
    swims
};

/// This ends, as even a corner has three neighbours and the shark blocks one at most.
const fn turn_until_free(shark: Cell, from: Cell, mut direction: Direction) -> (Cell, Direction) {
    loop {
        match from.step(direction) {
            Some(to) if to.index() != shark.index() => return (to, direction),
            _ => direction = direction.turned(),
        }
    }
}

/// The fish and the shark at one moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sea {
    fish_by_cell: Nibbles,
    cell_by_fish: Nibbles,
    direction_by_fish: Nibbles,
    /// Bit `n` is set while fish `n + 1` lives.
    living: u16,
    shark: Cell,
}

impl Sea {
    /// The fish in `cell` and its direction; `None` for an empty cell and for the shark's.
    #[inline]
    pub fn fish_at(&self, cell: Cell) -> Option<(Fish, Direction)> {
        let (fish, direction) = self.occupant(cell);
        (self.living & (1 << fish.index()) != 0).then_some((fish, direction))
    }

    /// The sea before the first meal.
    pub(crate) fn new(case: &Case) -> Self {
        let mut sea = Self {
            fish_by_cell: Nibbles::default(),
            cell_by_fish: Nibbles::default(),
            direction_by_fish: Nibbles::default(),
            living: u16::MAX,
            shark: Cell::TOP_LEFT,
        };
        for (cell, (fish, direction)) in case.fish.iter().zip(case.directions).enumerate() {
            sea.fish_by_cell.flip(cell, fish.index());
            sea.cell_by_fish.flip(fish.index(), cell);
            sea.direction_by_fish.flip(fish.index(), direction.index());
        }
        sea
    }

    /// The fish or ghost in `cell`.
    #[inline]
    pub(crate) fn occupant(&self, cell: Cell) -> (Fish, Direction) {
        let fish = self.fish_by_cell.get(cell.index());
        (Fish::from_index(fish), Direction::ALL[self.direction_by_fish.get(fish) % 8])
    }

    pub(crate) fn cell_of(&self, fish: Fish) -> Cell {
        Cell::ALL[self.cell_by_fish.get(fish.index())]
    }

    /// The living fish, lowest number first.
    pub(crate) fn living(&self) -> impl Iterator<Item = Fish> + use<> {
        let mut rest = self.living;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Fish::from_index(rest.trailing_zeros() as usize))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// Moves the shark to `cell` and eats the fish there.
    pub(crate) fn eat(&mut self, cell: Cell) {
        self.living &= !(1 << self.fish_by_cell.get(cell.index()));
        self.shark = cell;
    }

    /// Moves one living fish.
    pub(crate) fn swim(&mut self, fish: Fish) {
        let fish = fish.index();
        let from = self.cell_by_fish.get(fish);
        let was_facing = self.direction_by_fish.get(fish) % 8;
        let (to, facing) = SWIMS[self.shark.index()][from][was_facing];
        let to = to.index();
        let other = self.fish_by_cell.get(to);

        self.direction_by_fish.flip(fish, was_facing ^ facing.index());
        self.cell_by_fish.flip(fish, from ^ to);
        self.cell_by_fish.flip(other, from ^ to);
        self.fish_by_cell.flip(from, fish ^ other);
        self.fish_by_cell.flip(to, fish ^ other);
    }
}
