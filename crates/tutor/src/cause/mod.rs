//! Infers the rules that a program really plays, from its answers alone.
//!
//! A *theory* is the true rules with one to three [`Suspect`]s applied. We keep every theory that
//! gives all of the program's answers so far, and run the cases that could refute the simplest:
//! those that tell it from the others, those on which it foretells a wrong answer, and those that
//! would show a further slip. When no theory is left, the best partial ones are widened by another
//! suspect. `docs/causes.md` has the method in full, and its figures.

mod account;
mod confirm;
mod divide;
mod evidence;
mod guess;
mod inquiry;
mod probe;
mod rank;
mod scout;
mod split;
mod suspects;
#[cfg(test)]
mod tests;
mod widen;

pub use account::{Account, Cause, Rarity};
pub use evidence::Ask;
pub use suspects::Suspect;

use self::confirm::Verdict;
use self::inquiry::{Inquiry, Overtaken};
use crate::facts::Answer;
use crate::puzzle::Puzzle;

/// The simplest account of what a program has answered, or `None` if no reading of the rules fits.
///
/// `seen` is what it has answered so far. Unless one of those is a wrong number, nothing is run.
pub fn infer<P: Puzzle>(
    seen: &[(P::Case, Option<Answer>)],
    ask: Ask<'_, P::Case>,
) -> Option<Account<P>> {
    let mut inquiry = Inquiry::<P>::new(seen, ask);
    inquiry.evidence.wrong().next()?;
    inquiry.sweep(&[]);
    while !inquiry.theories.is_empty() || inquiry.widen() {
        match inquiry.try_leader() {
            Err(Overtaken) => {}
            Ok(Verdict::Untried) => break,
            Ok(verdict) => {
                return Some(inquiry.account(&inquiry.theories[0], verdict == Verdict::Proven));
            }
        }
    }
    inquiry.guess()
}
