//! What to say of a slow program, and what would help.

use std::time::Duration;

use tutor::{Language, Name, Puzzle};

use super::checked::{Checked, Host};
use crate::say;
use crate::style::counted;

/// A right answer that took this share of the limit shows a slow program, not an endless loop.
const SLOW_SHARE: u32 = 10;

/// For right answers that come later than the original limit allows.
pub fn slow_warning<P: Puzzle>(checked: &Checked<'_, P>) -> String {
    let (lang, limit) = (checked.setting.lang, P::NAME.facts().time_limit);
    let (slowest, seconds) = (checked.report.slowest_right.as_secs_f64(), limit.as_secs());
    let warning = say!(
        lang,
        "The program is slow: a run took {slowest:.1} s, over the original limit of {seconds} s.",
        "내 코드가 느립니다. 한 케이스에 {slowest:.1}초가 걸려 원래 제한인 {seconds}초를 넘었습니다.",
    );
    let language = checked.report.source.as_ref().map(|source| source.language);
    let extra = language.and_then(|language| with_extra_time(language, limit)).map(|(name, time)| {
        let seconds = time.as_secs();
        say!(
            lang,
            "Baekjoon's usual extra time for {name} would make that {seconds} s, if this problem \
             allows it.",
            "이 문제에 백준의 {name} 추가 시간이 적용된다면 제한은 {seconds}초입니다.",
        )
    });
    [warning].into_iter().chain(extra).chain(remedies(checked)).collect::<Vec<_>>().join(" ")
}

pub(super) fn time_out<P: Puzzle>(checked: &Checked<'_, P>) -> String {
    let (lang, report) = (checked.setting.lang, checked.report);
    let (right, answers) = (report.right, counted(report.right, "answer"));
    let slowest = report.slowest_right.as_secs_f64();
    let finding = if right == 0 {
        say!(
            lang,
            "No answer came in time: the program is very slow, or never ends.",
            "제한 시간 안에 나온 답이 하나도 없습니다. 코드가 아주 느리거나 끝나지 않습니다.",
        )
    } else if report.slowest_right < checked.setting.time_limit / SLOW_SHARE {
        return say!(
            lang,
            "It gave {answers} rightly, within {slowest:.2} s each. So look for a loop or a \
             recursion that does not end on this input.",
            "케이스 {right}개는 {slowest:.2}초 안에 맞혔습니다. 이 입력에서 끝나지 않는 반복문이나 \
             재귀가 있는지 찾아보세요.",
        );
    } else {
        say!(
            lang,
            "It gave {answers} rightly and none wrongly, but it is slow.",
            "케이스 {right}개를 맞혔고 틀린 답은 없지만, 너무 느립니다.",
        )
    };
    let time_limit = say!(
        lang,
        "A higher --time-limit lets it finish.",
        "끝까지 채점해 보려면 --time-limit을 늘리세요.",
    );
    let time_limit = (right > 0 && checked.setting.host != Host::Browser).then_some(time_limit);
    [finding].into_iter().chain(remedies(checked)).chain(time_limit).collect::<Vec<_>>().join(" ")
}

fn with_extra_time(language: Language, limit: Duration) -> Option<(&'static str, Duration)> {
    match language {
        Language::Python => Some(("Python", 3 * limit + Duration::from_secs(2))),
        Language::JavaScript => Some(("Node.js", 3 * limit + Duration::from_secs(2))),
        Language::Java => Some(("Java", 2 * limit + Duration::from_secs(1))),
        Language::C | Language::Cpp | Language::Rust => None,
    }
}

fn remedies<P: Puzzle>(checked: &Checked<'_, P>) -> impl Iterator<Item = String> {
    let lang = checked.setting.lang;
    let python =
        checked.report.source.as_ref().filter(|source| source.language == Language::Python);
    let copies = python.filter(|source| source.text.contains("deepcopy(")).map(|_| {
        say!(
            lang,
            "`deepcopy` is very slow: copy with slices, or undo the move after the call.",
            "`deepcopy`는 매우 느립니다. 슬라이스로 복사하거나, 재귀 호출 뒤에 이동을 되돌리세요.",
        )
    });
    let twins = (P::NAME == Name::Yut).then(|| {
        say!(
            lang,
            "Pieces on start are alike, so it is enough to try one of them.",
            "시작 칸의 말들은 서로 같으므로 그중 하나만 움직여 보면 됩니다.",
        )
    });
    let can_choose = !checked.setting.has_own_tool && checked.setting.host != Host::Browser;
    let pypy = python.filter(|_| can_choose).map(|_| {
        say!(
            lang,
            "To check under PyPy, add --with pypy3.",
            "PyPy로 채점하려면 --with pypy3을 붙이세요."
        )
    });
    [copies, twins, pypy].into_iter().flatten()
}
