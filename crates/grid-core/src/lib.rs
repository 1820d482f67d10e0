//! The geometry of a 4×4 grid: its cells, the eight directions, steps and rays.
//!
//! ```
//! use grid_core::{Cell, Direction};
//!
//! // S . . .
//! // . 1 . .
//! // . . 2 .
//! // . . . 3
//! let ray = Cell::TOP_LEFT.ray(Direction::DownRight);
//! assert_eq!(ray.iter().map(|cell| cell.row()).collect::<Vec<_>>(), [1, 2, 3]);
//! assert_eq!(Cell::TOP_LEFT.step(Direction::Up), None);
//! ```

mod cell;
mod direction;
mod ray;

pub use cell::Cell;
pub use direction::Direction;
