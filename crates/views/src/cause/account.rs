//! The words and the plays for what inference found.

use tutor::Answer;
use tutor::cause::{Account, Cause, Suspect};

use crate::comparison::Comparison;
use crate::finding::Finding;
use crate::{Draw, Lang, Look, say};

/// More ways than this are counted, not listed.
const MOST_ALIKE: usize = 4;

impl Finding {
    /// The words for `cause`.
    pub fn of<P: Draw>(cause: &Cause<P::Slip>, look: Look) -> Self {
        let (mut finding, lang) = (P::finding(&cause.suspect.slips, look), look.lang);
        let is_arbitrary = |suspect: &Suspect<_>| suspect.surprise::<P>().is_arbitrary();
        let (mut seen, mut more) = (vec![finding.habit.clone()], 0);
        for suspect in &cause.alike {
            let habit = P::finding(&suspect.slips, look).habit;
            if seen.contains(&habit) {
                continue;
            }
            // Many entries of a table merely spoil a move, and would bury the likely ways.
            let is_far_fetched = is_arbitrary(suspect) && !is_arbitrary(&cause.suspect);
            if is_far_fetched || finding.alike.len() == MOST_ALIKE {
                more += 1;
            } else {
                finding.alike.push(say!(lang, "Or: {habit}", "또는: {habit}"));
            }
            seen.push(habit);
        }
        finding.alike.extend((more > 0).then(|| unlisted(more, lang)));
        finding
    }
}

impl Comparison {
    /// The comparison on a case for which the program `printed` a wrong answer. There is none if
    /// the account does not give that answer, as the play would then not be the program's.
    pub fn new<P: Draw>(
        account: &Account<P>,
        case: &P::Case,
        printed: Answer,
        look: Look,
    ) -> Option<Self> {
        if account.answer(case) != printed || printed == P::answer(case) {
            return None;
        }
        let (mut comparison, lang) = (P::compare(&account.rules, case, look), look.lang);
        if !account.exact {
            let proviso = lang.pick("If the guess is right:", "추정이 맞다면:");
            comparison.text = format!("{proviso}\n{}", comparison.text);
            comparison.sentence = comparison.sentence.map(|said| format!("{proviso} {said}"));
        }
        Some(comparison)
    }
}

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
