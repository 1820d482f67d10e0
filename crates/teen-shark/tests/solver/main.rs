//! The crate's tests, through its public API.

mod batches;
mod mistakes;
mod properties;
mod rules;
mod slips;
