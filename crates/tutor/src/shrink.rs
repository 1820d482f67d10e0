//! Trades a failing case for a simpler one.

use std::collections::HashSet;

use crate::puzzle::Puzzle;

/// Takes smaller cases while any fails, then tidier ones, and again until neither helps. `fresh`
/// unrelated cases of each size are tried besides the edits.
pub(crate) async fn descend<P: Puzzle, E>(
    mut case: P::Case,
    fresh: usize,
    mut first_failing: impl AsyncFnMut(&[P::Case]) -> Result<Option<P::Case>, E>,
) -> Result<P::Case, E> {
    let mut tried = HashSet::from([case]);
    let mut first_new = async |mut candidates: Vec<P::Case>| {
        let mut listed = HashSet::new();
        candidates.retain(|candidate| !tried.contains(candidate) && listed.insert(*candidate));
        let found = first_failing(&candidates).await?;
        tried.extend(candidates.into_iter().take_while(|&candidate| Some(candidate) != found));
        tried.extend(found);
        Ok::<_, E>(found)
    };
    loop {
        while let Some(smaller) = first_new(P::smaller(&case, fresh)).await? {
            case = smaller;
        }
        let untidied = case;
        while let Some(tidier) = first_new(P::tidier(&case)).await? {
            case = tidier;
        }
        if case == untidied {
            return Ok(case);
        }
    }
}
