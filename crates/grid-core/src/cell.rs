//! The sixteen cells.

use std::fmt;

/// A cell of the grid. It displays as `(row, column)`, from `(0, 0)` at the top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at row 0, column 0.
    pub const TOP_LEFT: Self = Self(0);

    /// Every cell, row by row.
    pub const ALL: [Self; 16] = {
        let mut cells = [Self::TOP_LEFT; 16];
        let mut index = 0;
        while index < 16 {
            cells[index] = Self(index as u8);
            index += 1;
        }
        cells
    };

    /// The cell at this row and column, if both are 0 to 3.
    #[inline]
    pub const fn new(row: u8, col: u8) -> Option<Self> {
        if row < 4 && col < 4 { Some(Self(row * 4 + col)) } else { None }
    }

    /// Its row, 0 to 3 from the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    /// Its column, 0 to 3 from the left.
    #[inline]
    pub const fn col(self) -> u8 {
        self.0 % 4
    }

    /// Its place in [`Self::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        // The mask changes nothing, but lets the compiler drop bounds checks.
        (self.0 & 15) as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row(), self.col())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell{self}")
    }
}
