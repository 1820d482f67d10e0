//! The rules as data, and the moves that they allow.

use std::sync::LazyLock;

use super::{Spot, Spots};
use crate::Roll;

/// What one roll does from one spot.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Where the piece ends.
    pub to: Spot,
    /// What that scores.
    pub points: i16,
    /// How many steps are left over at finish.
    pub spare: u8,
    /// A piece on any of these forbids the move.
    pub blockers: Spots,
    /// Whether a blocked piece may be picked, to use up the roll.
    pub skips_if_blocked: bool,
}

/// One reading of the rules.
#[derive(Clone, Debug)]
pub struct Rules {
    /// By roll and spot. `None` is a move that may never be made.
    pub(super) steps: [[Option<Step>; Spot::COUNT]; 5],
    /// How many pieces play: five at most.
    pub pieces: usize,
    /// Whether pieces are tried in order only until one is blocked.
    pub stops_at_first_block: bool,
    /// Spots that stay marked as held after a piece has left.
    pub never_freed: Spots,
}

/// Where the pieces stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Pieces that do not play wait on finish.
    pub(super) pieces: [Spot; 5],
    stale_marks: Spots,
}

impl Rules {
    /// The true rules.
    pub fn correct() -> Self {
        static CORRECT: LazyLock<Rules> =
            LazyLock::new(|| Rules::walking(Spot::first_step, Spot::onward));
        CORRECT.clone()
    }

    /// The true rules on a board with these arrows.
    pub fn walking(first_step: impl Fn(Spot) -> Spot, onward: impl Fn(Spot) -> Spot) -> Self {
        let mut steps = [[None; Spot::COUNT]; 5];
        for from in Spot::all().filter(|&from| from != Spot::FINISH) {
            let (mut to, mut spare) = (first_step(from), 0);
            for by_spot in &mut steps {
                by_spot[from.index()] = Some(Step { spare, ..Step::to(to) });
                spare += u8::from(to == Spot::FINISH);
                to = onward(to);
            }
        }
        Self { steps, pieces: 4, stops_at_first_block: false, never_freed: Spots::default() }
    }

    /// One entry of the table of moves.
    pub fn step_mut(&mut self, from: Spot, roll: Roll) -> &mut Option<Step> {
        &mut self.steps[roll.index()][from.index()]
    }

    /// Every move that may be made.
    pub fn steps_mut(&mut self) -> impl Iterator<Item = &mut Step> {
        self.steps.iter_mut().flatten().flatten()
    }

    /// Removes moves from the table.
    pub fn forbid(&mut self, forbidden: impl Fn(&Step) -> bool) {
        for step in self.steps.iter_mut().flatten() {
            step.take_if(|step| forbidden(step));
        }
    }

    /// Makes a piece on `held` block moves to `to`, for each such pair.
    pub fn block(&mut self, pair: impl Fn(Spot, Spot) -> bool) {
        let held = held_by_destination(pair);
        self.steps_mut().for_each(|step| step.blockers.0 |= held[step.to.index()].0);
    }

    /// Stops a piece on `held` from blocking moves to `to`, for each such pair.
    pub fn unblock(&mut self, pair: impl Fn(Spot, Spot) -> bool) {
        let held = held_by_destination(pair);
        self.steps_mut().for_each(|step| step.blockers.0 &= !held[step.to.index()].0);
    }

    /// The position before the first roll.
    pub fn start(&self) -> Position {
        let mut pieces = [Spot::FINISH; 5];
        pieces[..self.pieces].fill(Spot::START);
        Position { pieces, stale_marks: Spots::default() }
    }

    /// One form for all the positions that play alike.
    pub fn canonical(&self, mut position: Position) -> Position {
        if !self.stops_at_first_block {
            position.pieces.sort_unstable();
        }
        position
    }

    /// Offers each way to play `roll`: what it scores, and the position after it.
    #[inline]
    pub fn moves(&self, position: Position, roll: Roll, mut offer: impl FnMut(i16, Position)) {
        let pieces = &position.pieces[..self.pieces];
        let held = pieces.iter().copied().collect::<Spots>().0 | position.stale_marks.0;
        let interchangeable = !self.stops_at_first_block;
        for (piece, &from) in pieces.iter().enumerate() {
            let Some(step) = &self.steps[roll.index()][from.index()] else { continue };
            if interchangeable && piece > 0 && pieces[piece - 1] == from {
                continue;
            }
            let others = match pieces.iter().filter(|&&spot| spot == from).count() {
                1 => held & !(1 << from.index()),
                _ => held,
            };
            if others & step.blockers.0 == 0 {
                let mut next = position;
                next.pieces[piece] = step.to;
                next.stale_marks.0 |= self.never_freed.0 & 1 << from.index();
                offer(step.points, next);
            } else if step.skips_if_blocked {
                offer(0, position);
            } else if self.stops_at_first_block {
                break;
            }
        }
    }
}

impl Step {
    /// A move that ends on `to`, under the true rules for that square.
    pub fn to(to: Spot) -> Self {
        let blockers = Spot::named(to.name()).filter(|&spot| spot != Spot::FINISH).collect();
        Self { to, points: to.points(), spare: 0, blockers, skips_if_blocked: false }
    }
}

fn held_by_destination(pair: impl Fn(Spot, Spot) -> bool) -> Vec<Spots> {
    Spot::all().map(|to| Spot::all().filter(|&held| pair(to, held)).collect()).collect()
}
