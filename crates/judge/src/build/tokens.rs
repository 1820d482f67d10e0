//! Just enough of a lexer to look at a source without being fooled by its comments and strings.

use super::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// A string or character literal, without its quotes.
    Text(&'a str),
    Symbol(char),
}

pub(super) fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let comments: &[(&str, &str)] = match language {
        Language::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
        _ => &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\"")],
    };
    let in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let mut after = &rest[first.len_utf8()..];
        if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
            after = rest[open.len()..].split_once(close).map_or("", |(_, after)| after);
        } else if first == '"' || first == '\'' {
            let text;
            (text, after) = split_literal(after, first);
            tokens.push(Token::Text(text));
        } else if in_word(first) {
            after = rest.trim_start_matches(in_word);
            tokens.push(Token::Word(&rest[..rest.len() - after.len()]));
        } else {
            tokens.push(Token::Symbol(first));
        }
        rest = after.trim_start();
    }
    tokens
}

/// A literal also ends with its line, so that a stray quote spoils no more than that.
fn split_literal(text: &str, quote: char) -> (&str, &str) {
    let mut escaped = false;
    for (index, c) in text.char_indices() {
        if c == '\n' || (c == quote && !escaped) {
            return (&text[..index], &text[index + 1..]);
        }
        escaped = c == '\\' && !escaped;
    }
    (text, "")
}
