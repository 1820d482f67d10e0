//! One thing that a program has wrong.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use slip_core::Prior;

use super::block::Block;
use super::hunt::Hunt;
use super::order::Order;
use super::scoring::Scoring;
use super::style::Style;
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

static PRIORS: LazyLock<BTreeMap<Slip, Prior>> = LazyLock::new(|| {
    let mut all = BTreeMap::new();
    all.extend(Table::all().into_iter().map(|(by, slip, prior)| (Slip::Table(by, slip), prior)));
    all.extend(Turn::all().into_iter().map(|(slip, prior)| (Slip::Turn(slip), prior)));
    all.extend(Block::all().into_iter().map(|(slip, prior)| (Slip::Block(slip), prior)));
    all.extend(Order::all().into_iter().map(|(slip, prior)| (Slip::Order(slip), prior)));
    all.extend(
        Swap::all().into_iter().map(|(slip, style)| (Slip::Swap(slip, style), style.prior())),
    );
    all.extend(Hunt::all().into_iter().map(|(slip, prior)| (Slip::Hunt(slip), prior)));
    all.extend(
        Undo::all().into_iter().map(|(slip, style)| (Slip::Undo(slip, style), style.prior())),
    );
    all.extend(Scoring::all().into_iter().map(|(slip, prior)| (Slip::Scoring(slip), prior)));
    all
});

impl Slip {
    /// Every slip, in order.
    pub fn all() -> Vec<Self> {
        PRIORS.keys().copied().collect()
    }

    /// How unlikely it is. It must be one of [`Slip::all`].
    pub fn prior(self) -> Prior {
        PRIORS[&self]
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
            Self::Swap(_, style) | Self::Undo(_, style) | Self::Order(Order::EatenToo(style)) => {
                style
            }
            Self::Block(slip) => slip.style(),
            Self::Table(..) | Self::Turn(_) | Self::Order(_) | Self::Hunt(_) | Self::Scoring(_) => {
                Style::TABLE
            }
        }
    }
}
