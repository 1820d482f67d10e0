//! Mends, in the copy, errors of C and C++ that depend on whose library it is.
//!
//! A repair is a guess until the copy compiles. It is tried only if it answers the first error,
//! which no other can have caused, so a source with a real error is soon refused.

use std::collections::{BTreeMap, BTreeSet};

use tutor::{Habit, Language};

use super::errors::Complaint;
use super::headers;
use super::tree::Tree;
use crate::syntax::edited;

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
            let is_there = self.lines.contains_key(&line) || is_included(text, &line);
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
        let tree = Tree::new(text);
        let edits = tree.names().filter_map(|(node, name)| {
            let (before, after) = (text[..node.start_byte()].trim_end(), &text[node.end_byte()..]);
            let is_of_library = match before.strip_suffix("::").map(str::trim_end) {
                Some(scope) => scope.ends_with("std") || scope.ends_with('>'),
                None => {
                    (before.ends_with('.') || before.ends_with("->"))
                        && after.trim_start().starts_with('(')
                }
            };
            (self.clashes.contains(name) && !is_of_library).then(|| {
                let mut new = format!("{name}_");
                while text.contains(&new) {
                    new.push('_');
                }
                (node.byte_range(), new)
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

fn is_included(text: &str, line: &str) -> bool {
    let tree = Tree::new(text);
    tree.includes()
        .any(|(_, header)| header == "bits/stdc++.h" || line == format!("#include <{header}>"))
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
            repairs.renamed("#include <map>\nint map, map_; std::map m; int n = m.count(f.count + count);\n#define N count"),
            "#include <map>\nint map__, map_; std::map m; int n = m.count(f.count_ + count_);\n#define N count_"
        );
    }
}
