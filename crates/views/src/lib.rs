//! Words results in Korean or English: as text for a terminal, as JSON and as pages.
//!
//! Every sentence stands whole beside its translation, in a [`say!`].

mod lang;
mod particles;
pub mod style;

pub use lang::Lang;
