//! A self-contained page that steps through frames. Its script knows no rule of either puzzle.

use serde::Serialize;

use crate::puzzle::to_json;

/// Every string here is made by this program from a validated case, so none needs escaping.
pub(crate) struct Page {
    pub(crate) title: &'static str,
    pub(crate) input: String,
    pub(crate) view_box: &'static str,
    /// SVG for all that stands still.
    pub(crate) scenery: String,
    /// SVG for each thing that moves, drawn around the origin. Its `.turns` part also rotates.
    pub(crate) sprites: Vec<String>,
    /// The label of the switch that shows minor frames, if there are any.
    pub(crate) minor_steps: Option<&'static str>,
    pub(crate) frames: Vec<Frame>,
}

#[derive(Default, Serialize)]
pub(crate) struct Frame {
    pub(crate) title: String,
    pub(crate) detail: String,
    pub(crate) score: u16,
    /// One for each sprite.
    pub(crate) poses: Vec<Pose>,
    /// SVG between the scenery and the sprites.
    pub(crate) marks: String,
    pub(crate) minor: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Pose {
    pub(crate) x: i32,
    pub(crate) y: i32,
    /// In degrees, clockwise.
    pub(crate) angle: i32,
    pub(crate) hidden: bool,
}

impl Page {
    pub(crate) fn render(&self) -> String {
        let sprites =
            self.sprites.iter().map(|sprite| format!(r#"<g class="sprite">{sprite}</g>"#));
        format!(
            include_str!("page.html"),
            title = self.title,
            input = self.input.trim_end(),
            best = self.frames.last().map_or(0, |frame| frame.score),
            view_box = self.view_box,
            scenery = self.scenery,
            sprites = sprites.collect::<Vec<_>>().join("\n"),
            minor_label = self.minor_steps.unwrap_or_default(),
            minor_hidden = if self.minor_steps.is_some() { "" } else { " hidden" },
            frames = to_json(&self.frames).replace('<', "\\u003c"),
            style = concat!(include_str!("page.css"), include_str!("boards.css")),
            script = include_str!("player.js"),
        )
    }
}
