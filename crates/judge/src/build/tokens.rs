//! Just enough of a lexer to look at a source without being fooled by its comments and strings.

use tutor::Language;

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

/// Drops what stands under `#ifdef LOCAL`, `#ifndef ONLINE_JUDGE` and the like.
pub(super) fn outside_conditionals<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut depth = 0_usize;
    let mut kept = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        match tokens[index..] {
            [Token::Symbol('#'), Token::Word("if" | "ifdef" | "ifndef"), ..] => depth += 1,
            [Token::Symbol('#'), Token::Word("endif"), ..] => depth = depth.saturating_sub(1),
            _ => kept.extend((depth == 0).then_some(token)),
        }
    }
    kept
}

/// Where `token`, which was cut from `source`, begins in it.
pub(super) fn offset(source: &str, token: &str) -> usize {
    token.as_ptr().addr() - source.as_ptr().addr()
}

/// A token's text in the source, and what to put in its place. Lines keep their numbers.
pub(super) type Edit<'a> = (&'a str, String);

pub(super) fn edited(source: &str, mut edits: Vec<Edit<'_>>) -> String {
    edits.sort_by_key(|(token, _)| std::cmp::Reverse(offset(source, token)));
    let mut text = source.to_owned();
    for (token, new) in edits {
        let start = offset(source, token);
        text.replace_range(start..start + token.len(), &new);
    }
    text
}
