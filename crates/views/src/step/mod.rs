//! The first wrong step of a shark program.

mod boards;
mod paste;
mod words;

pub(crate) use boards::boards;
pub(crate) use paste::lines_to_paste;
pub(crate) use words::{all_right, sentences, title};
