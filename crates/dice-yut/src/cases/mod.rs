//! Cases to test a program with.

mod random;
mod shrink;
mod stored;

pub use random::{hard, uniform};
pub use stored::{samples, suite};
// These serve `puzzles check`, and are not stable API.
#[doc(hidden)]
pub use {shrink::smaller, shrink::tidier, stored::witnesses};
