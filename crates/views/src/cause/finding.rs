//! The words for one cause.

use tutor::cause::Cause;

use crate::{Draw, Lang, Look, say};

/// More ways than this are counted, not listed.
const MOST_ALIKE: usize = 6;

/// One cause, in whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What the program does.
    pub habit: String,
    /// Each other way in which the code could be so.
    pub alike: Vec<String>,
    /// The true rule.
    pub rule: &'static str,
    /// Where such a bug usually sits.
    pub code: &'static str,
}

impl Finding {
    /// The words for `cause`.
    pub fn of<P: Draw>(cause: &Cause<P::Slip>, look: Look) -> Self {
        let (mut finding, lang) = (P::finding(&cause.suspect.slips, look), look.lang);
        let mut others = Vec::new();
        for suspect in &cause.alike {
            let habit = P::finding(&suspect.slips, look).habit;
            if habit != finding.habit && !others.contains(&habit) {
                others.push(habit);
            }
        }
        let said = others.iter().take(MOST_ALIKE);
        finding.alike.extend(said.map(|habit| say!(lang, "Or: {habit}", "또는: {habit}")));
        if let Some(more @ 1..) = others.len().checked_sub(MOST_ALIKE) {
            finding.alike.push(unlisted(more, lang));
        }
        finding
    }

    pub(super) fn new(habit: String, (rule, code): Advice) -> Self {
        Self { habit, alike: Vec::new(), rule, code }
    }
}

/// The true rule, and where the bug usually sits.
pub(super) type Advice = (&'static str, &'static str);

/// A cause on one line, with each other way in which the code could be so.
pub fn text<P: Draw>(cause: &Cause<P::Slip>, look: Look) -> String {
    let Finding { habit, alike, .. } = Finding::of::<P>(cause, look);
    [vec![habit], alike].concat().join(" ")
}

fn unlisted(more: usize, lang: Lang) -> String {
    say!(
        lang,
        "Less likely slips that give the same answers: {more}.",
        "가능성은 낮지만 같은 답을 내는 실수가 {more}가지 더 있습니다."
    )
}
