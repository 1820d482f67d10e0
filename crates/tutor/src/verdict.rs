//! The verdicts.

/// What a judge says of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every answer is right.
    Accepted,
    /// An answer is wrong or missing.
    WrongAnswer,
    /// Every answer is right, but something else must change before a judge would take them.
    PresentationError,
    /// The program crashed, or ended with a status other than 0.
    RuntimeError,
    /// It ran past the time limit.
    TimeLimit,
    /// It used more than the memory limit.
    MemoryLimit,
    /// It flooded stdout.
    OutputLimit,
    /// It does not compile.
    CompileError,
}

impl Verdict {
    /// Its usual short name, such as `WA`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }
}
