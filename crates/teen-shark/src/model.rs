//! The game with every rule open to change, for modelling wrong programs.
//!
//! This serves the workspace's own tools and is not stable API.

use grid_core::{Cell, Direction};

use crate::{Case, Fish};

/// A game in progress.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    cells: [Option<Fish>; 16],
    /// By fish. An eaten fish keeps its last direction.
    directions: [Direction; 16],
    /// Where the shark is.
    pub shark: Cell,
    /// How the shark faces.
    pub heading: Direction,
    /// How many fish it has eaten.
    pub meals: usize,
    /// What they scored.
    pub score: u16,
}

impl Game {
    /// The fish in `cell`.
    pub fn fish_at(&self, cell: Cell) -> Option<Fish> {
        self.cells[cell.index()]
    }

    /// Where `fish` is, unless it was eaten.
    pub fn cell_of(&self, fish: Fish) -> Option<Cell> {
        self.cells.iter().position(|&other| other == Some(fish)).map(|index| Cell::ALL[index])
    }

    /// How `fish` faces.
    pub fn direction(&self, fish: Fish) -> Direction {
        self.directions[fish.index()]
    }

    /// Turns `fish`.
    pub fn face(&mut self, fish: Fish, direction: Direction) {
        self.directions[fish.index()] = direction;
    }

    /// Replaces what is in `cell`.
    pub fn put(&mut self, cell: Cell, fish: Option<Fish>) {
        self.cells[cell.index()] = fish;
    }

    /// The true order of a round.
    pub fn order(&self) -> Vec<Fish> {
        (0..16).map(Fish::from_index).collect()
    }

    /// The true end of a fish's step, if it is allowed.
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        from.step(direction).filter(|&to| to != self.shark)
    }

    /// A true move.
    pub fn swim(&mut self, swim: Move) {
        self.face(swim.fish, swim.direction);
        self.cells.swap(swim.from.index(), swim.to.index());
    }

    /// The cells ahead of the shark.
    pub fn reach(&self) -> impl Iterator<Item = Cell> + use<> {
        self.shark.ray(self.heading).iter().copied()
    }

    /// The shark's true choices, nearest first.
    pub fn prey(&self) -> Vec<Cell> {
        self.reach().filter(|&cell| self.fish_at(cell).is_some()).collect()
    }

    /// A true meal. On an empty cell the shark only moves.
    pub fn eat(&mut self, cell: Cell) {
        self.shark = cell;
        if let Some(fish) = self.cells[cell.index()].take() {
            self.heading = self.direction(fish);
            self.meals += 1;
            self.score += u16::from(fish.number());
        }
    }

    pub(crate) fn take_directions(&mut self, other: &Self) {
        self.directions = other.directions;
    }
}

/// A fish's move, once it has found its way.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// Who moves.
    pub fish: Fish,
    /// From where.
    pub from: Cell,
    /// To where.
    pub to: Cell,
    /// The direction that it leaves in.
    pub direction: Direction,
}

/// One reading of the rules. Every default is the true rule.
pub trait Reading {
    /// The fish that get a move this round, in order. Eaten ones are passed over.
    fn order(&self, game: &Game) -> Vec<Fish> {
        game.order()
    }

    /// How many directions a fish tries before it stays as it was.
    fn tries(&self) -> usize {
        8
    }

    /// The direction that a blocked fish tries next.
    fn turn(&self, direction: Direction) -> Direction {
        direction.turned()
    }

    /// Where the fish in `from` gets to, if it may go this way.
    fn step(&self, game: &Game, from: Cell, direction: Direction) -> Option<Cell> {
        game.step(from, direction)
    }

    /// Makes a fish's move.
    fn swim(&self, game: &mut Game, swim: Move) {
        game.swim(swim);
    }

    /// The cells that the shark tries.
    fn targets(&self, game: &Game) -> Vec<Cell> {
        game.prey()
    }

    /// Moves the shark.
    fn eat(&self, game: &mut Game, cell: Cell) {
        game.eat(cell);
    }

    /// The score that this position puts forward as an answer.
    fn record(&self, game: &Game) -> u16 {
        game.score
    }

    /// What leaks into `game` from a branch that has been searched.
    fn backtrack(&self, _game: &mut Game, _searched: &Game) {}
}

/// What a program with this reading prints.
pub fn answer(reading: &impl Reading, case: &Case) -> u16 {
    let mut game = Game {
        cells: case.fish.map(Some),
        directions: case.directions,
        shark: Cell::TOP_LEFT,
        heading: Direction::Up,
        meals: 0,
        score: 0,
    };
    case.fish.iter().zip(case.directions).for_each(|(&fish, direction)| game.face(fish, direction));
    search(reading, &mut game, Cell::TOP_LEFT)
}

fn search(reading: &impl Reading, game: &mut Game, cell: Cell) -> u16 {
    reading.eat(game, cell);
    for fish in reading.order(game) {
        if let Some(swim) = find_way(reading, game, fish) {
            reading.swim(game, swim);
        }
    }
    let mut best = reading.record(game);
    for target in reading.targets(game) {
        let mut branch = *game;
        best = best.max(search(reading, &mut branch, target));
        reading.backtrack(game, &branch);
    }
    best
}

fn find_way(reading: &impl Reading, game: &Game, fish: Fish) -> Option<Move> {
    let from = game.cell_of(fish)?;
    std::iter::successors(Some(game.direction(fish)), |&direction| Some(reading.turn(direction)))
        .take(reading.tries())
        .find_map(|direction| {
            Some(Move { fish, from, to: reading.step(game, from, direction)?, direction })
        })
}
