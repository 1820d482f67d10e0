//! Reads cases as people save and paste them. It knows neither puzzle, only a [`Form`].
//! `docs/input.md` states the rules.
//!
//! Bytes become `lines`, the `grammar` finds the numbers of each, and a `draft` gathers them until
//! they make a case. Input in the judge's exact layout skips all that: see `clean`.

mod answers;
mod clean;
mod count;
mod decode;
mod draft;
mod error;
mod form;
mod grammar;
mod lines;
mod place;
mod reader;
mod words;

pub use decode::decode;
pub use error::{BadInput, Break, Cause, Error, OddRow};
pub use form::{Field, Form};
pub use lines::LONGEST_LINE;
pub use place::Place;
pub use reader::{Batch, Reader};
