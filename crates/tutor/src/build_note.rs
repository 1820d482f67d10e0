//! What a build has to say that is no habit of the program.

/// Something about the tool, or about why it refused the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BuildNote {
    /// The tool at this path was used, as PATH has none that works.
    OffPath(String),
    /// The tool refused the source, and lacks this version of the language, such as `C++17`.
    OldCompiler(&'static str),
    /// A line that the compiler refused holds a character that cannot be seen.
    InvisibleCharacter {
        /// Such as a no-break space.
        character: char,
        /// Counted from 1.
        line: usize,
        /// In characters, counted from 1.
        column: usize,
    },
}

impl BuildNote {
    pub(crate) fn id(&self) -> &'static str {
        match self {
            Self::OffPath(_) => "tool-off-path",
            Self::OldCompiler(_) => "old-compiler",
            Self::InvisibleCharacter { .. } => "invisible-character",
        }
    }
}
