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

    pub(super) fn holds(&self, fish: Fish) -> bool {
        self.fish.contains(&Some(fish))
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

    /// The true move of each fish with a number above `moved`, and the board after it.
    pub(super) fn swims_after(mut self, moved: u8) -> impl Iterator<Item = (Swim, Self)> {
        (moved + 1..=16).filter_map(Fish::new).filter_map(move |fish| {
            let from = self.cells_of(fish).next()?;
            let was_facing = self.direction_at(from)?;
            let (facing, to) = self.way_out(from, was_facing);
            let swim = Swim { fish, from, was_facing, facing, to };
            self = self.after_swim(swim);
            Some((swim, self))
        })
    }

    /// Whether `seen` is this true board. Programs leave all sorts of things in the cells of eaten
    /// fish, so those are wildcards, though an empty one may not hold a living fish.
    pub(super) fn is_shown_by(&self, seen: &Self) -> bool {
        Cell::ALL.into_iter().all(|cell| self.agrees_at(cell, seen))
    }

    pub(super) fn agrees_at(&self, cell: Cell, seen: &Self) -> bool {
        match (self.fish_at(cell), seen.fish_at(cell)) {
            (None, Some(fish)) => self.shark == Some(cell) || !self.holds(fish),
            (here, there) => here == there,
        }
    }

    pub(super) fn differences(&self, seen: &Self) -> Vec<Cell> {
        Cell::ALL.into_iter().filter(|&cell| !self.agrees_at(cell, seen)).collect()
    }

    /// `seen`, less the eaten fish that it leaves lying in this true board's empty cells.
    pub(super) fn tidied(&self, mut seen: Self) -> Self {
        for cell in Cell::ALL.into_iter().filter(|&cell| self.fish_at(cell).is_none()) {
            seen.fish[cell.index()].take_if(|&mut fish| !self.holds(fish));
        }
        Self { shark: self.shark, ..seen }
    }

    /// Whether it holds enough different fish to be no grid of directions or flags.
    pub(super) fn looks_like_a_sea(&self) -> bool {
        let high = |number| Fish::new(number).is_some_and(|fish| self.holds(fish));
        self.variety() > 9 || (10..=16).filter(|&number| high(number)).count() > 1
    }

    /// How many different fish it holds.
    pub(super) fn variety(&self) -> u32 {
        self.fish.iter().flatten().fold(0_u32, |set, fish| set | 1 << fish.number()).count_ones()
    }
}
