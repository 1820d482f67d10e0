//! Reads cases as people save and paste them. It knows neither puzzle, only a [`Form`].

mod decode;
mod form;

pub use decode::decode;
pub use form::{Field, Form};
