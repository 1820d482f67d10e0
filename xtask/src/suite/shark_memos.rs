//! Slips in the search itself: it takes two positions for one, and goes on only from the better.

use std::cell::RefCell;
use std::collections::HashMap;

use teen_shark::model::{self, Game, Reading};
use teen_shark::{Case, Cell, Fish};

use super::Slip;

/// All that the search remembers of a position, besides the shark's cell.
#[derive(Clone, Copy, Debug)]
enum Key {
    Depth,
    DepthAndHeading,
    LivingFish,
}

struct Memo {
    key: Key,
    best_scores: RefCell<HashMap<(Cell, Vec<usize>), u16>>,
}

pub(super) fn all() -> [Slip<Case>; 3] {
    [Key::Depth, Key::DepthAndHeading, Key::LivingFish].map(|key| {
        let answer =
            move |case: &Case| model::answer(&Memo { key, best_scores: RefCell::default() }, case);
        Slip::new(format!("RemembersOnly({key:?})"), answer)
    })
}

impl Reading for Memo {
    fn targets(&self, game: &Game) -> Vec<Cell> {
        let lives = |fish: Fish| usize::from(game.cell_of(fish).is_some());
        let key = match self.key {
            Key::Depth => vec![game.meals],
            Key::DepthAndHeading => vec![game.meals, game.heading.index()],
            Key::LivingFish => game.order().into_iter().map(lives).collect(),
        };
        let mut best_scores = self.best_scores.borrow_mut();
        let best = best_scores.entry((game.shark, key)).or_default();
        if game.score <= *best {
            return Vec::new();
        }
        *best = game.score;
        game.prey()
    }
}
