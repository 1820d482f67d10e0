//! A board, true or as a program has it, and the true rules on it.

use teen_shark::{Case, Cell, Direction, Fish};

/// Sixteen cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) fish: [Option<Fish>; 16],
    pub(super) directions: [Option<Direction>; 16],
    /// Where the shark is, if that is known.
    pub shark: Option<Cell>,
}

/// One fish's move under the true rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swim {
    /// The fish.
    pub fish: Fish,
    /// The cell that it leaves.
    pub from: Cell,
    /// Its direction before it turns.
    pub was_facing: Direction,
    /// The direction that it leaves in.
    pub facing: Direction,
    /// The cell that it enters.
    pub to: Cell,
}

impl Board {
    pub(super) fn new(case: &Case) -> Self {
        let numbers = case.numbers();
        Self {
            fish: std::array::from_fn(|cell| Fish::new(numbers[2 * cell])),
            directions: std::array::from_fn(|cell| Direction::new(numbers[2 * cell + 1])),
            shark: None,
        }
    }

    /// The fish in `cell`.
    pub fn fish_at(&self, cell: Cell) -> Option<Fish> {
        self.fish[cell.index()]
    }

    /// How the fish in `cell` faces, if that is known.
    pub fn direction_at(&self, cell: Cell) -> Option<Direction> {
        self.fish_at(cell).and(self.directions[cell.index()])
    }

    pub(super) fn cells_of(&self, fish: Fish) -> impl Iterator<Item = Cell> {
        Cell::ALL.into_iter().filter(move |&cell| self.fish_at(cell) == Some(fish))
    }

    pub(super) fn direction_of(&self, fish: Fish) -> Option<Direction> {
        self.direction_at(self.cells_of(fish).next()?)
    }

    pub(super) fn holds(&self, fish: Fish) -> bool {
        self.fish.contains(&Some(fish))
    }

    /// The different fish that it holds, lowest number first.
    pub(super) fn living(&self) -> impl Iterator<Item = Fish> {
        (1..=16).filter_map(Fish::new).filter(|&fish| self.holds(fish))
    }

    /// A bit for each fish that it holds.
    pub(super) fn fish_bits(&self) -> u32 {
        self.fish.iter().flatten().fold(0, |bits, fish| bits | 1 << fish.number())
    }

    /// Whether it holds enough different fish to be no grid of directions or flags.
    pub(super) fn looks_like_a_sea(&self) -> bool {
        let bits = self.fish_bits();
        bits.count_ones() > 9 || (bits >> 10).count_ones() > 1
    }

    /// With the shark in `cell`, and any fish there eaten.
    pub(super) fn after_meal(mut self, cell: Cell) -> Self {
        (self.fish[cell.index()], self.shark) = (None, Some(cell));
        self
    }

    pub(super) fn after_swim(mut self, swim: Swim) -> Self {
        let (from, to) = (swim.from.index(), swim.to.index());
        self.directions[from] = Some(swim.facing);
        self.fish.swap(from, to);
        self.directions.swap(from, to);
        self
    }

    /// How a fish in `from` that faces `way` ends up facing, and where it goes.
    pub(super) fn way_out(&self, from: Cell, way: Direction) -> (Direction, Cell) {
        match from.step(way).filter(|&to| Some(to) != self.shark) {
            Some(to) => (way, to),
            None => self.way_out(from, way.turned()),
        }
    }

    /// The move that `fish` would make now.
    pub(super) fn swim_of(&self, fish: Fish) -> Option<Swim> {
        let (from, was_facing) = (self.cells_of(fish).next()?, self.direction_of(fish)?);
        let (facing, to) = self.way_out(from, was_facing);
        Some(Swim { fish, from, was_facing, facing, to })
    }

    /// The move of each fish with a number above `moved`, and the board after it.
    pub(super) fn swims_after(mut self, moved: u8) -> impl Iterator<Item = (Swim, Self)> {
        (moved + 1..=16).filter_map(Fish::new).filter_map(move |fish| {
            let swim = self.swim_of(fish)?;
            self = self.after_swim(swim);
            Some((swim, self))
        })
    }

    /// With all those moves made.
    pub(super) fn played_on(self, moved: u8) -> Self {
        self.swims_after(moved).last().map_or(self, |(_, end)| end)
    }

    /// Whether `seen` is this true board. Programs leave all sorts of things in the cells of eaten
    /// fish, so those are wildcards, though an empty one may not hold a living fish.
    pub(super) fn is_shown_by(&self, seen: &Self) -> bool {
        Cell::ALL.into_iter().all(|cell| match (self.fish_at(cell), seen.fish_at(cell)) {
            (None, Some(fish)) => self.shark == Some(cell) || !self.holds(fish),
            (here, there) => here == there,
        })
    }

    /// Whether `seen` holds each fish of this true board just once, as it never does in mid-swap.
    pub(super) fn is_whole_in(&self, seen: &Self) -> bool {
        self.living().all(|fish| seen.cells_of(fish).count() == 1)
    }

    /// The cells that hold another fish in `other`, or none.
    pub(super) fn differences(&self, other: &Self) -> Vec<Cell> {
        Cell::ALL.into_iter().filter(|&cell| self.fish_at(cell) != other.fish_at(cell)).collect()
    }

    /// `seen`, less the fish that are eaten on this true board: a program may leave them lying.
    pub(super) fn tidied(&self, seen: &Self) -> Self {
        Self { fish: seen.fish.map(|fish| fish.filter(|&fish| self.holds(fish))), ..*seen }
    }
}
