//! The words for one cause.

/// One cause, in whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What the program does.
    pub habit: String,
    /// Each other way in which the code could be so.
    pub alike: Vec<String>,
    /// The true rule.
    pub rule: &'static str,
    /// Where such a bug usually sits.
    pub code: &'static str,
}

impl Finding {
    pub(crate) fn new(habit: String, (rule, code): Advice) -> Self {
        Self { habit, alike: Vec::new(), rule, code }
    }
}

/// The true rule, and where the bug usually sits.
pub(crate) type Advice = (&'static str, &'static str);
