//! Teen Shark (Baekjoon 19236): the most that a shark can eat in a 4×4 sea of moving fish.
//!
//! ```
//! use teen_shark::{Case, best_play, best_score};
//!
//! //  7↘   2←  15↘   9↗
//! //  3↑   1↗  14→  10↑
//! //  6↑  13↘   4←  11↙
//! // 16↑   8→   5↖  12↖
//! let case = Case::new([
//!     7, 6, 2, 3, 15, 6, 9, 8,
//!     3, 1, 1, 8, 14, 7, 10, 1,
//!     6, 1, 13, 6, 4, 3, 11, 4,
//!     16, 1, 8, 7, 5, 2, 12, 2,
//! ])?;
//! assert_eq!(best_score(&case).get(), 33);
//! assert_eq!(best_play(&case).moves()[0].fish.number(), 7);
//! # Ok::<(), teen_shark::CaseError>(())
//! ```

mod batch;
mod board;
mod case;
pub mod cases;
mod mistake;
#[doc(hidden)]
pub mod model;
mod play;
pub mod reference;
mod score;
mod solver;
#[cfg(target_arch = "x86_64")]
mod vector;

pub use batch::best_scores;
pub use board::Sea;
pub use case::{Case, CaseError, Fish};
pub use grid_core::{Cell, Direction};
pub use mistake::Mistake;
pub use play::{Meal, Play, PlayError, Swim, best_play, best_play_after};
pub use score::Score;
pub use solver::best_score;
