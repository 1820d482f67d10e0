//! The one interpreter: a depth-first search under any rules, with no allocation.

use grid_core::Cell;

use super::block::{self, Walls};
use super::game::Game;
use super::hunt;
use super::rules::Rules;
use super::scoring;
use super::style::Mark;
use super::swap::{self, Stroke};
use super::undo::{self, Backup, Branch};
use crate::{Case, Score};

/// Slips that copy fish can make a game endless, where a real program would crash or time out.
/// The search stops after this many positions, or at a play this long, with the best so far.
const MOST_POSITIONS: u32 = 100_000;
const MOST_MOVES: u8 = 48;

/// Told of each event of a search.
pub(super) trait Watcher {
    /// Whether it must see even the rounds that cannot change the answer.
    const SEES_ALL: bool = false;
    /// The shark's move made `after` of `before`, and put `offer` forward as the answer.
    fn eats(&mut self, _before: &Game, _after: &Game, _offer: Option<u16>) {}
    /// A fish's move has made `after`.
    fn swims(&mut self, _stroke: Stroke, _after: &Game) {}
    /// The shark, choosing in `game`, does not try `cell`.
    fn skips(&mut self, _game: &Game, _cell: Cell) {}
    /// All that follows the last open meal has been searched.
    fn backtracks(&mut self) {}
}

impl Watcher for () {}

impl Rules {
    /// What a program with these rules prints.
    pub fn answer(&self, case: &Case) -> Score {
        self.search(case, &mut ())
    }

    pub(super) fn search(&self, case: &Case, watcher: &mut impl Watcher) -> Score {
        let game = Game::new(case, self.style);
        let mut search = Search {
            rules: self,
            watcher,
            best: 0,
            positions_left: MOST_POSITIONS,
            backup: Backup { before_meal: game.state, before_round: game.state },
        };
        search.branch(&game, (&[], Cell::TOP_LEFT), 1);
        Score(search.best)
    }
}

struct Search<'a, W> {
    rules: &'a Rules,
    watcher: &'a mut W,
    best: u16,
    positions_left: u32,
    backup: Backup,
}

impl<W: Watcher> Search<'_, W> {
    /// Searches all that follows the shark's move over some cells to another.
    fn branch(&mut self, before: &Game, path: (&[Cell], Cell), moves: u8) -> Branch {
        let (rules, mut game) = (self.rules, *before);
        self.positions_left -= 1;
        if moves > 1 {
            block::unmark(&rules.blocks, &mut game, path.0, Mark::UntilMove);
        }
        let fish = hunt::eat(&rules.hunts, &mut game, path.1);
        let reach = rules.shark.ray(game.shark, game.heading).len();
        let offer = scoring::add(&rules.scorings, &mut game, fish, reach);
        let first = (game.heading, game.score);
        self.best = self.best.max(offer.unwrap_or(0));
        self.backup = Backup { before_meal: before.state, before_round: game.state };
        self.watcher.eats(before, &game, offer);

        // Where the shark faces a wall, the round matters only if it can leak or push the shark.
        let walls = Walls::new(&rules.blocks, &game);
        if reach > 0 || !rules.undos.is_empty() || walls.shark_swaps || W::SEES_ALL {
            self.round(&mut game, &walls);
        }
        block::unmark(&rules.blocks, &mut game, &[], Mark::ForRound);
        let (after_round, mut first_leaf) = (game.state, None);
        if moves == MOST_MOVES {
            self.positions_left = 0;
        }
        for place in 0..3 {
            // A leak may have moved or turned the shark since the last branch.
            let ray = rules.shark.ray(game.shark, game.heading);
            let Some(&cell) = ray.get(place) else { continue };
            if self.positions_left > 0 && hunt::tries(&rules.hunts, &game, ray, place) {
                let branch = self.branch(&game, (&ray[..place], cell), moves + 1);
                undo::leak(&rules.undos, &mut game, &branch, first_leaf.is_none(), &self.backup);
                first_leaf.get_or_insert(branch.first_leaf);
            } else {
                self.watcher.skips(&game, cell);
            }
        }
        self.watcher.backtracks();
        let first_leaf = first_leaf.unwrap_or(after_round);
        Branch { cell: path.1, first, after_round, first_leaf, end: game }
    }

    fn round(&mut self, game: &mut Game, walls: &Walls) {
        let rules = self.rules;
        rules.order.round(game, |game, fish, from| {
            let stroke = rules.find_way(game, walls, fish, from)?;
            let to = swap::swim(&rules.swaps, game, stroke);
            if walls.shark_swaps && to == game.shark {
                game.shark = from;
            }
            self.watcher.swims(Stroke { to, ..stroke }, game);
            Some(to)
        });
    }
}
