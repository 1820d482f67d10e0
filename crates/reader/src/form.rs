//! How a puzzle's input is laid out.

/// The layout of one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// How many numbers a case has.
    pub numbers: usize,
    /// How many of them stand on a line in the judge's layout.
    pub per_line: usize,
    /// What the numbers mean, over and over.
    pub fields: &'static [Field],
    /// No answer is lower, which helps to tell a pasted answer from the next case.
    pub lowest_answer: u8,
}

/// One kind of number. Each runs from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its highest value.
    pub highest: u8,
    /// Whether each value may appear only once in a case.
    pub unique: bool,
}

impl Form {
    /// What the number at `index` in a case means.
    #[inline]
    pub const fn field(&self, index: usize) -> Field {
        self.fields[index % self.fields.len()]
    }

    pub(crate) fn in_range(&self, index: usize, value: u8) -> bool {
        (1..=self.field(index).highest).contains(&value)
    }

    /// Where a value that must be unique first comes again, after where it stood before.
    pub(crate) fn repeat(&self, values: &[u8]) -> Option<[usize; 2]> {
        let stride = self.fields.len();
        (0..values.len()).filter(|&again| self.field(again).unique).find_map(|again| {
            let mut earlier = (again % stride..again).step_by(stride);
            Some([earlier.find(|&first| values[first] == values[again])?, again])
        })
    }

    pub(crate) fn could_begin(&self, values: &[u8]) -> bool {
        let in_range = |(index, &value)| self.in_range(index, value);
        values.iter().enumerate().all(in_range) && self.repeat(values).is_none()
    }
}
