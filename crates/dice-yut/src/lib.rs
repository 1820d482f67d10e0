//! Dice Yut (Baekjoon 17825): the most that four pieces can score with ten given rolls.
//!
//! ```
//! use dice_yut::{Case, best_play, best_score};
//!
//! // rim      start 2 4 6 8 [10] 12 14 16 18 [20] 22 24 26 28 [30] 32 34 36 38 → 40 → finish
//! // from 10  [10] ⇒ L13 L16 L19 → C25
//! // from 20  [20] ⇒ B22 B24     → C25
//! // from 30  [30] ⇒ R28 R27 R26 → C25
//! // centre   C25 C30 C35 → 40
//! let case = Case::new([1, 2, 3, 4, 1, 2, 3, 4, 1, 2])?;
//! assert_eq!(best_score(&case).get(), 190);
//! assert_eq!(best_play(&case).moves()[0].to.name(), "2");
//! # Ok::<(), dice_yut::CaseError>(())
//! ```

mod board;
mod case;
pub mod cases;
mod dispatch;
mod mistake;
#[doc(hidden)]
pub mod model;
mod play;
pub mod reference;
mod score;
mod solver;
#[cfg(target_arch = "x86_64")]
mod vector;

pub use board::Square;
pub use case::{Case, CaseError, Roll};
pub use dispatch::{best_score, best_scores};
pub use mistake::Mistake;
pub use play::{Obstacle, Piece, Play, PlayError, Turn, best_play, best_play_after};
pub use score::Score;
