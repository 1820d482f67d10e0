//! The report of a check: the verdict, the case, what was found, and one next step.
//!
//! A failure is shown as soon as it is confirmed, so the text comes in two parts: [`opening`] then,
//! and [`closing`] at the end.

mod checked;
mod findings;
mod habits;
mod json;
mod next_step;
mod notes;
mod page;
mod progress;
mod runs;
mod slow;
mod table;
mod text;
mod verdict;

pub use checked::{Checked, Setting};
pub use json::json;
pub use page::page;
pub use progress::{earlier_failures_pass, interrupted, stage};
pub use slow::slow_warning;
pub use table::table;
pub use text::{closing, opening};
