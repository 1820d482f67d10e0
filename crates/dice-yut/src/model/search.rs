//! The best score under any rules.
//!
//! The fast solver's bound carries over: with a price on every roll, a game earns at most the
//! prices plus what each piece could profit alone. That ignores blocking, and a skipped roll only
//! wastes its price, so it holds for every table of moves.

use super::rules::{Choice, Position, Rules};
use super::spot::Spot;
use super::spots::Pieces;
use crate::Roll;

/// About what a roll earns. Any price is sound, and this one prunes well.
const PRICE: i16 = 26;

pub(super) struct Search<'a> {
    pub(super) rules: &'a Rules,
    pub(super) rolls: Vec<Roll>,
    /// By turn and spot: the most that a lone piece can profit from that turn on.
    lone_values: Vec<[i16; Spot::COUNT]>,
    /// The choices that lead to the position in hand.
    pub(super) line: Vec<Choice>,
    pub(super) best_line: Vec<Choice>,
    pub(super) best: i16,
    pub(super) positions: u32,
}

impl<'a> Search<'a> {
    pub(super) fn new(rules: &'a Rules, rolls: Vec<Roll>) -> Self {
        let mut lone_values = vec![[0; Spot::COUNT]; rolls.len() + 1];
        for (turn, roll) in rolls.iter().enumerate().skip(1).rev() {
            let later = lone_values[turn + 1];
            lone_values[turn] =
                std::array::from_fn(|from| match &rules.steps[roll.index()][from] {
                    Some(step) => later[from].max(step.points - PRICE + later[step.to.index()]),
                    None => later[from],
                });
        }
        let (line, best_line) = (Vec::with_capacity(rolls.len()), Vec::new());
        Self { rules, rolls, lone_values, line, best_line, best: 0, positions: 0 }
    }

    /// Searches on from `position`, best bound first.
    pub(super) fn visit(&mut self, position: Position, score: i16) {
        let Some(roll) = self.enter(score) else { return };
        let mut choices = [Choice { piece: None, points: 0, after: position }; Pieces::MOST + 1];
        // A bound above the index of its choice, so that plain numbers sort them.
        let (mut keys, mut count) = ([0; Pieces::MOST + 1], 0);
        let bound = self.bound(score);
        self.rules.choices(position, roll, self.later(), |choice| {
            choices[usize::from(count)] = choice;
            keys[usize::from(count)] = i32::from(bound(&choice)) << 8 | i32::from(u8::MAX - count);
            count += 1;
        });
        drop(bound);
        loop {
            let key = keys.into_iter().fold(0, i32::max);
            if key >> 8 <= self.best.into() {
                break;
            }
            let index = usize::from(u8::MAX - key.to_le_bytes()[0]);
            keys = keys.map(|other| if other == key { 0 } else { other });
            let choice = &choices[index];
            self.line.push(*choice);
            self.visit(choice.after, score + choice.points);
            self.line.pop();
        }
    }

    /// The roll to play next. With none left, it notes the score of the game.
    pub(super) fn enter(&mut self, score: i16) -> Option<Roll> {
        self.positions += 1;
        let roll = self.rolls.get(self.line.len()).copied();
        if roll.is_none() && score > self.best {
            self.best = score;
            self.best_line.clone_from(&self.line);
        }
        roll
    }

    /// How many rolls follow the one in hand.
    pub(super) fn later(&self) -> usize {
        self.rolls.len() - self.line.len() - 1
    }

    /// For each choice of this turn, a score that no game which goes on with it can beat.
    #[inline]
    pub(super) fn bound(&self, score: i16) -> impl Fn(&Choice) -> i16 {
        let next = self.line.len() + 1;
        let so_far = score + PRICE * i16::from(self.later() as u8);
        let lone_values = &self.lone_values[next];
        move |choice| {
            let lone =
                choice.after.pieces.first(Pieces::MOST).map(|spot| lone_values[spot.index()]);
            so_far + choice.points + lone.sum::<i16>()
        }
    }
}
