//! The mistakes that real programs are known to make, and what each one prints.

use std::sync::LazyLock;

use grid_core::Direction;
use slip_core::{Advice, Words};

use crate::model::{
    Block, Hunt, Mover, Order, Rules, Scoring, Slip, Style, Swap, Table, Turn, Undo,
};
use crate::{Case, Score};

/// The ids and their order are released: only append.
const NAMED: [(&str, Slip); 28] = [
    ("directions-not-restored", Slip::Undo(Undo::Directions, Style::TABLE)),
    ("turns-clockwise", Slip::Turn(Turn::Clockwise)),
    ("four-tries", Slip::Turn(Turn::Tries(4))),
    ("turn-not-kept", Slip::Swap(Swap::TurnNotKept, Style::TABLE)),
    ("fish-avoid-empty", Slip::Block(Block::Empty)),
    ("fish-in-cell-order", Slip::Order(Order::ByCell)),
    ("shark-stops-at-empty", Slip::Hunt(Hunt::StopsAtEmpty)),
    ("shark-lands-on-empty", Slip::Hunt(Hunt::LandsOnEmpty)),
    ("shark-one-step", Slip::Hunt(Hunt::Reach(1))),
    ("greedy-biggest", Slip::Hunt(Hunt::OnlyBiggest)),
    ("first-fish-omitted", Slip::Scoring(Scoring::FirstOmitted)),
    ("first-fish-twice", Slip::Scoring(Scoring::FirstTwice)),
    ("score-only-at-wall", Slip::Scoring(Scoring::OnlyAtWall)),
    ("shark-does-not-block", Slip::Block(Block::Nowhere)),
    ("shark-blocks-at-origin", Slip::Block(Block::Origin)),
    ("shark-blocks-row-and-column", Slip::Block(Block::RowAndColumn)),
    ("sea-not-restored", Slip::Undo(Undo::Everything, Style::TABLE)),
    ("swims-not-undone", Slip::Undo(Undo::Swims, Style::GRID)),
    ("meal-not-undone", Slip::Undo(Undo::Meal, Style::TABLE)),
    ("one-backup", Slip::Undo(Undo::OneBackup, Style::TABLE)),
    ("stale-position", Slip::Swap(Swap::DisplacedStale, Style::DICTIONARY)),
    ("fish-duplicated", Slip::Swap(Swap::StaysBehind, Style::DICTIONARY)),
    ("fish-moves-again", Slip::Order(Order::AgainInLaterCell)),
    ("rows-for-columns", Slip::Table(Mover::Both, Table::Transposed)),
    ("table-clockwise", Slip::Table(Mover::Both, Table::Clockwise)),
    ("direction-off-by-one", Slip::Table(Mover::Both, Table::OneAhead)),
    ("no-wrap-after-eight", Slip::Turn(Turn::Sticks(Direction::UpRight))),
    ("fish-wrap-at-edge", Slip::Table(Mover::Fish, Table::Wraps)),
];

/// One misread rule.
#[derive(Debug)]
pub struct Mistake {
    id: &'static str,
    habit: &'static str,
    advice: Advice,
    slip: Slip,
}

impl Mistake {
    /// Every known mistake.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<[Mistake; NAMED.len()]> = LazyLock::new(|| {
            NAMED.map(|(id, slip)| {
                let Words { behaviour, advice } = slip.words();
                Mistake { id, habit: behaviour.english.leak(), advice, slip }
            })
        });
        &*ALL
    }

    /// A name that stays the same in every release, such as `four-tries`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What the program does, to follow the words "a program that".
    pub fn habit(&self) -> &'static str {
        self.habit
    }

    /// The true rule.
    pub fn rule(&self) -> &'static str {
        self.advice.rule.english
    }

    /// Where such a bug usually sits in the code.
    pub fn hint(&self) -> &'static str {
        self.advice.hint.english
    }

    /// What a program with this one mistake prints.
    pub fn answer(&self, case: &Case) -> Score {
        Rules::with(self.as_ref()).answer(case)
    }
}

/// Its slip. Like all of `model`, that is not stable API.
impl AsRef<[Slip]> for Mistake {
    fn as_ref(&self) -> &[Slip] {
        std::slice::from_ref(&self.slip)
    }
}
