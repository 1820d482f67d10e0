//! The game with every rule open to change, as wrong programs play it.
//!
//! A [`Slip`] is one thing that a program gets wrong, and [`Rules`] are the true rules with a list
//! of slips applied. This serves the workspace's own tools and is not stable API. It shares no
//! table with the fast solver, so [`Rules::correct`] is also an independent statement of the true
//! rules.

mod answer;
mod board;
pub mod domain;
mod marks;
mod moves;
mod place;
mod replay;
mod rules;
mod search;
mod search_rules;
mod slip;
mod slips;
mod spot;
mod spots;
mod words;

pub use place::{Approach, Merged, Origin, Place, Route, Twins, Zone};
pub use replay::{Breach, Departure, Move, Replay};
pub use rules::Rules;
pub use slip::Slip;
pub use spot::Spot;
pub use words::square_name;

// The benchmarks and `cargo xtask verify` set it beside the vector solver.
pub use crate::solver::best_score as scalar_score;
