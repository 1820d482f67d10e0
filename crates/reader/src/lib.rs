//! Reads cases as people save and paste them. It knows neither puzzle, only a [`Form`].

mod form;

pub use form::{Field, Form};
