//! The first wrong step of a shark program.

mod boards;
mod paste;
mod remark;
mod words;

pub(crate) use boards::boards;
pub(crate) use paste::lines_to_paste;
pub(crate) use remark::remark;
pub(crate) use words::{sentences, title};
