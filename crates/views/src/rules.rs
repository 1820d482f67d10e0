//! A puzzle's rules, in our own words.

use crate::block::{Block, article};
use crate::{Draw, Lang, Look, say};

/// The rules, with the board and a sample.
pub struct Statement {
    pub(crate) blocks: Vec<Block>,
    /// The option that shows each move of a play.
    pub(crate) explain: &'static str,
}

/// For a terminal, in which `command` starts the binary.
pub fn text<P: Draw>(look: Look, command: &str) -> String {
    let (Statement { mut blocks, explain }, name) = (P::rules_in_words(look), P::NAME);
    blocks.push(Block::Prose(say!(
        look.lang,
        "To see each move, give the input to `{command} {name} {explain}`.",
        "과정을 보려면 이 입력을 `{command} {name} {explain}`에 넣으세요."
    )));
    blocks.iter().map(Block::text).collect::<Vec<_>>().join("\n\n") + "\n"
}

/// As a part of a page.
pub fn html<P: Draw>(lang: Lang) -> String {
    article(&P::rules_in_words(Look { lang, ascii: false }).blocks)
}
