//! Finds the first wrong step of a shark program, by comparing its boards with the true game.
//!
//! Boards come from a trace or from printed output, as `sighting`s. A `walk` places each in the
//! true `game`. The first `detour` that does not come back is then blamed on a move, a meal, or a
//! board that was not restored. `docs/steps.md` has the method and its limits.

mod blame;
mod board;
mod branches;
mod detour;
mod facing;
mod finding;
mod game;
mod moves;
mod printed;
mod sighting;
#[cfg(test)]
mod tests;
mod traced;
mod walk;

use teen_shark::{Case, best_play};

pub use self::board::{Board, Swim};
pub use self::finding::{Finding, Instead, Wrong, WrongStep};
use self::game::Game;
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
    let (sightings, is_whole) = match observation {
        Observation::Traced(trace) => (traced::sightings(trace, &game), traced::is_whole(trace)),
        Observation::Printed(output) => {
            (printed::sightings(output, &game), printed::is_whole(output))
        }
    };
    let walk = Walk::new(*case, &game, sightings);
    let detour = walk.first_detour().map(|detour| (detour.culprit_index(), walk.blame(&detour)));
    if let Some((_, step)) =
        detour.into_iter().chain(walk.first_misfacing()).min_by_key(|&(index, _)| index)
    {
        return Some(Finding::Wrong(Box::new(step)));
    }

    let shows_a_round = walk.moments.iter().flatten().any(|moment| moment.moved > 0);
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
