//! What reading and building a source shows, before it has run.

use crate::language::Language;
use crate::note::Note;

/// A source that was built.
#[derive(Clone, Debug)]
pub struct Source {
    /// Its file's name, without the folder.
    pub name: String,
    /// The language that it was built as.
    pub language: Language,
    /// Its text.
    pub text: String,
    /// What the build had to see through, and what the compiler warned of.
    pub notes: Vec<Note>,
}

impl Source {
    /// The line with this number, counted from 1, without its indentation.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }
}
