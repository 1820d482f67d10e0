//! The answer, by the quickest solver that the CPU can run.

use crate::{Case, Score, solver};

/// The largest score after the ten rolls.
///
/// On a CPU with AVX2 this looks at eight positions at a time, which is several times faster.
pub fn best_score(case: &Case) -> Score {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return crate::vector::best_score(avx2, case);
    }
    solver::best_score(case)
}

/// [`best_score`] for each of many cases, in order.
pub fn best_scores(cases: &[Case]) -> Vec<Score> {
    cases.iter().map(best_score).collect()
}
