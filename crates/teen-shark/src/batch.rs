//! Many cases at once, by the quickest solver that the CPU can run.

use crate::{Case, Score, best_score};

/// [`best_score`] for each of many cases, in order.
///
/// On a CPU with AVX2 this plays 32 games at a time, which is many times faster.
pub fn best_scores(cases: &[Case]) -> Vec<Score> {
    #[cfg(target_arch = "x86_64")]
    if cases.len() >= crate::vector::FEWEST_CASES
        && let Some(avx2) = fearless_simd::Level::new().as_avx2()
    {
        return crate::vector::best_scores(avx2, cases);
    }
    cases.iter().map(best_score).collect()
}
