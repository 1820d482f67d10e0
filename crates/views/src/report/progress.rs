//! What is said while a check runs.

use tutor::{Puzzle, Stage};

use super::checked::Checked;
use super::verdict::headline;
use crate::lang::Lang;
use crate::say;
use crate::style::counted;

/// The title of a stage.
pub fn stage(stage: Stage, lang: Lang) -> &'static str {
    match stage {
        Stage::Suite => lang.pick("Stored cases", "내장 케이스"),
        Stage::Several => lang.pick("Several cases to a run", "한 번에 여러 케이스"),
        Stage::Rare => lang.pick("Rare cases", "드문 케이스"),
        Stage::Random => lang.pick("Random cases", "무작위 케이스"),
        Stage::Confirm => {
            lang.pick("Running the failure again", "실패한 케이스를 다시 실행하는 중")
        }
        Stage::Cause => lang.pick("Looking for the cause", "원인을 찾는 중"),
        Stage::Shrink => lang.pick("Looking for a simpler case", "더 간단한 반례를 찾는 중"),
    }
}

/// One line for the moment when a failure is confirmed, before its cause is known.
pub fn announcement<P: Puzzle>(checked: &Checked<'_, P>) -> String {
    let (lang, verdict) = (checked.setting.lang, headline(checked));
    let failure = checked.report.failure.as_ref().filter(|trial| trial.earlier.is_empty());
    match failure.map(|trial| (trial.expected, trial.answer)) {
        Some((expected, Some(given))) => say!(
            lang,
            "{verdict}: expected {expected}, got {given}.",
            "{verdict} (정답 {expected}, 내 출력 {given})"
        ),
        Some((expected, None)) => say!(
            lang,
            "{verdict}: expected {expected}, got no answer.",
            "{verdict} (정답 {expected}, 내 답 없음)"
        ),
        None => verdict,
    }
}

/// For the moment when every case that failed before has been answered rightly.
pub fn earlier_failures_pass(lang: Lang) -> &'static str {
    lang.pick(
        "The earlier failures pass now. Checking the rest.",
        "앞서 틀렸던 케이스는 이제 모두 맞습니다. 나머지를 채점합니다.",
    )
}

/// For a check that the user cut short.
pub fn interrupted<P: Puzzle>(Checked { report, setting, .. }: &Checked<'_, P>) -> String {
    let (lang, seed, right) = (setting.lang, setting.seed, report.right);
    if report.failure.is_some() {
        return say!(
            lang,
            "Interrupted. That is what was found so far.",
            "중단했습니다. 여기까지 찾은 내용입니다."
        );
    }
    let answers = counted(right, "right answer");
    say!(
        lang,
        "Interrupted after {answers} and no wrong one (seed {seed}).",
        "중단했습니다. 지금까지 케이스 {right}개를 맞혔고 틀린 답은 없습니다(시드 {seed}).",
    )
}
