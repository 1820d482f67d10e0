//! The game with every rule open to change, for modelling wrong programs.
//!
//! A [`Slip`] is one thing that a program gets wrong, and [`Rules`] are the true rules with a list
//! of slips applied. This serves the workspace's own tools and is not stable API. It shares no
//! table with the fast solver, so [`Rules::correct`] is also an independent statement of the true
//! rules.

mod answer;
mod board;
mod build;
pub mod domain;
mod families;
mod habits;
mod marks;
mod place;
mod replay;
mod rules;
mod search;
mod slip;
mod spot;
mod spots;

pub use place::{Approach, Merged, Place, Route, Twins, Zone};
pub use replay::{Breach, Departure, Move, Replay};
pub use rules::Rules;
pub use slip::Slip;
pub use spot::Spot;

use crate::{Roll, Square};
// The benchmarks and `cargo xtask verify` set it beside the vector solver.
pub use crate::solver::best_score as scalar_score;

/// Where a move truly ends.
pub fn landing(from: Square, roll: Roll) -> Square {
    from.landing(roll)
}
