//! Self-contained pages, which hold any number of players. Their script knows no rule of either
//! puzzle: it only shows frames.

mod frames;
mod player;
mod plays;

pub(crate) use frames::{Branch, Fork, Frame, Move, Pose};
pub(crate) use player::Board;
pub(crate) use player::Player;
pub(crate) use plays::Plays;
pub(crate) use plays::Side;

use crate::Lang;

/// A whole page around `body`, which is HTML.
pub(crate) fn document(title: &str, body: &str, lang: Lang) -> String {
    format!(
        include_str!("page.html"),
        lang = lang.code(),
        title = escape(title),
        style = concat!(
            include_str!("page.css"),
            include_str!("player.css"),
            include_str!("boards.css"),
            include_str!("report.css")
        ),
        body = body,
        no_script = lang.pick(
            "This page needs JavaScript to step through a play.",
            "진행 과정을 넘겨 보려면 JavaScript가 필요합니다."
        ),
        script = include_str!("player.js"),
    )
}

/// A sentence, with what it quotes in backticks set as code.
pub fn prose(sentence: &str) -> String {
    let text = escape(sentence);
    if text.matches('`').count() % 2 == 1 {
        return text;
    }
    let parts = text.split('`').zip([["", ""], ["<code>", "</code>"]].into_iter().cycle());
    parts.flat_map(|(part, [open, close])| [open, part, close]).collect()
}

/// Text, to stand in an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
