//! Infers the rules that a program really plays, from its answers alone.
//!
//! A *theory* is the true rules with one to three [`Suspect`]s applied, which are its *parts*. A
//! *witness* of a part is a case on which it makes the theory's answer wrong. The search keeps
//! every theory that gives all of the program's answers so far, and tries to refute the likeliest,
//! the *leader*.
//!
//! 1. **Sweep** (`theories`): try every suspect on the answers so far.
//! 2. **Split** (`split`): run cases on which the theories disagree, until they answer alike.
//! 3. **Predict** (`cases`): run new witnesses of each of the leader's parts.
//! 4. **Probe** (`probe`): spend the other runs on cases that would show the leader to be too wide,
//!    or show a further slip.
//! 5. **Widen** (`widen`): if no theory is left, look for some with more parts, and go back to 2.
//! 6. **Guess** (`support`): if there are none, tell a near miss that has predicted well.
//!
//! Only `search` runs the program, and only `support` decides what may be claimed. The search is
//! deterministic: it has no clock, and counts its work in a `budget`. Measure any change to it with
//! `cargo xtask diagnose`.

mod budget;
mod candidates;
mod cases;
mod diagnosis;
mod observations;
mod probe;
mod search;
mod split;
mod support;
#[cfg(test)]
mod tests;
mod theories;
mod widen;

pub use candidates::Suspect;
pub use diagnosis::{Cause, Diagnosis, Rarity};

use self::budget::Budget;
use self::candidates::Candidates;
use self::observations::Observations;
use self::search::Search;
use crate::facts::Answer;
use crate::puzzle::Puzzle;

/// The simplest diagnosis of what a program has answered, or `None` if none was found.
///
/// `seen` is what it has answered so far. Unless one of those is a wrong number, nothing is run.
/// `ask` runs it on some cases, and gives its answers in order: `None` for a crash or no answer,
/// and fewer answers than cases when there is no time for more.
///
/// Within milliseconds of `is_stopped` turning true, the search ends with `None`.
pub async fn infer<P: Puzzle>(
    seen: &[(P::Case, Option<Answer>)],
    ask: impl AsyncFnMut(&[P::Case]) -> Vec<Option<Answer>>,
    is_stopped: &dyn Fn() -> bool,
) -> Option<Diagnosis<P>> {
    let observed = Observations::new(seen);
    observed.wrong().next()?;
    let candidates = Candidates::new(Budget::new(is_stopped));
    let diagnosis = Search::new(&candidates, observed, ask).diagnose().await;
    diagnosis.filter(|_| !candidates.budget.is_stopped())
}
