//! The vector solver: the games of many cases, breadth first and 32 at a time.
//!
//! One game is too small to fill a vector, and the scalar solver spends its time waiting for each
//! move to finish. So this one takes a group of cases a meal at a time. It lists the games that go
//! on, lets the fish of 32 of them swim at once in a [`Block`], and lists for the next round each
//! meal that a shark can then take.
//!
//! **Why it is sound.** It tries every meal that the scalar solver tries, and prunes nothing. A
//! score only grows, so a case's answer is the highest score that any of its games ever has. A meal
//! that leaves the shark facing a wall is scored but not listed, as nothing can follow it.
//!
//! **Ranges.** A score is at most 1 + 2 + … + 16 = 136, which fits a byte. [`block`] describes the
//! bytes of a sea.

#![expect(clippy::inline_always, reason = "only code inlined into the kernel is built for AVX2")]

mod block;
mod lanes;
mod tables;

use std::mem;

use fearless_simd::Avx2;
use fearless_simd::prelude::*;
use grid_core::Cell;

use self::block::{Block, EATEN, Game, swimmer};
use self::lanes::{LANES, set_bits};
use crate::solver::ends_at_once;
use crate::{Case, Score};

/// Fewer cases leave so many lanes empty that the scalar solver is quicker.
pub(crate) const FEWEST_CASES: usize = 16;
/// Cases searched together: enough to fill the lanes, few enough to stay in the cache.
const GROUP: usize = 2048;

fearless_simd::kernel!(
    pub(crate) fn best_scores(avx2: Avx2, cases: &[Case]) -> Vec<Score> {
        let first_meal = |case: &Case| Score(case.fish[0].number().into());
        let mut scores: Vec<_> = cases.iter().map(first_meal).collect();
        let (mut games, mut next) = (Vec::new(), Vec::new());
        for (cases, scores) in cases.chunks(GROUP).zip(scores.chunks_mut(GROUP)) {
            open_games(cases, &mut games);
            while !games.is_empty() {
                games.resize(games.len().next_multiple_of(LANES), Game::EMPTY);
                for games in games.as_chunks().0 {
                    take_meals(avx2, games, scores, &mut next);
                }
                mem::swap(&mut games, &mut next);
                next.clear();
            }
        }
        scores
    }
);

/// Lists the games that outlast their first meal.
#[inline(always)]
fn open_games(cases: &[Case], games: &mut Vec<Game>) {
    for (cases, first) in cases.chunks(LANES).zip((0..).step_by(LANES)) {
        // A branch on each case would often be mispredicted; a loop over a mask is not.
        let go_on = cases.iter().rfold(0, |mask, case| mask << 1 | u32::from(!ends_at_once(case)));
        for index in set_bits(go_on) {
            let case = &cases[index];
            let mut fish = [EATEN; 16];
            for cell in Cell::ALL {
                fish[case.fish[cell.index()].index()] =
                    swimmer(cell, case.directions[cell.index()]);
            }
            let shark = swimmer(Cell::TOP_LEFT, case.directions[0]);
            let score = case.fish[0].number();
            games.push(Game { fish, shark, score, case: (first + index) as u16 });
        }
    }
}

/// Moves the fish of each game, scores every meal then in reach, and lists the games that go on.
#[inline(always)]
fn take_meals(avx2: Avx2, games: &[Game; LANES], scores: &mut [Score], next: &mut Vec<Game>) {
    let mut block = Block::new(avx2, games);
    block.swim();
    let (seas, meals) = (block.seas(), block.meals());
    let [near, middle, far] = &meals;
    let largest_meals = near.number.max(middle.number).max(far.number);
    for (game, largest_meal) in games.iter().zip(*largest_meals) {
        let Score(best) = &mut scores[usize::from(game.case)];
        *best = u16::from(game.score + largest_meal).max(*best);
    }
    for meal in &meals {
        for lane in set_bits(meal.go_on) {
            let Game { score, case, .. } = games[lane];
            let (shark, score) = (meal.prey[lane], score + meal.number[lane]);
            next.push(Game { fish: seas[lane], shark, score, case });
        }
    }
}
