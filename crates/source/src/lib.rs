//! What a learner's source says, from its syntax tree, and the copy that is built in its place.
//!
//! It touches no file, process, thread or clock, so a terminal and a browser share it.

mod build;
mod c;
mod invisible;
mod java;
pub mod opened;
pub mod places;
mod probe;
mod project;
mod rust;
pub mod syntax;
pub mod watch;

pub use build::{Built, Compiled, Compiler, Rejected, build};
pub use c::{Family, Purpose};
pub use probe::{Fitness, fitness};
pub use project::{File, Project};
