//! Finds the first wrong step of a shark program, by comparing its boards with the true game.
//!
//! Boards come from a trace or from printed output, as `sighting`s. A `walk` places each in the
//! true `game`. The first `detour` that does not come back is then blamed on a move, a meal, or a
//! board that was not restored; a `leak` from an earlier branch may lie behind the first two.
//! `docs/steps.md` has the method and its limits.

mod blame;
mod board;
mod branches;
mod detour;
mod facing;
mod finding;
mod game;
mod leak;
mod moves;
mod printed;
mod sighting;
mod table;
#[cfg(test)]
mod tests;
mod traced;
mod walk;

use teen_shark::{Case, best_play};

pub use self::board::{Board, Swim};
pub use self::finding::{Finding, Instead, Leak, Wrong, WrongStep};
use self::game::{Game, Moment};
use self::sighting::Seen;
use self::traced::Trace;
use self::walk::Walk;

/// What a run showed of its boards.
#[derive(Clone, Copy)]
pub enum Observation<'a> {
    /// What the Python tracer wrote.
    Traced(&'a str),
    /// The stdout or the stderr of a run.
    Printed(&'a str),
}

/// Compares the boards of a run on `case` with the true game, if any can be read.
pub fn find(case: &Case, observation: Observation<'_>) -> Option<Finding> {
    let game = Game::new(case);
    let compare = |seen| compare(case, &game, seen);
    match observation {
        Observation::Traced(text) => {
            let trace = Trace::new(text);
            trace.grids(&game).and_then(compare).or_else(|| compare(trace.tables(&game)?))
        }
        Observation::Printed(output) => compare(printed::seen(output, &game)),
    }
}

fn compare(case: &Case, game: &Game, Seen { sightings, is_whole }: Seen) -> Option<Finding> {
    let walk = Walk::new(*case, game, sightings);
    let detour = walk.first_detour().map(|detour| (detour.culprit_index(), walk.blame(&detour)));
    if let Some((_, step)) =
        detour.into_iter().chain(walk.first_misfacing()).min_by_key(|&(index, _)| index)
    {
        return Some(Finding::Wrong(Box::new(step)));
    }

    let shows_a_round = walk.moments.iter().flatten().any(|&moment| moment != Moment::START);
    let is_all_true = walk.is_traced() || walk.moments.iter().all(Option::is_some);
    (is_whole && shows_a_round && is_all_true).then(|| {
        let best: Vec<_> = best_play(case).moves().iter().map(|meal| meal.fish).collect();
        let seen = walk.rounds_before(walk.moments.len());
        let on_best =
            game.rounds.iter().enumerate().filter(|(_, round)| best.starts_with(&round.meals));
        let unseen = on_best
            .filter(|(index, _)| !seen.contains(index))
            .map(|(_, round)| round.meals.clone())
            .next();
        Finding::AllRight { case: *case, unseen }
    })
}
