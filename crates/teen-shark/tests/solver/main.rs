//! The crate's tests, through its public API.

mod properties;
mod rules;
