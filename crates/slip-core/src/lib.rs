//! What the two puzzles say of a *slip*, one thing that a program has wrong: how likely it is, and
//! what to tell the program's author.
//!
//! This serves the workspace's own crates and is not stable API.

mod prior;
mod words;

pub use prior::Prior;
pub use words::{Advice, Rule, Text, Words};
