//! A program's best play beside the true one.

use crate::layout::side_by_side;
use crate::style::{BAD, STRONG, paint, wrap};
use crate::{Lang, say};

/// How a program plays one case, beside the true best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The first broken rule or missed move, unwrapped and unstyled. A few bugs have no one move
    /// to blame.
    pub sentence: Option<String>,
    /// Both plays and that sentence, for a terminal, with no line feed at the end.
    pub text: String,
}

impl Comparison {
    /// The two plays, then the sentence, then `more`.
    pub(crate) fn of(sides: [Side; 2], sentence: Option<String>, more: &str, lang: Lang) -> Self {
        let [own, best] = sides;
        let (printed, right) = (own.score, best.score);
        let plays = side_by_side(&[
            own.lines(&say!(lang, "Your program: {printed}", "내 코드: {printed}점")),
            best.lines(&say!(lang, "The best play: {right}", "최적의 진행: {right}점")),
        ]);
        let said = sentence.as_ref().map(|sentence| paint(BAD, wrap(sentence, 0)));
        let parts = [Some(plays), said, (!more.is_empty()).then(|| more.to_owned())];
        Self { sentence, text: parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n") }
    }
}

/// One of the two plays.
pub(crate) struct Side {
    pub(crate) score: u16,
    /// A line of headings, then a line for each move.
    pub(crate) table: Vec<String>,
    /// The move to mark, from 0.
    pub(crate) marked: Option<usize>,
}

impl Side {
    fn lines(self, title: &str) -> Vec<String> {
        let rows = self.table.iter().enumerate().map(|(line, text)| match self.marked {
            Some(marked) if marked + 1 == line => paint(BAD, format!("> {text}")),
            _ => format!("  {text}"),
        });
        [format!("  {}", paint(STRONG, title))].into_iter().chain(rows).collect()
    }
}
