//! The eight directions.

/// A direction on the grid. They are numbered 1 to 8, counter-clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// 1, ↑
    Up,
    /// 2, ↖
    UpLeft,
    /// 3, ←
    Left,
    /// 4, ↙
    DownLeft,
    /// 5, ↓
    Down,
    /// 6, ↘
    DownRight,
    /// 7, →
    Right,
    /// 8, ↗
    UpRight,
}

impl Direction {
    /// Every direction, in the order of their numbers.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpLeft,
        Self::Left,
        Self::DownLeft,
        Self::Down,
        Self::DownRight,
        Self::Right,
        Self::UpRight,
    ];

    /// The direction with this number, if it is 1 to 8.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        // Spelt out, since this compiles to a subtraction and indexing `ALL` to a load.
        match number {
            1 => Some(Self::Up),
            2 => Some(Self::UpLeft),
            3 => Some(Self::Left),
            4 => Some(Self::DownLeft),
            5 => Some(Self::Down),
            6 => Some(Self::DownRight),
            7 => Some(Self::Right),
            8 => Some(Self::UpRight),
            _ => None,
        }
    }

    /// Its number, 1 to 8.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Its place in [`Self::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The direction 45° counter-clockwise from this one.
    #[inline]
    #[must_use]
    pub const fn turned(self) -> Self {
        Self::ALL[(self.index() + 1) % 8]
    }

    /// What one step adds to the row and the column.
    pub(crate) const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::UpLeft => (-1, -1),
            Self::Left => (0, -1),
            Self::DownLeft => (1, -1),
            Self::Down => (1, 0),
            Self::DownRight => (1, 1),
            Self::Right => (0, 1),
            Self::UpRight => (-1, 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_run_from_one_to_eight() {
        let numbers: Vec<_> = (0..=255).filter_map(Direction::new).map(Direction::number).collect();
        assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8]);
    }

    #[test]
    fn turns_go_counter_clockwise_and_wrap() {
        assert_eq!(Direction::Up.turned(), Direction::UpLeft);
        assert_eq!(Direction::UpRight.turned(), Direction::Up);
    }
}
