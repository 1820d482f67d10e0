//! What comparing a program's boards with the true game shows.

use teen_shark::{Case, Cell, Direction, Fish};

use super::board::{Board, Swim};

/// The result, if any board could be read.
#[derive(Clone, Debug)]
pub enum Finding {
    /// A board went wrong, and did not come back.
    Wrong(Box<WrongStep>),
    /// Every board was right, in a run that gave a wrong answer.
    AllRight {
        /// The input.
        case: Case,
        /// The shortest opening of the best play that no board showed.
        unseen: Option<Vec<Fish>>,
    },
}

/// The first step at which a program's board leaves the true game.
#[derive(Clone, Debug)]
pub struct WrongStep {
    /// The input.
    pub case: Case,
    /// The line of the source that made the step, if the program was traced.
    pub line: Option<usize>,
    /// The fish eaten so far on this branch.
    pub meals: Vec<Fish>,
    /// What is wrong.
    pub wrong: Wrong,
    /// The board as it should be.
    pub right: Board,
    /// The board as the program has it.
    pub found: Board,
    /// How far a branch that was searched earlier is to blame.
    pub leak: Leak,
}

/// Whether a wrong move or meal comes from state that an earlier branch left behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leak {
    /// No other branch came first, or the cause is known to be another.
    None,
    /// One came first, and nothing more points to it.
    Possible,
    /// The fish acts as that branch left it, or the search has only just turned back from it.
    Likely,
}

/// A kind of wrong step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wrong {
    /// The next fish should have made this move.
    Move(Swim, Instead),
    /// Some move went wrong between one board that was shown and the next.
    Round,
    /// A fish is in the right cell, but faces the wrong way.
    Facing {
        /// The fish.
        fish: Fish,
        /// Where it is.
        cell: Cell,
    },
    /// The shark goes to a cell that holds no prey of its.
    Meal {
        /// Where the shark was.
        from: Cell,
        /// How it faced.
        heading: Direction,
        /// Where it went.
        to: Cell,
    },
    /// A branch starts from the board of another, in which these fish were eaten.
    Restore(Vec<Fish>),
}

/// What a program did in place of a fish's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instead {
    /// It moved the fish to this cell.
    MovedTo(Cell),
    /// It did that, or else skipped the fish, which this next one then displaced to that cell.
    MovedOrDisplaced(Cell, Fish),
    /// It moved the fish as if from this cell, where the fish is not.
    MovedFrom(Cell),
    /// It moved the fish, and left it in its old cell too.
    Doubled,
    /// It moved the fish, but did not put the one that was there in its old cell.
    Lost(Fish),
    /// It left the fish where it was, and changed other cells.
    Stayed,
    /// None of those.
    Other,
}

impl WrongStep {
    /// `move`, `meal` or `restore`.
    pub fn kind(&self) -> &'static str {
        match self.wrong {
            Wrong::Restore(_) => "restore",
            _ if self.leak == Leak::Likely => "restore",
            Wrong::Meal { .. } => "meal",
            Wrong::Move(..) | Wrong::Round | Wrong::Facing { .. } => "move",
        }
    }

    /// With an earlier branch blamed if `is_likely`, and if there was one.
    pub(super) fn with_leak_likely(self, is_likely: bool) -> Self {
        let is_raised = is_likely && self.leak == Leak::Possible;
        Self { leak: if is_raised { Leak::Likely } else { self.leak }, ..self }
    }

    /// The fish that it is about, if that is known.
    pub fn fish(&self) -> Option<Fish> {
        match self.wrong {
            Wrong::Move(Swim { fish, .. }, _) | Wrong::Facing { fish, .. } => Some(fish),
            Wrong::Meal { to, .. } => self.right.fish_at(to),
            Wrong::Round | Wrong::Restore(_) => None,
        }
    }

    /// Whether the two boards differ in `cell`.
    pub fn differs_at(&self, cell: Cell) -> bool {
        let directions = self.found.direction_at(cell).zip(self.right.direction_at(cell));
        let is_about_facing = matches!(self.wrong, Wrong::Facing { cell: own, .. } if own == cell);
        self.found.fish_at(cell) != self.right.fish_at(cell)
            || is_about_facing && directions.is_some_and(|(found, right)| found != right)
    }
}
