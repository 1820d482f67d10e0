//! Words results in Korean or English: as text for a terminal, as JSON and as pages.
//!
//! Every sentence stands whole beside its translation, in a [`say!`].

pub mod bad_input;
mod block;
mod comparison;
mod description;
mod draw;
mod excerpt;
mod lang;
mod layout;
pub mod page;
mod particles;
pub mod report;
pub mod rules;
mod shark;
mod step;
pub mod style;
mod yut;

pub use draw::{Detail, Draw, Line, Look, title};
pub use lang::Lang;
