//! A wrong program's play, for a terminal.

mod departure;
mod replay;

pub(crate) use self::replay::compare;
