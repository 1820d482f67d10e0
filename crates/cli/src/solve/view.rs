//! What is printed for each case.

use std::fmt::Write;

use views::{Detail, Draw, Line, Look};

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
        let mut text = String::new();
        if let Self::Answer = self {
            for answer in P::answers(cases) {
                // Writing to a string cannot fail.
                let _ = writeln!(text, "{answer}");
            }
        } else {
            text.extend(cases.iter().map(|case| self.render_line(&Line::<P>::best(case)).text));
        }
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
