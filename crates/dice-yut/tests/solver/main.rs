//! The crate's tests, through its public API.

mod batches;
mod mistakes;
mod model;
mod properties;
mod rules;
