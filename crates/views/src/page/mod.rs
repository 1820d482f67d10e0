//! Self-contained pages, which hold any number of players. Their script knows no rule of either
//! puzzle: it only shows frames.

mod frames;
mod player;

pub(crate) use frames::{Branch, Fork, Frame, Move, Pose};
pub(crate) use player::Board;
pub use player::Player;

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
            include_str!("boards.css")
        ),
        body = body,
        no_script = lang.pick(
            "This page needs JavaScript to step through a play.",
            "진행 과정을 넘겨 보려면 JavaScript가 필요합니다."
        ),
        script = include_str!("player.js"),
    )
}

/// Text, to stand in an element or a quoted attribute.
pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
