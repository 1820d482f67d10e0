//! The grid as tables of sixteen bytes. A set of directions is a byte with a bit for each.

use grid_core::{Cell, Direction};

pub(super) const NO_DIRECTION: u8 = 8;

/// By direction: what a step adds to a cell, modulo 256.
pub(super) const STEP: [u8; 16] = GRID.step;
/// By cell: the set of directions that stay in the sea.
pub(super) const OPEN: [u8; 16] = GRID.open;
/// By one cell less another, modulo 16: the set of the direction that takes that step. Where the
/// two are not neighbours after all, that direction leads out of the sea.
pub(super) const TOWARDS: [u8; 16] = GRID.towards;

/// By direction: the set of it alone.
pub(super) const ONLY: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
/// By direction: the set of it and all that follow.
pub(super) const ONWARD: [u8; 16] =
    [0xFF, 0xFE, 0xFC, 0xF8, 0xF0, 0xE0, 0xC0, 0x80, 0, 0, 0, 0, 0, 0, 0, 0];
/// By the low four bits of a set: their first direction.
pub(super) const FIRST_OF_LOW: [u8; 16] =
    [NO_DIRECTION, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0];
/// By the high four bits of a set: their first direction.
pub(super) const FIRST_OF_HIGH: [u8; 16] =
    [NO_DIRECTION, 4, 5, 4, 6, 4, 5, 4, 7, 4, 5, 4, 6, 4, 5, 4];

struct Grid {
    step: [u8; 16],
    open: [u8; 16],
    towards: [u8; 16],
}

const GRID: Grid = {
    let mut grid = Grid { step: [0; 16], open: [0; 16], towards: [0; 16] };
    let mut entry = 0;
    while entry < 16 * 8 {
        let (from, direction) = (entry / 8, entry % 8);
        if let Some(to) = Cell::ALL[from].step(Direction::ALL[direction]) {
            let step = to.index().wrapping_sub(from);
            grid.step[direction] = step as u8;
            grid.open[from] |= ONLY[direction];
            grid.towards[step % 16] = ONLY[direction];
        }
        entry += 1;
    }
    grid
};
