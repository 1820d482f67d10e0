//! What a program with given rules prints.

use super::rules::Rules;
use super::search::Search;
use super::spots::Spots;
use crate::{Case, Score};

impl Rules {
    /// What a program with these rules prints: 0 if no play uses every roll.
    pub fn answer(&self, case: &Case) -> Score {
        self.answer_with_effort(case).0
    }

    /// [`Rules::answer`], and how many positions it took.
    pub fn answer_with_effort(&self, case: &Case) -> (Score, u32) {
        let search = self.searched(case);
        (search.printed(), search.positions)
    }

    pub(super) fn searched(&self, case: &Case) -> Search<'_> {
        let mut search = Search::new(self, self.search.rolls(case));
        if self.search.spoils_marks() {
            search.visit_marking(self.start(), 0, &mut { Spots::NONE });
        } else {
            search.visit(self.start(), 0);
        }
        search
    }
}

impl Search<'_> {
    pub(super) fn printed(&self) -> Score {
        Score(self.best.min(self.rules.search.highest_score).unsigned_abs())
    }
}
