//! Counts the work of a search, for callers that have no clock.

use super::game::Game;
use super::rules::Rules;
use super::search::Watcher;
use crate::{Case, Score};

struct Positions(u32);

impl Watcher for Positions {
    fn eats(&mut self, _before: &Game, _after: &Game, _offer: Option<u16>) {
        self.0 += 1;
    }
}

impl Rules {
    /// [`Rules::answer`], and how many positions it took.
    pub fn answer_with_effort(&self, case: &Case) -> (Score, u32) {
        let mut positions = Positions(0);
        (self.search(case, &mut positions), positions.0)
    }
}
