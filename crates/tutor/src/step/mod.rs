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
    let trace = match observation {
        Observation::Printed(output) => return compare(printed::seen(output, &game)),
        Observation::Traced(text) => Trace::new(text),
    };
    let (grids, shows_moves) = (trace.grids(&game), |seen: &Seen| seen.shows_moves(&game));
    let has_a_grid = grids.as_ref().is_some_and(shows_moves);
    let tables = || (!has_a_grid).then(|| trace.tables(&game))?.filter(shows_moves);
    grids.and_then(compare).or_else(|| compare(tables()?))
}

fn compare(case: &Case, game: &Game, Seen { sightings, is_whole }: Seen) -> Option<Finding> {
    let mut walk = Walk::new(*case, game, sightings);
    let is_whole = !walk.cut_where_too_deep() && is_whole;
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
            .filter(|(index, round)| !seen.contains(index) && round.end().looks_like_a_sea())
            .map(|(_, round)| round.meals.clone())
            .next();
        Finding::AllRight { case: *case, unseen }
    })
}
