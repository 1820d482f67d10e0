//! What is known of a failure whose cause is not.

use tutor::{Puzzle, Searched, Tendency};

use super::checked::Checked;
use super::outline::{Outline, Weight};
use super::runs;
use super::verdict::headline;
use crate::block::Block;
use crate::{say, step};

pub(super) fn add<P: Puzzle>(outline: &mut Outline, checked: &Checked<'_, P>) {
    let (report, lang) = (checked.report, checked.setting.lang);
    let Some(failure) = &report.failure else { return };
    if let Some(remark) = report.step.as_ref().and_then(|finding| step::remark(finding, lang)) {
        let weight = if report.is_explained() { Weight::Evidence } else { Weight::Detail };
        outline.add(weight, [Block::Prose(remark)]);
    }
    if report.is_explained() {
        return;
    }
    let search =
        report.searched.filter(|_| report.diagnosis.is_none()).map(|searched| match searched {
            Searched::Wholly => say!(lang, "No cause was found.", "원인을 찾지 못했습니다."),
            Searched::Partly => say!(
                lang,
                "Time ran out before a cause was found.",
                "원인을 찾기 전에 시간이 다 되었습니다."
            ),
        });
    let tendency = report.tendency.map(|tendency| in_common(tendency, checked));
    let facts = search.into_iter().chain(tendency).reduce(|one, other| format!("{one} {other}"));
    if outline.reasons.is_empty() {
        let ending = runs::ending(failure.run.ending, lang)
            .map(|how| say!(lang, "Ended by {how}.", "종료 원인: {how}."));
        outline.reasons.extend(ending.or(facts.clone()).or_else(|| Some(headline(checked))));
    }
    let weight = if report.diagnosis.is_some() { Weight::Detail } else { Weight::Essential };
    outline.add(weight, facts.map(Block::Prose));
}

fn in_common<P: Puzzle>(tendency: Tendency, checked: &Checked<'_, P>) -> String {
    let lang = checked.setting.lang;
    match tendency {
        Tendency::AlwaysOff(by @ 0..) => say!(
            lang,
            "Every answer was too high by exactly {by}.",
            "내 출력은 매번 정답보다 정확히 {by}만큼 큽니다."
        ),
        Tendency::AlwaysOff(by) => {
            let by = by.unsigned_abs();
            say!(
                lang,
                "Every answer was too low by exactly {by}.",
                "내 출력은 매번 정답보다 정확히 {by}만큼 작습니다."
            )
        }
        Tendency::NeverAbove => say!(
            lang,
            "No answer was above the best. So a legal play is scored too low, or is missed, as by \
             a prune, an early return or a memo.",
            "정답보다 큰 출력은 한 번도 없었습니다. 가능한 진행의 점수를 낮게 계산하거나, \
             가지치기, 이른 return, 메모이제이션 등으로 그 진행을 빠뜨리고 있습니다."
        ),
        Tendency::Above { given, best } => {
            let shown = checked.report.counterexample().map(|trial| (trial.answer, trial.expected));
            let input = if shown == Some((Some(given), best)) {
                lang.pick("this input", "이 입력")
            } else {
                lang.pick("another input", "다른 입력")
            };
            say!(
                lang,
                "On {input} your program answers {given}, above the best, {best}. No legal play \
                 scores that.",
                "{input}에서 내 출력 {given}은(는) 정답 {best}보다 큽니다. 규칙대로는 나올 수 없는 \
                 점수입니다."
            )
        }
    }
}
