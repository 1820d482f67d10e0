//! What the commands need to know of a puzzle, so that each is written once for both.

/// How a puzzle's input is laid out.
pub(crate) struct Form {
    /// The subcommand.
    pub(crate) name: &'static str,
    pub(crate) numbers: usize,
    /// In the judge's layout.
    pub(crate) per_line: usize,
    /// What the numbers mean, over and over.
    pub(crate) fields: &'static [Field],
    /// A case, in words.
    pub(crate) expected: &'static str,
    pub(crate) lowest_answer: u8,
}

/// One kind of number. Each runs from 1.
pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) plural: &'static str,
    pub(crate) highest: u8,
    /// Whether each value may appear only once in a case.
    pub(crate) unique: bool,
    /// What a 0 here probably means.
    pub(crate) if_zero: &'static str,
}

impl Form {
    pub(crate) const fn field(&self, index: usize) -> &Field {
        &self.fields[index % self.fields.len()]
    }

    pub(crate) fn in_range(&self, index: usize, value: u8) -> bool {
        (1..=self.field(index).highest).contains(&value)
    }

    /// Whether a case could begin with these values.
    pub(crate) fn could_begin(&self, values: &[u8]) -> bool {
        values.iter().enumerate().all(|(index, &value)| {
            let stride = self.fields.len();
            let mut earlier = values[index % stride..index].iter().step_by(stride);
            self.in_range(index, value)
                && !(self.field(index).unique && earlier.any(|&other| other == value))
        })
    }
}

/// Why a case's numbers are refused.
pub(crate) struct Flaw {
    pub(crate) message: String,
    /// The numbers to point at, counted from 0.
    pub(crate) indexes: Vec<usize>,
}

pub(crate) trait Puzzle: tutor::Puzzle + views::Draw {
    const FORM: Form;
    /// The other puzzle's form, to recognise input that was meant for it.
    const OTHER_FORM: Form;

    /// A case from exactly `FORM.numbers` values.
    fn validate(values: &[u8]) -> Result<Self::Case, Flaw>;
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain structs always serialise")
}
