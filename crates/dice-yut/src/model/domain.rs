//! Answers all 9,765,625 inputs under any rules, by meeting in the middle.
//!
//! Few positions can be reached in five rolls. For each, a vector holds its best score for all
//! 3,125 endings. An input's answer is then the best, over the positions that its first five rolls
//! reach, of the score so far plus that vector's entry. Nothing is pruned.

use std::collections::HashMap;
use std::rc::Rc;

use super::rules::{Choice, Position, Rules};
use crate::{Case, Roll};

/// How many inputs there are.
pub const INPUTS: usize = 5_usize.pow(10);
const HALF: u32 = 5;
/// The score of rolls that cannot all be played. No real points lift it to 0.
const DEAD_END: i16 = -10_000;

/// The input at `index` in lexicographic order.
pub fn input(index: usize) -> Case {
    Case { rolls: std::array::from_fn(|turn| Roll::ALL[index / 5_usize.pow(9 - turn as u32) % 5]) }
}

/// Every answer, in lexicographic order of input, for rules that are a
/// [plain search](Rules::is_plain_search).
pub fn answers(rules: &Rules) -> Vec<u16> {
    answers_until(rules, &|| false)
}

/// [`answers`], or only the first of them if `is_stopped` comes true.
fn answers_until(rules: &Rules, is_stopped: &dyn Fn() -> bool) -> Vec<u16> {
    let (endings, answers) = (HashMap::new(), Vec::with_capacity(INPUTS));
    let mut search = Search { rules, is_stopped, endings, answers };
    search.openings(&HashMap::from([(rules.start(), 0)]), HALF);
    search.answers
}

/// Every input on which two rules differ, if both have few enough positions to answer them all in
/// a fraction of a second, and `is_stopped` stays false meanwhile.
pub fn differences(one: &Rules, other: &Rules, is_stopped: &dyn Fn() -> bool) -> Option<Vec<Case>> {
    let is_quick = |rules: &Rules| rules.is_plain_search() && rules.search.has_few_positions();
    if !is_quick(one) || !is_quick(other) {
        return None;
    }
    let all = |rules| Some(answers_until(rules, is_stopped)).filter(|all| all.len() == INPUTS);
    let pairs = all(one)?.into_iter().zip(all(other)?).enumerate();
    Some(pairs.filter(|(_, (one, other))| one != other).map(|(index, _)| input(index)).collect())
}

struct Search<'a> {
    rules: &'a Rules,
    is_stopped: &'a dyn Fn() -> bool,
    endings: HashMap<(Position, u32), Rc<[i16]>>,
    answers: Vec<u16>,
}

impl Search<'_> {
    /// Extends the positions `reached`, each with its best score, by every opening of `rolls` rolls.
    fn openings(&mut self, reached: &HashMap<Position, i16>, rolls: u32) {
        if (self.is_stopped)() {
            return;
        }
        if rolls == 0 {
            let mut best = vec![0; 5_usize.pow(HALF)];
            for (&position, &score) in reached {
                raise(&mut best, score, &self.endings(position, HALF));
            }
            return self.answers.extend(best.into_iter().map(i16::unsigned_abs));
        }
        for roll in Roll::ALL {
            let mut next = HashMap::new();
            for (&position, &score) in reached {
                self.rules.choices(
                    position,
                    roll,
                    (HALF + rolls - 1) as usize,
                    |Choice { points, after, .. }| {
                        let best = next.entry(self.rules.canonical(after)).or_insert(DEAD_END);
                        *best = (score + points).max(*best);
                    },
                );
            }
            self.openings(&next, rolls - 1);
        }
    }

    /// The best score from `position` for each sequence of `rolls` rolls.
    fn endings(&mut self, position: Position, rolls: u32) -> Rc<[i16]> {
        if let Some(known) = self.endings.get(&(position, rolls)) {
            return Rc::clone(known);
        }
        let (rules, part) = (self.rules, 5_usize.pow(rolls - 1));
        let mut best = vec![DEAD_END; 5 * part];
        for (roll, best) in Roll::ALL.into_iter().zip(best.chunks_mut(part)) {
            rules.choices(
                position,
                roll,
                rolls as usize - 1,
                |Choice { points, after, .. }| match rolls {
                    1 => raise(best, points, &[0]),
                    _ => raise(best, points, &self.endings(rules.canonical(after), rolls - 1)),
                },
            );
        }
        Rc::clone(self.endings.entry((position, rolls)).or_insert(best.into()))
    }
}

fn raise(best: &mut [i16], points: i16, later: &[i16]) {
    for (best, later) in best.iter_mut().zip(later) {
        *best = (points + later).max(*best);
    }
}
