//! One thing that a program has wrong.

use super::block::Block;
use super::hunt::Hunt;
use super::order::Order;
use super::scoring::Scoring;
use super::style::{Layout, Style};
use super::swap::Swap;
use super::table::{Mover, Table};
use super::turn::Turn;
use super::undo::Undo;

/// One thing that a program has wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slip {
    /// Where a step leads.
    Table(Mover, Table),
    /// How a blocked fish turns.
    Turn(Turn),
    /// What blocks a fish.
    Block(Block),
    /// Which fish move, and when.
    Order(Order),
    /// What a fish's move writes down.
    Swap(Swap, Style),
    /// Which fish the shark tries.
    Hunt(Hunt),
    /// What a searched branch leaves behind.
    Undo(Undo, Style),
    /// How the meals become an answer.
    Scoring(Scoring),
}

impl Slip {
    /// Every modelled slip.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        all.extend(Table::all().into_iter().map(|(mover, table)| Self::Table(mover, table)));
        all.extend(Turn::all().into_iter().map(Self::Turn));
        all.extend(Block::all().into_iter().map(Self::Block));
        all.extend(Order::all().into_iter().map(Self::Order));
        all.extend(Swap::all().into_iter().map(|(swap, style)| Self::Swap(swap, style)));
        all.extend(Hunt::all().into_iter().map(Self::Hunt));
        all.extend(Undo::all().into_iter().map(|(undo, style)| Self::Undo(undo, style)));
        all.extend(Scoring::all().into_iter().map(Self::Scoring));
        all
    }

    /// The id of its kind, the same in every release.
    pub fn family(self) -> &'static str {
        match self {
            Self::Table(..) => "direction-table",
            Self::Turn(_) => "fish-turn",
            Self::Block(_) => "fish-blocked",
            Self::Order(_) => "fish-order",
            Self::Swap(..) => "fish-move",
            Self::Hunt(_) => "shark-move",
            Self::Undo(..) => "not-restored",
            Self::Scoring(_) => "scoring",
        }
    }

    /// How a program with this slip keeps its fish.
    pub(super) fn style(self) -> Style {
        match self {
            Self::Swap(_, style) | Self::Undo(_, style) => style,
            Self::Block(Block::NowhereAndErases(layout) | Block::ClearsBehindPrey(layout)) => {
                Style::marked(layout)
            }
            Self::Block(Block::UnmarksBehindPrey) => Style::marked(Layout::Table),
            _ => Style::TABLE,
        }
    }
}
