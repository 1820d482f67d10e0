//! How likely a slip is, before any answer has been seen.

/// How unlikely a slip is: about the bits that it takes to say which one it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prior(pub u32);

impl Prior {
    /// A named mistake.
    pub const NAMED: Self = Self(4);
    /// A wrong idea of a whole rule.
    pub const BROAD: Self = Self(7);
    /// A rule that is wrong for one square, fish or direction.
    pub const NARROW: Self = Self(9);
    /// One of hundreds of its kind.
    pub const ODD: Self = Self(11);
    /// One of the likelier among thousands of its kind.
    pub const FAR: Self = Self(12);
    /// One of thousands of its kind.
    pub const ARBITRARY: Self = Self(13);

    /// Whether nothing but chance would make a program so.
    pub fn is_arbitrary(self) -> bool {
        self >= Self::ARBITRARY
    }

    /// How many arbitrary slips one slip is as likely as.
    pub fn likelihood(self) -> usize {
        1 << Self::ARBITRARY.0.saturating_sub(self.0)
    }
}
