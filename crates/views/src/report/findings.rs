//! The cause of a failure, or that none was found.

use super::checked::Checked;
use crate::cause::{self, Comparison};
use crate::draw::{Draw, Look};
use crate::say;
use crate::style::wrap;

/// Paragraphs for a terminal.
pub(super) fn paragraphs<P: Draw>(checked: &Checked<'_, P>) -> Vec<String> {
    let Some(account) = &checked.report.account else {
        return no_cause(checked).iter().map(|text| wrap(text, 0)).collect();
    };
    let comparison =
        comparison(checked).filter(|_| account.exact).map(|comparison| comparison.text);
    [cause::paragraph(account, look(checked))].into_iter().chain(comparison).collect()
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
