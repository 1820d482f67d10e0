//! Reports as one page to share. Every text passes through [`escape`] on its way in.

mod cause;
mod step;

use tutor::{Trial, Verdict};

use super::checked::Checked;
use super::runs::{self, Extent};
use super::text::compiler_message;
use super::{findings, notes, table, verdict};
use crate::draw::{Draw, title};
use crate::lang::Lang;
use crate::page::{document, escape, prose};
use crate::{say, style};

/// A self-contained page for one program, or a table and a report each for several.
pub fn page<P: Draw>(checks: &[Checked<'_, P>], lang: Lang) -> String {
    let puzzle = title(P::NAME, lang);
    let heading = say!(lang, "{puzzle}: report of a check", "{puzzle} 채점 결과");
    let (tab, summary) = match checks {
        [only] => (format!("{} {}", only.report.verdict().code(), name(only)), String::new()),
        _ => (heading.clone(), summary(checks, lang)),
    };
    let reports: Vec<_> = (1..).zip(checks).map(|(id, checked)| report(id, checked)).collect();
    let reports = reports.join("\n");
    let body =
        format!("<main class=\"reports\">\n<h1>{heading}</h1>\n{summary}\n{reports}\n</main>");
    document(&tab, &body, lang)
}

fn summary<P: Draw>(checks: &[Checked<'_, P>], lang: Lang) -> String {
    let headings = table::headings(lang).map(|heading| format!("<th>{heading}</th>")).concat();
    let rows = (1..).zip(checks).map(|(id, checked)| {
        let cells = [
            format!(r##"<a href="#program-{id}">{}</a>"##, escape(&name(checked))),
            badge(checked.report.verdict()),
            escape(&table::slowest(checked)),
            escape(&table::cause(checked)),
        ];
        format!("<tr><td>{}</td></tr>", cells.join("</td><td>"))
    });
    format!("<table>\n<tr>{headings}</tr>\n{}\n</table>", rows.collect::<Vec<_>>().join("\n"))
}

fn report<P: Draw>(id: usize, checked: &Checked<'_, P>) -> String {
    let report = checked.report;
    let mut parts = vec![
        format!("<h2>{} {}</h2>", badge(report.verdict()), escape(&name(checked))),
        format!("<p>{}</p>", escape(&verdict::headline(checked))),
    ];
    let message = report.compile_error.as_deref().map(compiler_message);
    parts.extend(message.map(|message| format!("<pre>{}</pre>", escape(&message))));
    parts.extend(trials(checked));
    parts.extend(notes(checked));
    parts.extend(
        report.likely_account().map(|account| cause::account(account, checked.setting.lang)),
    );
    parts.extend(report.wrong_step().map(|step| step::wrong_step(step, checked)));
    parts.extend(findings::all_right(checked).as_deref().map(cause::paragraph));
    parts.extend(findings::no_cause(checked).as_deref().map(cause::paragraph));
    parts.extend(plays(checked));
    format!("<article id=\"program-{id}\">\n{}\n</article>", parts.join("\n"))
}

/// The cases that the user chose, and the counterexample unless it is one of them.
fn trials<P: Draw>(checked: &Checked<'_, P>) -> Vec<String> {
    let (report, lang) = (checked.report, checked.setting.lang);
    let chosen = (1..).zip(&report.chosen).map(|(number, trial)| {
        let code = trial.verdict().code();
        let heading = say!(lang, "Case {number}: {code}", "케이스 {number}: {code}");
        run(checked, &heading, trial, Extent::Whole)
    });
    let heading = match (&report.shrunk, &report.failure) {
        (Some(_), _) => lang.pick("Counterexample, shrunk", "간단하게 줄인 반례"),
        (None, Some(_)) => lang.pick("Counterexample", "반례"),
        (None, None) => lang.pick("An example", "예"),
    };
    let is_listed = |trial: &Trial<P>| report.chosen.iter().any(|own| own.cases() == trial.cases());
    let example = report.counterexample().filter(|trial| !is_listed(trial));
    chosen.chain(example.map(|trial| run(checked, heading, trial, Extent::End))).collect()
}

fn run<P: Draw>(
    checked: &Checked<'_, P>,
    heading: &str,
    trial: &Trial<P>,
    extent: Extent,
) -> String {
    let input =
        (checked.setting.lang.pick("Input", "입력"), checked.report.fed.input(&trial.cases()));
    let fields = runs::fields(checked, trial, extent).into_iter();
    let fields = fields.map(|(title, lines)| (title, lines.join("\n")));
    let fields = [input].into_iter().chain(fields).map(|(title, text)| {
        format!("<div><dt>{title}</dt><dd><pre>{}</pre></dd></div>", escape(&text))
    });
    format!("<h3>{heading}</h3>\n<dl>{}</dl>", fields.collect::<Vec<_>>().join("\n"))
}

fn notes<P: Draw>(checked: &Checked<'_, P>) -> Option<String> {
    let items = notes::texts(checked).map(|text| match text.split_once('\n') {
        Some((words, quoted)) => format!("<li>{}<pre>{}</pre></li>", prose(words), escape(quoted)),
        None => format!("<li>{}</li>", prose(&text)),
    });
    let (items, heading) =
        (items.collect::<Vec<_>>().join("\n"), checked.setting.lang.pick("Notes", "참고"));
    (!items.is_empty()).then(|| format!("<h3>{heading}</h3>\n<ul>{items}</ul>"))
}

/// Both plays where the program's rules are known, else the branch of its wrong step, else the best.
fn plays<P: Draw>(checked: &Checked<'_, P>) -> Option<String> {
    let (report, lang) = (checked.report, checked.setting.lang);
    let trial = report.counterexample().filter(|trial| !trial.is_right)?;
    let both = report.likely_account().and_then(|account| cause::both_plays(account, trial, lang));
    let branch = || report.wrong_step().map(|step| step::true_game(step, lang));
    Some(both.or_else(branch).unwrap_or_else(|| cause::best_play::<P>(&trial.case, lang)))
}

fn name<P: Draw>(checked: &Checked<'_, P>) -> String {
    style::escape(checked.program)
}

fn badge(verdict: Verdict) -> String {
    let class = if verdict == Verdict::Accepted { "passed" } else { "failed" };
    format!(r#"<span class="verdict {class}">{}</span>"#, verdict.code())
}
