//! Cases to test a program with.

mod random;
mod stored;

pub use random::{hard, uniform};
pub use stored::{rare, samples, suite};
