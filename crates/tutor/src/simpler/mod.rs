//! Simpler cases to try in place of one that a program fails.

pub(crate) mod shark;
pub(crate) mod yut;
