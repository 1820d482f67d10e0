//! The cause of a failure, and the plays that show it.

use tutor::Trial;
use tutor::cause::Account;

use crate::cause::{Comparison, Finding, certainty, rarity};
use crate::draw::{Draw, Line, Look};
use crate::lang::Lang;
use crate::page::prose;

pub(super) fn account<P: Draw>(account: &Account<P>, lang: Lang) -> String {
    let heading =
        if account.exact { lang.pick("Cause", "원인") } else { lang.pick("Guess", "추정") };
    let (rule_title, code_title) =
        (lang.pick("The rule", "규칙"), lang.pick("The code", "확인할 곳"));
    let mut parts = vec![format!("<h3>{heading}</h3>"), paragraph(&certainty(account, lang))];
    parts.extend(account.causes.iter().map(|cause| {
        let Finding { habit, alike, rule, code } =
            Finding::of::<P>(cause, Look { lang, ascii: false });
        let alike: String = alike.iter().map(|other| paragraph(other)).collect();
        let [habit, rule, code] = [&habit, rule, code].map(prose);
        format!(
            "<div class=\"finding\"><p><strong>{habit}</strong></p>{alike}\n\
             <p><span>{rule_title}</span> {rule}</p>\n<p><span>{code_title}</span> {code}</p></div>"
        )
    }));
    parts.extend(rarity(account, lang).as_deref().map(paragraph));
    parts.join("\n")
}

/// The program's play beside the true one, if the account gives what the program printed.
pub(super) fn both_plays<P: Draw>(
    account: &Account<P>,
    trial: &Trial<P>,
    lang: Lang,
) -> Option<String> {
    let comparison =
        Comparison::new(account, &trial.case, trial.answer?, Look { lang, ascii: false })?;
    let sentence =
        comparison.sentence.map(|said| format!("<p class=\"blame\">{}</p>\n", prose(&said)));
    let heading = if account.exact {
        lang.pick("<h3>The program's play</h3>", "<h3>프로그램의 진행</h3>")
    } else {
        lang.pick("<h3>If the guess is right</h3>", "<h3>추정이 맞을 때의 진행</h3>")
    };
    let plays = P::plays(&trial.case, &account.rules, lang);
    let (found, right) =
        (plays.found.html(heading, lang), plays.right.html(best_heading(lang), lang));
    Some(format!("{}<div class=\"pair\">\n{found}{right}</div>", sentence.unwrap_or_default()))
}

pub(super) fn best_play<P: Draw>(case: &P::Case, lang: Lang) -> String {
    P::player(&Line::best(case), lang).html(best_heading(lang), lang)
}

fn best_heading(lang: Lang) -> &'static str {
    lang.pick("<h3>The best play</h3>", "<h3>최적의 진행</h3>")
}

pub(super) fn paragraph(sentences: &str) -> String {
    format!("<p>{}</p>", prose(sentences))
}
