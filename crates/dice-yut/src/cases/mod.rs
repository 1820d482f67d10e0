//! Cases to test a program with.

mod random;
mod shrink;
mod stored;

pub use random::{hard, uniform};
pub use shrink::{smaller, tidier};
pub use stored::{samples, suite, witnesses};
