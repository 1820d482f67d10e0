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
