//! Finds a character that cannot be seen, on a line that a compiler refused.

use tutor::{BuildNote, Language};

use crate::syntax::{Syntax, ancestors};

/// The first such character in the code of a line that `message` names. It calls the source `file`.
pub(crate) fn find(text: &str, language: Language, message: &str, file: &str) -> Option<BuildNote> {
    let refused = lines_named(message, file);
    let syntax = Syntax::parse(text, language);
    let mut suspects = text.char_indices().filter(|&(_, character)| is_invisible(character));
    suspects.find_map(|(at, character)| {
        let before = &text[..at];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        let is_code = match &syntax {
            Some(syntax) => !is_in_prose(syntax, at),
            // JavaScript takes every kind of space as a space.
            None => language == Language::Rust || !character.is_whitespace(),
        };
        (is_code && refused.contains(&line)).then_some(BuildNote::InvisibleCharacter {
            character,
            line,
            column,
        })
    })
}

/// Spaces other than ASCII's, characters of no width, and the Hangul filler.
fn is_invisible(character: char) -> bool {
    !character.is_ascii() && character.is_whitespace()
        || matches!(
            character,
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{3164}' | '\u{FEFF}'
        )
}

/// As in `a.c:12:5`, `a.c(12)` and `"a.py", line 12`.
fn lines_named(message: &str, file: &str) -> Vec<usize> {
    let places = message.split(file).skip(1).filter_map(|rest| {
        let rest = rest.strip_prefix([':', '(']).or_else(|| rest.strip_prefix("\", line "))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    });
    places.collect()
}

fn is_in_prose(syntax: &Syntax<'_>, at: usize) -> bool {
    syntax.root().descendant_for_byte_range(at, at + 1).is_some_and(|node| {
        let mut kinds = ancestors(node).chain([node]).map(|node| node.kind());
        kinds.any(|kind| kind.ends_with("comment") || kind.contains("string"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_code_of_a_refused_line_counts() {
        let text = "int a; // 가\u{A0}\nchar *b = \"\u{A0}\";\nint 값\u{200B};\nint\u{A0}c;";
        let found = |message| find(text, Language::C, message, "a.c");
        assert_eq!(found("a.c:1:1: error\na.c:2:1: error"), None);
        assert_eq!(
            found("a.c(3): error\na.c(4): error"),
            Some(BuildNote::InvisibleCharacter { character: '\u{200B}', line: 3, column: 6 })
        );
    }
}
