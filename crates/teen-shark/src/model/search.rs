//! The one interpreter: a depth-first search under any rules, with no allocation.

use grid_core::Cell;

use super::block::{self, Walls};
use super::game::Game;
use super::hunt::{self, Hunt};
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
/// The room of a search that remembers positions. No true game is known to have over 298.
const MEMORY: usize = 320;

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
            backup: Backup { before_meal: game.books, before_round: game.books },
            memory: None,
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
    /// Keys with their best scores. A score of 0 marks a free entry.
    memory: Option<[(u32, u16); MEMORY]>,
}

impl<W: Watcher> Search<'_, W> {
    /// Searches all that follows the shark's move over some cells to another.
    fn branch(&mut self, before: &Game, path: (&[Cell], Cell), moves: u8) -> Branch {
        let (rules, mut game) = (self.rules, *before);
        self.positions_left -= 1;
        if moves > 1 {
            block::unmark(&rules.blocks, &mut game, path.0, Mark::UntilMove);
        }
        hunt::eat(&rules.hunts, &mut game, path, |game, fish| {
            scoring::add(&rules.scorings, game, fish);
        });
        let first = (game.heading, game.score);
        let reach = rules.shark.ray(game.shark, game.heading).len();
        let offer = scoring::offer(&rules.scorings, before.score, game.score, reach);
        self.best = self.best.max(offer.unwrap_or(0));
        self.backup = Backup { before_meal: before.books, before_round: game.books };
        self.watcher.eats(before, &game, offer);

        // Where the shark faces a wall, the round matters only if it can leak.
        if reach > 0 || !rules.undos.is_empty() || W::SEES_ALL {
            self.round(&mut game);
        }
        block::unmark(&rules.blocks, &mut game, &[], Mark::ForRound);
        let (after_round, mut first_leaf) = (game.books, None);
        if moves == MOST_MOVES {
            self.positions_left = 0;
        }
        if !self.has_seen_better(&game) {
            for place in 0..3 {
                // A leak may have moved or turned the shark since the last branch.
                let ray = rules.shark.ray(game.shark, game.heading);
                let Some(&cell) = ray.get(place) else { continue };
                if self.positions_left > 0 && hunt::tries(&rules.hunts, &game, ray, place) {
                    let branch = self.branch(&game, (&ray[..place], cell), moves + 1);
                    undo::leak(
                        &rules.undos,
                        &mut game,
                        &branch,
                        first_leaf.is_none(),
                        &self.backup,
                    );
                    first_leaf.get_or_insert(branch.first_leaf);
                } else {
                    self.watcher.skips(&game, cell);
                }
            }
        }
        self.watcher.backtracks();
        let first_leaf = first_leaf.unwrap_or(after_round);
        Branch { cell: path.1, first, after_round, first_leaf, end: game }
    }

    fn round(&mut self, game: &mut Game) {
        let (rules, walls) = (self.rules, Walls::new(&self.rules.blocks, game));
        rules.rota.round(game, |game, fish, from| {
            let stroke = rules.find_way(game, &walls, fish, from)?;
            let to = swap::swim(&rules.swaps, game, stroke);
            self.watcher.swims(Stroke { to, ..stroke }, game);
            Some(to)
        });
    }

    /// Whether the search takes `game` for a position that it has left with no lower a score.
    fn has_seen_better(&mut self, game: &Game) -> bool {
        let key = self.rules.hunts.iter().find_map(|hunt| match hunt {
            Hunt::Remembers(key) => Some(key.of(game)),
            _ => None,
        });
        let Some(key) = key else { return false };
        let mut entries = self.memory.get_or_insert([(0, 0); MEMORY]).iter_mut();
        let Some(entry) = entries.find(|(known, best)| *known == key || *best == 0) else {
            return false;
        };
        let was_best = entry.1;
        *entry = (key, was_best.max(game.score));
        was_best > 0 && game.score <= was_best
    }
}
