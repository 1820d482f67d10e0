//! The languages that learners write in.

use std::ffi::OsStr;
use std::path::Path;

/// A programming language that a check can build and run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Python 3.
    Python,
    /// Java.
    Java,
    /// JavaScript, on Node.
    JavaScript,
    /// Rust.
    Rust,
}

impl Language {
    /// The language that a file's name stands for.
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension().and_then(OsStr::to_str)?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// Whether it is C or C++.
    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}
