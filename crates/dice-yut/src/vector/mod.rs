//! The vector solver: the bound of [the scalar one](crate::solver), on eight positions at a time.
//!
//! The scalar search spends its time on mispredicted branches. This one branches once a turn.
//!
//! **Loss.** A move never raises the bound, and after the last roll the bound is the score. Call
//! what the bound has fallen by a position's *loss*. The answer is then the first bound less the
//! least loss of any whole game, so a position needs no score: it is four squares and a loss.
//!
//! **The search** has two steps. Eight greedy [dives](mod@dive) find a game that is the best or nearly
//! so. A [`sweep`] then goes breadth first through every position that has lost less
//! than that game. It is sound to drop the others, since a loss only grows.
//!
//! **Ranges.** Losses are bytes, and add up with saturation: 255 stands for any larger
//! loss too, and for a forbidden move. That is exact as long as the best game loses less, and in
//! no case does it lose more than 166; `cargo xtask verify` tries them all. [`turn`] has the other
//! ranges.

#![expect(clippy::inline_always, reason = "only code inlined into the kernel is built for AVX2")]

mod dive;
mod lanes;
mod sweep;
mod turn;

use std::cell::Cell;

use self::dive::dive;
use self::sweep::Sweep;
use self::turn::Plan;
use crate::{Case, Score};

thread_local! {
    /// Allocating a sweep's memory anew would add half to a case's time.
    static SWEEP: Cell<Option<Box<Sweep>>> = const { Cell::new(None) };
}

fearless_simd::kernel!(
    pub(crate) fn best_score(avx2: Avx2, case: &Case) -> Score {
        let mut sweep = SWEEP.take().unwrap_or_else(|| Box::new(Sweep::new()));
        let plan = Plan::new(avx2, case);
        let loss = sweep.least_loss(&plan, dive(&plan));
        SWEEP.set(Some(sweep));
        Score(plan.bound - u16::from(loss))
    }
);
