//! What to tell a learner about each slip.

mod block;
mod order;
mod shark;
mod swap;
mod table;
mod turn;
mod undo;

use slip_core::Words;

use super::Slip;

impl Slip {
    /// What a program with this slip does, and how to mend it.
    pub fn words(self) -> Words {
        match self {
            Self::Table(mover, slip) => table::words(mover, slip),
            Self::Turn(slip) => turn::words(slip),
            Self::Block(slip) => block::words(slip),
            Self::Order(slip) => order::words(slip),
            Self::Swap(slip, _) => swap::words(slip),
            Self::Hunt(slip) => shark::hunt(slip),
            Self::Undo(slip, _) => undo::words(slip),
            Self::Scoring(slip) => shark::scoring(slip),
        }
    }
}
