//! The best score under any rules.
//!
//! The fast solver's bound carries over. It ignores blocking, and a skipped roll only wastes its
//! price, so it holds for every table of moves.

use std::cmp::Reverse;

use super::{Position, Rules, Spot};
use crate::Roll;
use crate::solver::PRICE;

impl Rules {
    /// What a program with these rules prints: 0 if no play uses every roll.
    pub fn answer(&self, rolls: &[Roll]) -> u16 {
        let mut lone_values = vec![[0; Spot::COUNT]; rolls.len() + 1];
        for (turn, roll) in rolls.iter().enumerate().rev() {
            let later = lone_values[turn + 1];
            lone_values[turn] = std::array::from_fn(|from| match &self.steps[roll.index()][from] {
                Some(step) => later[from].max(step.points - PRICE + later[step.to.index()]),
                None => later[from],
            });
        }
        let mut best = 0;
        self.search(rolls, &lone_values[1..], self.start(), 0, &mut best);
        best.unsigned_abs()
    }

    fn search(
        &self,
        rolls: &[Roll],
        lone_values: &[[i16; Spot::COUNT]],
        position: Position,
        score: i16,
        best: &mut i16,
    ) {
        let Some((&roll, later)) = rolls.split_first() else {
            *best = score.max(*best);
            return;
        };
        let prices: i16 = later.iter().map(|_| PRICE).sum();
        let (mut children, mut count) = ([(0, 0, position); 5], 0);
        self.moves(position, roll, |points, next| {
            let pieces = next.pieces[..self.pieces].iter();
            let lone: i16 = pieces.map(|spot| lone_values[0][spot.index()]).sum();
            children[count] = (score + points + prices + lone, score + points, next);
            count += 1;
        });
        children[..count].sort_unstable_by_key(|&(bound, ..)| Reverse(bound));
        for &(bound, score, next) in &children[..count] {
            if bound > *best {
                self.search(later, &lone_values[1..], next, score, best);
            }
        }
    }
}
