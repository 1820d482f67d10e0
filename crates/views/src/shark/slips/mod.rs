//! The words for the shark's slips.

mod advice;
mod departure;
mod fish;
mod hunt;
mod replay;
mod rule;
mod search;
mod swap;
mod table;

use teen_shark::Direction;
use teen_shark::model::Slip;

pub(crate) use self::replay::compare;
use crate::finding::Finding;
use crate::shark::words::arrow;
use crate::{Look, say};

/// The words for a named mistake or a slip. Each of the shark's mistakes is one slip.
pub(crate) fn finding(slips: &[Slip], look: Look) -> Finding {
    let habits: Vec<_> = slips.iter().map(|&slip| habit(slip, look)).collect();
    Finding::new(habits.join(" "), advice::of(slips[0], look.lang))
}

fn habit(slip: Slip, look: Look) -> String {
    match slip {
        Slip::Table(mover, slip) => table::habit(mover, slip, look),
        Slip::Turn(slip) => fish::turn(slip, look),
        Slip::Block(slip) => fish::block(slip, look),
        Slip::Order(slip) => fish::order(slip, look.lang),
        Slip::Swap(slip, _) => swap::habit(slip, look.lang),
        Slip::Hunt(slip) => hunt::habit(slip, look),
        Slip::Undo(slip, _) => search::undo(slip, look.lang),
        Slip::Scoring(slip) => search::scoring(slip, look.lang),
    }
}

/// `direction 8 (↗)`. In Korean a particle after it follows 방향.
fn named(direction: Direction, Look { lang, ascii }: Look) -> String {
    let (number, arrow) = (direction.number(), arrow(direction, ascii));
    say!(lang, "direction {number} ({arrow})", "{number}번 방향({arrow})")
}
