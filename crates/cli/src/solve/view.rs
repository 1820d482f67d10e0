//! What is printed for each case.

use views::{Detail, Draw, Line, Look};

use super::digits::answer_lines;

#[derive(Clone, Copy)]
pub(super) enum View {
    Answer,
    Explain(Detail, Look),
    Json,
}

pub(super) struct Rendered {
    pub(super) text: String,
    pub(super) cases: usize,
}

impl View {
    /// How many cases to handle together: enough to hide the hand-overs, few enough to bound memory.
    pub(super) fn batch_size(self) -> usize {
        match self {
            Self::Answer => 8192,
            Self::Json => 512,
            Self::Explain(..) => 32,
        }
    }

    /// Shows the best play of each case.
    pub(super) fn render<P: Draw>(self, cases: &[P::Case]) -> Rendered {
        let text = match self {
            Self::Answer => answer_lines::<P>(cases),
            _ => cases.iter().map(|case| self.render_line(&Line::<P>::best(case)).text).collect(),
        };
        Rendered { text, cases: cases.len() }
    }

    pub(super) fn render_line<P: Draw>(self, line: &Line<P>) -> Rendered {
        let text = match self {
            Self::Answer => line.score().to_string(),
            Self::Explain(detail, look) => P::explain(line, detail, look),
            Self::Json => line.json(),
        };
        Rendered { text: text + "\n", cases: 1 }
    }
}
