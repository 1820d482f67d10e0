//! Reports as HTML.

use tutor::Verdict;

use super::checked::Checked;
use super::outline::Outline;
use super::{table, verdict};
use crate::block::article;
use crate::draw::{Draw, title};
use crate::lang::Lang;
use crate::page::{document, escape, prose};
use crate::{say, style};

/// All of a report but its verdict, as a part of a page.
pub fn fragment<P: Draw>(checked: &Checked<'_, P>) -> String {
    article(Outline::of(checked).blocks())
}

/// A self-contained page for one program, or a table and a report each for several.
pub fn page<P: Draw>(checks: &[Checked<'_, P>], lang: Lang) -> String {
    let puzzle = title(P::NAME, lang);
    let heading = say!(lang, "{puzzle}: report of a check", "{puzzle} 채점 결과");
    let (mut rows, mut reports) = (Vec::new(), Vec::new());
    for (id, checked) in (1..).zip(checks) {
        let (outline, badge) = (Outline::of(checked), badge(checked.report.verdict()));
        let name = escape(&style::escape(checked.program));
        let (slowest, reason) = (table::slowest(checked), prose(&outline.reasons.join("\n")));
        rows.push(format!(
            r##"<tr><td><a href="#program-{id}">{name}</a></td><td>{badge}</td><td>{slowest}</td><td>{reason}</td></tr>"##
        ));
        reports.push(format!(
            "<section id=\"program-{id}\">\n<h2>{badge} {name}</h2>\n<p>{}</p>\n{}\n</section>",
            escape(&verdict::with_figures(checked)),
            article(outline.blocks()),
        ));
    }
    let headings = table::headings(lang).map(|heading| format!("<th>{heading}</th>")).concat();
    let (tab, table) = match checks {
        [only] => (
            format!("{} {}", only.report.verdict().code(), style::escape(only.program)),
            String::new(),
        ),
        _ => (
            heading.clone(),
            format!("<table>\n<tr>{headings}</tr>\n{}\n</table>", rows.join("\n")),
        ),
    };
    let reports = reports.join("\n");
    document(
        &tab,
        &format!("<main class=\"reports\">\n<h1>{heading}</h1>\n{table}\n{reports}\n</main>"),
        lang,
    )
}

fn badge(verdict: Verdict) -> String {
    let class = if verdict == Verdict::Accepted { "passed" } else { "failed" };
    format!(r#"<span class="verdict {class}">{}</span>"#, verdict.code())
}
