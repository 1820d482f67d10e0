//! The report of a check: the verdict, a counterexample, what is wrong, where, and the next step.
//!
//! What a check found is worded once, as an outline: JSON's fields, and sections of blocks. The
//! text, the JSON, the page and the table only lay that out, so they cannot disagree.

mod build_notes;
mod causes;
mod checked;
mod facts;
mod habits;
mod next_step;
mod note_words;
mod notes;
mod outline;
mod page;
mod places;
mod progress;
mod runs;
mod slow;
mod steps;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod verdict;

pub use checked::{Checked, Host, Setting};
pub use outline::{json, marks};
pub use page::{fragment, page};
pub use progress::{announcement, earlier_failures_pass, interrupted, stage};
pub use slow::slow_warning;
pub use table::table;
pub use text::text;
pub use verdict::headline;

pub use crate::excerpt::Mark;
