//! Changes to the rules that take more than a line.

use crate::Roll;
use crate::model::{Rules, Spot};

/// Gives each route its own copy of these squares.
pub(super) fn unshare(rules: &mut Rules, squares: &[&str]) {
    rules.unblock(|to, held| to != held && squares.contains(&to.name()));
}

/// Makes moves from one square go as they do from another.
pub(super) fn leave_like(rules: &mut Rules, square: &str, other: &str) {
    for from in Spot::named(square) {
        for like in Spot::named(other) {
            for roll in Roll::ALL {
                *rules.step_mut(from, roll) = *rules.step_mut(like, roll);
            }
        }
    }
}

pub(super) fn score_passed_squares(rules: &mut Rules) {
    for from in Spot::all() {
        let mut passed = 0;
        for roll in Roll::ALL {
            if let Some(step) = rules.step_mut(from, roll) {
                passed += step.points;
                step.points = passed;
            }
        }
    }
}
