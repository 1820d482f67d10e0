//! Words what a program has wrong, and shows the move on which that tells.
//!
//! A report with an [`Account`](tutor::cause::Account) calls:
//!
//! - [`text`] on each of its causes, for `causes[].text` in JSON;
//! - [`paragraph`] for the terminal, or [`Finding::of`], [`certainty`] and [`rarity`] for the same
//!   words unwrapped and unstyled, for a page;
//! - [`Comparison::new`] on the counterexample, for both best plays and the sentence on the first
//!   wrong move.
//!
//! Answers are all that an account rests on. So a finding states how the program behaves, and
//! only suggests where in the code that comes from.

mod account;
mod paragraph;
#[cfg(test)]
mod tests;

pub use account::text;
pub use paragraph::{certainty, paragraph, rarity};

pub use crate::comparison::Comparison;
pub use crate::finding::Finding;
