//! The crate's tests, through its public API.

mod mistakes;
mod model;
mod properties;
mod rules;
