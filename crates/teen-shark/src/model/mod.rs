//! The game as wrong programs play it: the true rules, with a list of [`Slip`]s applied.
//!
//! Slips come in families, one for each part of a program. A family's file lists its slips with
//! their priors and plays that part of the game, and `search` joins the parts into the one
//! interpreter. `words` says what each slip does.
//!
//! This serves the workspace's own tools and is not stable API.

mod block;
mod departure;
mod effort;
mod game;
mod hunt;
mod order;
mod rules;
mod scoring;
mod search;
mod slip;
mod style;
mod swap;
mod table;
mod trace;
mod turn;
mod undo;
mod words;

pub use block::Block;
pub use departure::{Breach, Departure, Line, Replay};
pub use game::{Board, Way};
pub use hunt::Hunt;
pub use order::Order;
pub use rules::Rules;
pub use scoring::Scoring;
pub use slip::Slip;
pub use style::{Layout, Style};
pub use swap::Swap;
pub use table::{Mover, Table};
pub use trace::{Meal, Move};
pub use turn::Turn;
pub use undo::Undo;
