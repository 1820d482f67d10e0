//! The files that are built in place of a learner's source.

use tutor::Language;

use crate::c::{self, Family, Purpose, Standard};
use crate::{java, rust};

const PYTHON_LAUNCHER: &str = ".puzzles-opened.py";
const NODE_PRELOAD: &str = "./.puzzles-opened.cjs";

/// A file to write.
#[derive(Clone, Debug)]
pub struct File {
    /// A relative path, with `/`.
    pub name: String,
    /// What it holds.
    pub text: String,
}

impl File {
    pub(crate) fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// A copy of a source under a plain name, and all that it needs beside it.
#[derive(Clone, Debug)]
pub struct Project {
    /// What it is built as.
    pub language: Language,
    /// The copy's name.
    pub file_name: String,
    /// The source as repaired. Its lines keep their numbers.
    pub text: String,
    /// Whether [`Self::files`] redirects the files that a compiled source opens.
    pub(crate) is_redirected: bool,
    pub(crate) details: Details,
}

#[derive(Clone, Debug)]
pub(crate) enum Details {
    None,
    C { standard: Standard, prelude: String, windows_headers: Vec<String> },
    Java { main_class: String },
}

impl Project {
    pub(crate) fn new(language: Language, file_name: &str, text: &str, details: Details) -> Self {
        let (file_name, text) = (file_name.into(), text.into());
        Self { language, file_name, text, is_redirected: true, details }
    }

    /// All that the build folder holds, and a script's working folder too.
    pub fn files(&self) -> Vec<File> {
        let redirected = self.redirected();
        let mut files = match (&self.details, self.language) {
            (Details::C { prelude, windows_headers, .. }, _) => {
                c::support(self.language, prelude, windows_headers, redirected.is_some())
            }
            (Details::Java { .. }, _) => redirected.iter().map(|_| java::support()).collect(),
            (_, Language::Python) => {
                vec![File::new(PYTHON_LAUNCHER, include_str!("shims/opened.py"))]
            }
            // Node would obey a `package.json` in any folder above.
            (_, Language::JavaScript) => vec![
                File::new(NODE_PRELOAD, include_str!("shims/opened.cjs")),
                File::new("package.json", "{}"),
            ],
            _ => Vec::new(),
        };
        files.push(File::new(&self.file_name, redirected.unwrap_or_else(|| self.text.clone())));
        files
    }

    /// The names of the files to hand to the compiler.
    pub fn units(&self) -> Vec<String> {
        let names = self.files().into_iter().rev().map(|file| file.name);
        names.filter(|name| Language::of(name.as_ref()) == Some(self.language)).collect()
    }

    /// What a C or C++ compiler is told, but for how to link and where to write.
    pub fn c_flags(&self, family: Family, purpose: Purpose) -> Vec<String> {
        let Details::C { standard, .. } = self.details else { return Vec::new() };
        [standard.flags(family, purpose), self.units()].concat()
    }

    /// What Clang is told to precompile our `bits/stdc++.h` for this project, if it is C++.
    pub fn header_flags(&self) -> Option<Vec<String>> {
        let Details::C { standard, .. } = self.details else { return None };
        (self.language == Language::Cpp).then(|| standard.header_flags())
    }

    /// What follows the name of the interpreter, or of `java` and its options.
    pub fn run_arguments(&self) -> Vec<&str> {
        match (&self.details, self.language) {
            (Details::Java { main_class }, _) => vec![main_class],
            (_, Language::Python) => vec![PYTHON_LAUNCHER, &self.file_name],
            (_, Language::JavaScript) => vec!["--require", NODE_PRELOAD, &self.file_name],
            _ => Vec::new(),
        }
    }

    /// A message about the copy, as if it were about the learner's file of this name.
    pub fn retell(&self, message: &str, name: &str) -> String {
        message.replace(&self.file_name, name)
    }

    /// The text with its files redirected, if that changes it. A script's are redirected as it runs.
    pub(crate) fn redirected(&self) -> Option<String> {
        match self.language {
            _ if !self.is_redirected => None,
            Language::C | Language::Cpp => c::redirected(&self.text),
            Language::Java => java::redirected(&self.text),
            Language::Rust => rust::redirected(&self.text),
            Language::Python | Language::JavaScript => None,
        }
    }
}
