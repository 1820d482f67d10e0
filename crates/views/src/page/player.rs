//! A board with the controls that step through a game on it.

use tutor::Answer;

use super::frames::{Branch, Pose};
use crate::Lang;

/// A game to step through. Every string in it is made by this crate, so none needs escaping.
pub struct Player {
    pub(crate) board: Board,
    pub(crate) game: Branch,
    /// What the running score is shown against.
    pub(crate) goal: Answer,
}

/// What a game is drawn on.
pub(crate) struct Board {
    pub(crate) view_box: &'static str,
    /// SVG for all that stands still.
    pub(crate) scenery: String,
    /// SVG for each thing that moves, drawn around the origin. Its `.turns` part also rotates.
    pub(crate) sprites: Vec<String>,
    /// The class of each kind of mark, and what it means.
    pub(crate) legend: Vec<(&'static str, &'static str)>,
    /// The label of the switch that shows minor frames, if there are any.
    pub(crate) minor_steps: Option<&'static str>,
    /// SVG that marks a sprite which stands or faces otherwise in another play. With none, a
    /// frame's title tells all that it does.
    pub(crate) difference: Option<fn(Pose) -> String>,
}

impl Player {
    /// The player under `heading`, which is HTML.
    pub(crate) fn html(&self, heading: &str, lang: Lang) -> String {
        let Board { view_box, scenery, sprites, legend, minor_steps, .. } = &self.board;
        let sprites = sprites.iter().map(|sprite| format!(r#"<g class="sprite">{sprite}</g>"#));
        let legend = legend.iter().map(|(class, meaning)| {
            let swatch =
                format!(r#"<rect class="{class}" x="2" y="2" width="22" height="22" rx="6"/>"#);
            format!(
                r#"<li><svg viewBox="0 0 26 26" aria-hidden="true">{swatch}</svg>{meaning}</li>"#
            )
        });
        format!(
            include_str!("player.html"),
            heading = heading,
            score = lang.pick("Score", "점수"),
            goal = self.goal,
            board = lang.pick("The board", "보드"),
            view_box = view_box,
            scenery = scenery,
            sprites = sprites.collect::<Vec<_>>().join("\n"),
            back = lang.pick("Back", "이전"),
            play = lang.pick("Play", "재생"),
            pause = lang.pick("Pause", "멈춤"),
            next = lang.pick("Next", "다음"),
            best = lang.pick("Back to the best play", "최적의 진행으로 돌아가기"),
            minor_hidden = if minor_steps.is_some() { "" } else { " hidden" },
            minor_steps = minor_steps.unwrap_or_default(),
            legend = legend.collect::<String>(),
            game = self.game.pack().to_string().replace('<', "\\u003c"),
        )
    }
}
