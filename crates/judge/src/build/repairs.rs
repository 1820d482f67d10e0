//! Mends, in the copy, errors of C and C++ that depend on whose library it is.
//!
//! A repair is a guess until the copy compiles. It is tried only if it answers the first error,
//! which no other can have caused, so a source with a real error is soon refused.

use std::collections::{BTreeMap, BTreeSet};

use tutor::{Habit, Language};

use super::errors::Complaint;
use super::headers;
use super::tokens::{Token, edited, tokens};

#[derive(Default)]
pub(super) struct Repairs {
    /// Each line to put first, with a name that needs it.
    lines: BTreeMap<String, String>,
    /// The source's names that a library has too.
    clashes: BTreeSet<String>,
}

impl Repairs {
    /// Takes on the lines that the errors ask for, and says whether that is worth a compile.
    pub(super) fn declare(
        &mut self,
        errors: &[Complaint<'_>],
        text: &str,
        language: Language,
    ) -> bool {
        let line_for = |error: &Complaint<'_>| {
            let &Complaint::About(name) = error else { return None };
            let line = headers::line_for(name, language)?;
            let is_there = self.lines.contains_key(&line) || has_line(text, &line);
            (!is_there).then(|| (line, name.to_owned()))
        };
        let is_promising = errors.first().and_then(line_for).is_some();
        if is_promising {
            let lines: Vec<_> = errors.iter().rev().filter_map(line_for).collect();
            self.lines.extend(lines);
        }
        is_promising
    }

    /// Takes on the names that clash, and says whether that is worth a compile.
    pub(super) fn rename(&mut self, errors: &[Complaint<'_>]) -> bool {
        let is_promising =
            matches!(errors, [Complaint::Clash(name), ..] if !self.clashes.contains(*name));
        self.clashes.extend(errors.iter().filter_map(|error| match *error {
            Complaint::Clash(name) => Some(name.to_owned()),
            Complaint::About(_) => None,
        }));
        is_promising
    }

    /// What the compiler must read before the source, whose lines so keep their numbers.
    pub(super) fn prelude(&self) -> String {
        self.lines.keys().flat_map(|line| [line, "\n"]).collect()
    }

    /// A use of the library's name that is taken for the source's own will not compile.
    pub(super) fn renamed(&self, text: &str) -> String {
        use Token::{Symbol, Word};
        let tokens = tokens(text, Language::Cpp);
        let edits = tokens.iter().enumerate().filter_map(|(index, token)| {
            let &Word(name) = token else { return None };
            let is_of_library = match tokens[..index] {
                [.., Word("include"), Symbol('<')]
                | [.., Word("std") | Symbol('>'), Symbol(':'), Symbol(':')] => true,
                [.., Symbol('.')] | [.., Symbol('-'), Symbol('>')] => {
                    tokens.get(index + 1) == Some(&Symbol('('))
                }
                _ => false,
            };
            (self.clashes.contains(name) && !is_of_library).then(|| {
                let mut new = format!("{name}_");
                while text.contains(&new) {
                    new.push('_');
                }
                (name, new)
            })
        });
        edited(text, edits.collect())
    }

    pub(super) fn missing(&self) -> Option<Habit> {
        let lines = self.lines.iter().map(|(line, name)| {
            if line.contains(&format!(" {name}(")) {
                line.clone()
            } else {
                format!("{line}  // {name}")
            }
        });
        (!self.lines.is_empty()).then(|| Habit::MissingLines(lines.collect()))
    }

    pub(super) fn clashes(&self) -> Option<Habit> {
        (!self.clashes.is_empty()).then(|| Habit::NameClash(self.clashes.iter().cloned().collect()))
    }
}

fn has_line(text: &str, line: &str) -> bool {
    let has = |line| {
        let line = tokens(line, Language::Cpp);
        tokens(text, Language::Cpp).windows(line.len()).any(|window| window == line)
    };
    has(line) || has("#include <bits/stdc++.h>")
}

#[cfg(test)]
mod tests {
    use super::Complaint::{About, Clash};
    use super::*;

    #[test]
    fn only_the_first_error_earns_a_compile() {
        let declares = |errors: &[_], text| Repairs::default().declare(errors, text, Language::Cpp);
        assert!(declares(&[About("memcpy"), About("typo")], "// #include <cstring>"));
        assert!(!declares(&[About("typo"), About("memcpy")], ""));
        assert!(!declares(&[About("memcpy")], "#include<cstring>"));
        assert!(!Repairs::default().rename(&[About("typo"), Clash("next")]));
    }

    #[test]
    fn the_library_keeps_its_names() {
        let mut repairs = Repairs::default();
        repairs.rename(&[Clash("map"), Clash("count")]);
        assert_eq!(
            repairs.renamed("#include <map>\nint map, map_; std::map m; m.count(f.count + count);"),
            "#include <map>\nint map__, map_; std::map m; m.count(f.count_ + count_);"
        );
    }
}
