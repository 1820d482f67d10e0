//! The game with every rule open to change, for modelling wrong programs.
//!
//! This serves the workspace's own tools and is not stable API. It shares no table with the fast
//! solver, so [`Rules::correct`] is also an independent statement of the true rules.

mod rules;
mod search;
mod spot;

pub use rules::{Position, Rules, Step};
pub use spot::{Spot, Spots};
