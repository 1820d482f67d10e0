//! The cause of a failure, or that none was found.

use tutor::step::{Finding, WrongStep};

use super::checked::Checked;
use super::runs::shown;
use crate::cause::{self, Comparison};
use crate::draw::{Draw, Look};
use crate::style::{STRONG, escape, paint, wrap};
use crate::{say, step};

/// Paragraphs for a terminal. What was seen in the program itself outranks what is inferred.
pub(super) fn paragraphs<P: Draw>(checked: &Checked<'_, P>) -> Vec<String> {
    let report = checked.report;
    let account = report.likely_account();
    let shown_move = match report.wrong_step() {
        Some(step) => Some(wrong_step(step, checked)),
        None => comparison(checked).filter(|_| report.has_exact_cause()).map(|it| it.text),
    };
    let rest = all_right(checked).or_else(|| no_cause(checked)).map(|text| wrap(&text, 0));
    [account.map(|account| cause::paragraph(account, look(checked))), shown_move, rest]
        .into_iter()
        .flatten()
        .collect()
}

fn wrong_step<P: Draw>(step: &WrongStep, checked: &Checked<'_, P>) -> String {
    let (report, lang) = (checked.report, checked.setting.lang);
    let mut lines = vec![paint(STRONG, step::title(step, &file_name(checked), lang))];
    lines.extend(blamed_code(step, checked).map(|code| format!("  {code}")));
    if report.counterexample().is_some_and(|trial| trial.case.to_string() != step.case.to_string())
    {
        lines.push(say!(
            lang,
            "This is on the first input above.",
            "위의 첫 번째 입력에서 찾았습니다."
        ));
    }
    lines.extend(step::sentences(step, lang).iter().map(|sentence| wrap(sentence, 0)));
    format!("{}\n\n{}", lines.join("\n"), step::boards(step, lang))
}

/// The line of the source that made the step.
pub(super) fn blamed_code<P: Draw>(step: &WrongStep, checked: &Checked<'_, P>) -> Option<String> {
    checked.report.source.as_ref()?.line(step.line?).map(shown)
}

pub(super) fn file_name<P: Draw>(checked: &Checked<'_, P>) -> String {
    escape(checked.report.source.as_ref().map_or(checked.program, |source| &source.name))
}

/// That every board is right, and what is left.
pub(super) fn all_right<P: Draw>(
    Checked { report, setting, .. }: &Checked<'_, P>,
) -> Option<String> {
    let Some(Finding::AllRight { unseen, .. }) = &report.step else { return None };
    Some(step::all_right(unseen.as_deref(), setting.lang))
}

/// The id and the text of each cause.
pub(super) fn causes<P: Draw>(checked: &Checked<'_, P>) -> Vec<(&'static str, String)> {
    let causes = checked.report.account.iter().flat_map(|account| &account.causes);
    causes.map(|cause| (cause.suspect.id, cause::text::<P>(cause, look(checked)))).collect()
}

/// That the search came up empty, unless something else accounts for the failure.
pub(super) fn no_cause<P: Draw>(
    Checked { report, setting, .. }: &Checked<'_, P>,
) -> Option<String> {
    (report.searched && report.account.is_none() && !report.is_explained()).then(|| {
        say!(
            setting.lang,
            "No reading of the rules that we model fits your answers. The fault may be one of \
             bookkeeping, such as a move that is not undone, or there may be several.",
            "규칙을 잘못 읽은 경우 중에는 내 답과 들어맞는 것이 없습니다. 이동을 되돌리지 않는 것 \
             같은 상태 관리 실수이거나, 버그가 여러 개일 수 있습니다.",
        )
    })
}

fn comparison<P: Draw>(checked: &Checked<'_, P>) -> Option<Comparison> {
    let (account, trial) = checked.report.account.as_ref().zip(checked.report.counterexample())?;
    Comparison::new(account, &trial.case, trial.answer?, look(checked))
}

fn look<P: Draw>(checked: &Checked<'_, P>) -> Look {
    Look { lang: checked.setting.lang, ascii: false }
}
