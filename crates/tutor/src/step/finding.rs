//! What comparing a program's boards with the true game shows.

use teen_shark::{Case, Cell, Direction, Fish};

use super::board::{Board, Swim};

/// What a program's boards show.
#[derive(Clone, Debug)]
pub enum Finding {
    /// A board went wrong.
    Wrong(Box<WrongStep>),
    /// The run was followed to its end, and every board was right.
    AllRight(BestPlay),
    /// Neither can be said.
    Inconclusive(Gap),
}

/// Whether a program whose boards are right plays a best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BestPlay {
    /// One is among its boards.
    Seen,
    /// None is. No board shows these meals, with which one begins.
    Unseen(Vec<Fish>),
    /// One is on the counterexample, but none on another input that the program fails.
    UnseenElsewhere,
}

/// Why the boards settle nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The program cannot be traced, and prints no board.
    NotTraced,
    /// The compiler refused the traced copy.
    NotBuilt,
    /// The traced copy ran out of time.
    TooSlow,
    /// The traced copy answers otherwise than the program.
    AnswersOtherwise,
    /// Nothing in the run was seen to hold a board on which fish move.
    NoBoard,
    /// The boards are right as far as they could be followed, which is not to the end.
    Cut,
    /// Some board is no true position, but a right program might show it too.
    Unclear,
}

impl Finding {
    /// Whether no board could be read, so that printing some would help.
    pub fn lacks_boards(&self) -> bool {
        matches!(self, Self::Inconclusive(gap) if !matches!(gap, Gap::Cut | Gap::Unclear))
    }
}

/// The first step at which a program's board leaves the true game.
#[derive(Clone, Debug)]
pub struct WrongStep {
    /// The input.
    pub case: Case,
    /// The line of the source at which the board changed, if the program was traced.
    pub line: Option<usize>,
    /// The fish eaten so far on this branch.
    pub meals: Vec<Fish>,
    /// What is wrong.
    pub wrong: Wrong,
    /// When the fish last was as the program takes it to be, if the boards show just one such time.
    pub origin: Option<Origin>,
    /// The board as it should be.
    pub right: Board,
    /// The board as the program has it.
    pub found: Board,
}

/// An earlier time in a program's run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Earlier in the same play.
    ThisBranch,
    /// In a branch that the search has left, which ate these fish.
    EarlierBranch(Vec<Fish>),
}

/// A kind of wrong step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrong {
    /// The next fish should have made this move.
    Move(Swim, Instead),
    /// This fish moves a second time, with no meal between.
    MovesAgain(Fish),
    /// All the fish move a second time, with no meal between.
    SecondRound,
    /// The fish in this cell faces the wrong way.
    Facing(Cell),
    /// The shark goes to a cell that holds no prey of its.
    Meal {
        /// Where the shark was.
        from: Cell,
        /// How it faced.
        heading: Direction,
        /// Where it went.
        to: Cell,
    },
    /// The shark eats in this cell, on the board as it was before the fish moved.
    EarlyMeal(Cell),
    /// This fish leaves the board between two rounds, and is not the prey.
    Vanishes(Fish),
    /// A branch starts from what an earlier one left.
    NotRestored,
    /// The board is no position of the true game, and no more can be said.
    NoPosition,
}

/// What a program did in place of a fish's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instead {
    /// It moved the fish to this cell.
    MovedTo(Cell),
    /// It did that, or else this other fish moved out of turn and displaced it to there.
    MovedOrDisplaced(Cell, Fish),
    /// It moved the fish as if from this cell, where the fish is not.
    MovedFrom(Cell),
    /// It left this fish in these two cells.
    InTwoCells(Fish, [Cell; 2]),
    /// It left this fish in no cell.
    Lost(Fish),
    /// It left the fish where it was, and went on with the round.
    Skipped,
    /// It changed other cells first.
    OthersFirst,
}

impl WrongStep {
    /// `move`, `meal`, or `restore` if state that an earlier branch left was seen.
    pub fn kind(&self) -> &'static str {
        match (&self.origin, self.wrong) {
            (Some(Origin::EarlierBranch(_)), _) => "restore",
            (_, Wrong::Meal { .. } | Wrong::EarlyMeal(_) | Wrong::Vanishes(_)) => "meal",
            _ => "move",
        }
    }

    /// The fish that it is about, if that is known.
    pub fn fish(&self) -> Option<Fish> {
        match self.wrong {
            Wrong::Move(Swim { fish, .. }, _) | Wrong::MovesAgain(fish) | Wrong::Vanishes(fish) => {
                Some(fish)
            }
            Wrong::Facing(cell) | Wrong::Meal { to: cell, .. } => self.right.fish_at(cell),
            Wrong::SecondRound | Wrong::EarlyMeal(_) | Wrong::NotRestored | Wrong::NoPosition => {
                None
            }
        }
    }

    /// Whether the two boards differ in `cell`.
    pub fn differs_at(&self, cell: Cell) -> bool {
        self.found.fish_at(cell) != self.right.fish_at(cell)
            || matches!(self.wrong, Wrong::Facing(own) | Wrong::Meal { to: own, .. } if own == cell)
    }
}
