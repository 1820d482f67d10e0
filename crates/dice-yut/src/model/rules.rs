//! The rules as data, and the moves that they allow.

use std::ops::ControlFlow;

use super::slip::Slip;
use super::spot::{Spot, Spots};
use crate::{Case, Roll};

pub(super) const MOST_PIECES: usize = 5;

/// What one roll does from one spot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) to: Spot,
    pub(super) points: i16,
    /// A piece on any of these forbids the move.
    pub(super) blockers: Spots,
}

/// One reading of the rules.
#[derive(Clone, Debug)]
pub struct Rules {
    /// By roll and spot. `None` is a move that may never be made.
    pub(super) steps: [[Option<Step>; Spot::COUNT]; 5],
    pub(super) habits: Habits,
    /// In order.
    pub(super) slips: Vec<Slip>,
}

/// What slips change besides the table of moves.
#[derive(Clone, Copy, Debug)]
#[allow(clippy::struct_excessive_bools, reason = "each is a slip of its own, and they combine")]
pub(super) struct Habits {
    pub(super) pieces: usize,
    pub(super) highest_score: i16,
    never_freed: Spots,
    not_freed_on_finishing: bool,
    pub(super) undo_keeps_mark: bool,
    pub(super) undo_loses_mark: bool,
    skips_if_blocked: Spots,
    may_pass: bool,
    blocked_ends_search: bool,
    finished_ends_search: bool,
    dead_end_scores: bool,
}

impl Habits {
    pub(super) fn of(slips: &[Slip]) -> Self {
        let has = |slip| slips.contains(&slip);
        let mut habits = Self {
            pieces: 4,
            highest_score: i16::MAX,
            never_freed: Spots::NONE,
            not_freed_on_finishing: has(Slip::NotFreedOnFinishing),
            undo_keeps_mark: has(Slip::UndoKeepsMark),
            undo_loses_mark: has(Slip::UndoLosesMark),
            skips_if_blocked: Spots::NONE,
            may_pass: has(Slip::MayPass),
            blocked_ends_search: has(Slip::BlockedEndsSearch),
            finished_ends_search: has(Slip::FinishedEndsSearch),
            dead_end_scores: has(Slip::DeadEndScores),
        };
        for &slip in slips {
            match slip {
                Slip::Pieces(count) => habits.pieces = usize::from(count).min(MOST_PIECES),
                Slip::ScoreBits(bits) => habits.highest_score = (1 << bits.min(14)) - 1,
                Slip::NeverFreed(zone) => {
                    habits.never_freed = habits.never_freed | Spots::within(zone)
                }
                Slip::BlockedSkipsTurn(zone) => {
                    habits.skips_if_blocked = habits.skips_if_blocked | Spots::within(zone);
                }
                _ => {}
            }
        }
        habits
    }

    fn pieces_are_alike(self) -> bool {
        !self.blocked_ends_search && !self.finished_ends_search
    }
}

/// Where the pieces stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Pieces that do not play wait on finish.
    pub(super) pieces: [Spot; MOST_PIECES],
    /// Spots that count as held, though their pieces have left.
    pub(super) stale_marks: Spots,
}

/// One way to play a roll.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The index of the piece that is picked, if one is.
    pub(super) piece: Option<u8>,
    /// What it scores.
    pub points: i16,
    /// The position after it.
    pub after: Position,
}

impl Rules {
    /// The position before the first roll.
    pub fn start(&self) -> Position {
        let mut pieces = [Spot::FINISH; MOST_PIECES];
        pieces[..self.habits.pieces].fill(Spot::START);
        Position { pieces, stale_marks: Spots::NONE }
    }

    /// One form for all the positions that play alike.
    pub fn canonical(&self, mut position: Position) -> Position {
        if self.habits.pieces_are_alike() {
            position.pieces.sort_unstable();
        }
        position
    }

    /// Whether the answer is just the best that [`Rules::choices`] allows with the rolls as given.
    pub fn is_plain_search(&self) -> bool {
        let beyond = |slip: &Slip| {
            matches!(slip, Slip::UndoKeepsMark | Slip::UndoLosesMark | Slip::ScoreBits(_))
                || *slip >= Slip::RollsReversed
        };
        !self.slips.iter().any(beyond)
    }

    /// The rolls as these rules play them.
    pub(super) fn rolls(&self, case: &Case) -> Vec<Roll> {
        let mut rolls = case.rolls.to_vec();
        for &slip in &self.slips {
            let last = rolls.len().saturating_sub(1);
            let index = |turn: u8| usize::from(turn.saturating_sub(1)).min(last);
            match slip {
                Slip::RollsReversed => rolls.reverse(),
                Slip::RollsSorted => rolls.sort(),
                Slip::RollsSwapped { turn } => rolls.swap(index(turn), index(turn + 1)),
                Slip::RollRepeated { turn } => rolls.insert(index(turn), rolls[index(turn)]),
                Slip::RollLost { turn } => _ = rolls.remove(index(turn)),
                _ => {}
            }
        }
        rolls
    }

    /// Offers each way to play `roll`.
    #[inline]
    pub fn choices(&self, position: Position, roll: Roll, mut offer: impl FnMut(Choice)) {
        let pieces = &position.pieces[..self.habits.pieces];
        let held = pieces.iter().copied().collect::<Spots>() | position.stale_marks;
        let mut stuck = true;
        for (piece, &from) in pieces.iter().enumerate() {
            if piece > 0 && pieces[piece - 1] == from && self.habits.pieces_are_alike() {
                continue;
            }
            let ControlFlow::Continue(choice) = self.pick(position, held, piece, roll) else {
                break;
            };
            if let Some(choice) = choice {
                stuck = false;
                offer(choice);
            }
        }
        if self.habits.may_pass {
            offer(Choice { piece: None, points: 0, after: position });
        } else if stuck && self.habits.dead_end_scores {
            // With every piece off the board, each later roll is a dead end too.
            let after = Position { pieces: [Spot::FINISH; MOST_PIECES], ..position };
            offer(Choice { piece: None, points: 0, after });
        }
    }

    /// What picking one piece leads to, or a break if neither it nor a later piece is tried.
    #[inline]
    pub(super) fn pick(
        &self,
        position: Position,
        held: Spots,
        piece: usize,
        roll: Roll,
    ) -> ControlFlow<(), Option<Choice>> {
        let (habits, from) = (&self.habits, position.pieces[piece]);
        let end_if = |ends| if ends { ControlFlow::Break(()) } else { ControlFlow::Continue(None) };
        let Some(step) = &self.steps[roll.index()][from.index()] else {
            return end_if(habits.finished_ends_search && from == Spot::FINISH);
        };
        let in_the_way = held & step.blockers;
        let alone =
            || position.pieces[..habits.pieces].iter().filter(|&&at| at == from).count() == 1;
        let mut choice = Choice { piece: Some(piece as u8), points: 0, after: position };
        if in_the_way == Spots::NONE || in_the_way == Spots::only(from) && alone() {
            choice.points = step.points;
            choice.after.pieces[piece] = step.to;
            let finishes = habits.not_freed_on_finishing && step.to == Spot::FINISH;
            let kept = if finishes { Spots::NUMBERED } else { habits.never_freed };
            choice.after.stale_marks = position.stale_marks | kept & Spots::only(from);
        } else if !habits.skips_if_blocked.has(step.to) {
            return end_if(habits.blocked_ends_search);
        }
        ControlFlow::Continue(Some(choice))
    }
}
