//! The ways to write a right program. All play alike until a slip makes grid and table disagree.

use slip_core::Prior;

/// Where a program keeps its fish, and how it writes a move down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layout {
    /// A grid of numbers, and a table of each fish's cell and direction. A mover writes its own
    /// number into the grid, and its own record last.
    Table,
    /// The same, but the displaced fish's record is written last.
    DisplacedLast,
    /// A move swaps two cells of the grid, whatever they hold.
    SwapsCells,
    /// A move swaps two fish's recorded cells, wherever those are.
    SwapsRecords,
    /// A move swaps both.
    SwapsBoth,
    /// No table: directions lie in the grid, which is searched for each fish.
    Grid,
}

/// How a table tells an eaten fish, whose number a slip may leave on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Eaten {
    /// By a flag that the shark does not read: any number is prey.
    Flagged,
    /// By a flag or a missing key that the shark reads too.
    Checked,
    /// By a cell such as -1, so whatever records a cell for the fish brings it back.
    Unplaced,
    /// By a flag alone, which the shark reads: a meal leaves the number on the grid.
    LeftOnGrid,
}

/// Whether the shark is a mark in the grid, which a fish with a stale record can overwrite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mark {
    /// The fish are told the shark's cell.
    None,
    /// The marked cell is cleared once, after the round.
    ForRound,
    /// The marked cell is cleared by each move from it.
    UntilMove,
}

/// How a program is written, as far as that changes what a slip does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Style {
    pub(crate) layout: Layout,
    pub(crate) eaten: Eaten,
    pub(crate) mark: Mark,
}

impl Layout {
    /// The layouts in which a move records the cells that it goes between.
    pub(super) const RECORDING: &[Self] = &[Self::Table, Self::DisplacedLast, Self::SwapsCells];
    pub(super) const TABLES: &[Self] =
        &[Self::Table, Self::DisplacedLast, Self::SwapsCells, Self::SwapsRecords, Self::SwapsBoth];
    /// The layouts that differ once a fish is wiped off the grid.
    pub(super) const WIPED: &[Self] =
        &[Self::Table, Self::SwapsCells, Self::SwapsRecords, Self::SwapsBoth, Self::Grid];

    pub(super) fn swaps_cells(self) -> bool {
        matches!(self, Self::SwapsCells | Self::SwapsBoth | Self::Grid)
    }

    pub(super) fn swaps_records(self) -> bool {
        matches!(self, Self::SwapsRecords | Self::SwapsBoth)
    }
}

impl Eaten {
    /// The ways of a program that clears the cell of a meal.
    pub(super) const CLEARED: &[Self] = &[Self::Flagged, Self::Checked, Self::Unplaced];
    /// The ways that keep a fish's life apart from its cell.
    pub(super) const FLAGS: &[Self] = &[Self::Flagged, Self::Checked];
}

impl Mark {
    pub(super) const ALL: &[Self] = &[Self::None, Self::ForRound, Self::UntilMove];
    /// When the mark is cleared matters only if branches share the grid.
    pub(super) const ON_OWN_GRID: &[Self] = &[Self::None, Self::ForRound];
}

impl Style {
    pub(crate) const TABLE: Self = Self::plain(Layout::Table);
    pub(crate) const GRID: Self = Self::plain(Layout::Grid);
    /// A dictionary of the living.
    pub(crate) const DICTIONARY: Self =
        Self { layout: Layout::DisplacedLast, eaten: Eaten::Checked, mark: Mark::None };

    pub(super) const fn plain(layout: Layout) -> Self {
        Self { layout, eaten: Eaten::Flagged, mark: Mark::None }
    }

    pub(super) const fn marked(layout: Layout) -> Self {
        Self { mark: Mark::UntilMove, ..Self::plain(layout) }
    }

    /// Every style that is made of these.
    pub(super) fn all(layouts: &[Layout], eaten: &[Eaten], marks: &[Mark]) -> Vec<Self> {
        let mut all = Vec::new();
        for &layout in layouts {
            // A swap of records would hand the mover a cell that is not one.
            let possible = |&&eaten: &&Eaten| eaten != Eaten::Unplaced || !layout.swaps_records();
            for &eaten in eaten.iter().filter(possible) {
                all.extend(marks.iter().map(|&mark| Self { layout, eaten, mark }));
            }
        }
        all
    }

    /// The one style of a program with slips of both. Each default is the least, and gives way.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            layout: self.layout.max(other.layout),
            eaten: self.eaten.max(other.eaten),
            mark: self.mark.max(other.mark),
        }
    }

    /// That of a broad slip in this style. Hundreds of slips are only other styles of a few.
    pub(super) fn prior(self) -> Prior {
        if self == Self::TABLE || self == Self::GRID { Prior::BROAD } else { Prior::ODD }
    }
}
