//! A C or C++ source's syntax, with that of its macros' bodies.

use std::ops::Range;

use tutor::Language;

use crate::syntax::{Node, Syntax};

pub(super) struct Tree<'a> {
    text: &'a str,
    /// The whole source, and then each body, which the grammar leaves as mere text.
    parts: Vec<Syntax<'a>>,
    conditionals: Vec<Range<usize>>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let whole = Syntax::parse(text, Language::Cpp).expect("C++ has a grammar");
        let bodies = whole.nodes().filter(|node| node.kind() == "preproc_arg");
        let mut parts: Vec<_> = bodies.filter_map(|body| whole.parse_again(body)).collect();
        let conditionals = whole
            .nodes()
            .filter(|node| node.kind().starts_with("preproc_if"))
            .map(|node| node.byte_range())
            .collect();
        parts.insert(0, whole);
        Self { text, parts, conditionals }
    }

    pub(super) fn text_of(&self, node: Node<'_>) -> &'a str {
        &self.text[node.byte_range()]
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.parts.iter().flat_map(Syntax::nodes)
    }

    /// Each name, be it of a variable, a type or a member.
    pub(super) fn names(&self) -> impl Iterator<Item = (Node<'_>, &'a str)> {
        let names = self.nodes().filter(|node| node.kind().ends_with("identifier"));
        names.filter(|node| node.child_count() == 0).map(|node| (node, self.text_of(node)))
    }

    /// Each call of a function that is no member, with the function's name less `std::`.
    pub(super) fn calls(&self) -> impl Iterator<Item = (Node<'_>, &'a str)> {
        self.nodes().filter(|node| node.kind() == "call_expression").filter_map(|call| {
            let name = self.text_of(call.child_by_field_name("function")?);
            Some((call, name.trim_start_matches("std").trim_start_matches("::")))
        })
    }

    /// Each `#include`, with the header's name.
    pub(super) fn includes(&self) -> impl Iterator<Item = (Node<'_>, &'a str)> {
        self.nodes().filter(|node| node.kind() == "preproc_include").filter_map(|node| {
            let path = self.text_of(node.child_by_field_name("path")?);
            Some((node, path.trim_matches(['<', '>', '"'])))
        })
    }

    /// Whether it stands under `#ifdef LOCAL`, `#ifndef ONLINE_JUDGE` or the like.
    pub(super) fn is_conditional(&self, node: Node<'_>) -> bool {
        self.conditionals.iter().any(|range| range.contains(&node.start_byte()))
    }

    /// If it is, a C compiler's errors would only mislead.
    pub(super) fn is_plainly_cpp(&self) -> bool {
        self.includes().any(|(_, header)| matches!(header, "iostream" | "cstdio"))
            || self.nodes().any(|node| match node.kind() {
                "using_declaration" => self.text_of(node).contains("namespace"),
                "namespace_identifier" => self.text_of(node) == "std",
                _ => false,
            })
    }
}
