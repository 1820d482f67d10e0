//! A source's syntax tree, and edits to its text.

use std::iter;
use std::ops::Range;

pub use tree_sitter::Node;
use tree_sitter::{Parser, Tree};
use tutor::Language;

/// A source and its tree.
pub struct Syntax<'a> {
    /// The whole text.
    pub text: &'a str,
    /// What it was read as.
    pub language: Language,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    /// `None` for a language with no grammar here. C is read as C++.
    pub fn parse(text: &'a str, language: Language) -> Option<Self> {
        Self::parse_ranges(text, language, &[])
    }

    /// The text of `node`, such as a macro's body, read on its own. Its nodes keep their places.
    pub(crate) fn parse_again(&self, node: Node<'_>) -> Option<Self> {
        Self::parse_ranges(self.text, self.language, &[node.range()])
    }

    /// No ranges stand for the whole text.
    fn parse_ranges(
        text: &'a str,
        language: Language,
        ranges: &[tree_sitter::Range],
    ) -> Option<Self> {
        let grammar = match language {
            Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::JavaScript | Language::Rust => return None,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        parser.set_included_ranges(ranges).ok()?;
        let parsed =
            if language.is_c_family() { without_stars_before_brackets(text) } else { text.into() };
        Some(Self { text, language, tree: parser.parse(parsed, None)? })
    }

    /// The node that holds all others.
    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// Every node, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        descendants(self.root())
    }

    /// The text of a node.
    pub fn text_of(&self, node: Node<'_>) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }
}

/// The grammar lacks `new int *[4]`, and loses the next statement to it. Each byte keeps its place.
fn without_stars_before_brackets(text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (bracket, _) in text.match_indices('[') {
        let before = text[..bracket].trim_end_matches(['*', ' ']);
        bytes[before.len()..bracket].fill(b' ');
    }
    bytes
}

/// `node` and all below it, in the order of the text.
pub fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = node.walk();
    iter::successors(Some(node), move |_| {
        if !cursor.goto_first_child() {
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return None;
                }
            }
        }
        Some(cursor.node())
    })
}

/// The nodes that hold `node`, innermost first.
pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    iter::successors(node.parent(), Node::parent)
}

/// The named children of `node`, less comments.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// The line on which `node` begins, counted from 1.
pub fn line(node: Node<'_>) -> usize {
    node.start_position().row + 1
}

/// Some bytes of a text, and what to put in their place.
pub type Edit = (Range<usize>, String);

/// The edits that put `before` and `after` round a node.
pub(crate) fn wrapped(node: Node<'_>, before: &str, after: &str) -> [Edit; 2] {
    [(node.start_byte(), before), (node.end_byte(), after)].map(|(at, new)| (at..at, new.into()))
}

/// `text` with edits that do not overlap. Insertions at one place keep their order.
pub fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut text = text.to_owned();
    for (range, new) in edits.into_iter().rev() {
        text.replace_range(range, &new);
    }
    text
}
