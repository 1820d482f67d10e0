//! Steps and rays, tabulated at compile time.

use crate::{Cell, Direction};

#[derive(Clone, Copy)]
struct Ray {
    cells: [Cell; 3],
    len: u8,
}

static RAYS: [[Ray; 8]; 16] = {
    let mut rays = [[Ray { cells: [Cell::TOP_LEFT; 3], len: 0 }; 8]; 16];
    let mut entry = 0;
    while entry < 16 * 8 {
        let ray = &mut rays[entry / 8][entry % 8];
        let mut cell = Cell::ALL[entry / 8];
        while let Some(next) = cell.step(Direction::ALL[entry % 8]) {
            ray.cells[ray.len as usize] = next;
            ray.len += 1;
            cell = next;
        }
        entry += 1;
    }
    rays
};

impl Cell {
    /// The neighbour in `direction`, unless that is off the grid.
    #[inline]
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (down, right) = direction.offset();
        Self::new(self.row().wrapping_add_signed(down), self.col().wrapping_add_signed(right))
    }

    /// The cells from here to the edge in `direction`, nearest first: three at most.
    #[inline]
    pub fn ray(self, direction: Direction) -> &'static [Self] {
        let ray = &RAYS[self.index()][direction.index()];
        &ray.cells[..usize::from(ray.len)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_never_wrap_round_an_edge() {
        let neighbours =
            Cell::ALL.map(|cell| Direction::ALL.iter().filter_map(|&way| cell.step(way)).count());
        assert_eq!(neighbours, [3, 5, 5, 3, 5, 8, 8, 5, 5, 8, 8, 5, 3, 5, 5, 3]);
    }

    #[test]
    fn a_ray_runs_to_the_edge_nearest_first() {
        let cell = |row, col| Cell::new(row, col).unwrap();
        assert_eq!(cell(3, 1).ray(Direction::UpRight), [cell(2, 2), cell(1, 3)]);
        assert_eq!(cell(3, 1).ray(Direction::DownLeft), []);
    }
}
