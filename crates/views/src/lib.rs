//! Words results in Korean or English: as text for a terminal, as JSON and as pages.
//!
//! Every sentence stands whole beside its translation, in a [`say!`].

pub mod bad_input;
pub mod cause;
mod comparison;
mod draw;
mod finding;
mod lang;
mod layout;
mod page;
mod particles;
pub mod report;
mod shark;
mod step;
pub mod style;
mod yut;

pub use draw::{Detail, Draw, Line, Look, title};
pub use lang::Lang;
pub use page::{Player, Plays};
