//! The one thing to do next.

use tutor::{Format, Name, Puzzle, Verdict};

use super::checked::Checked;
use crate::say;
use crate::step::lines_to_paste;
use crate::style::{escape, wrap};

pub(super) fn text<P: Puzzle>(checked: &Checked<'_, P>) -> Option<String> {
    let lang = checked.setting.lang;
    let saved = checked.saved.map(escape).map(|path| {
        say!(
            lang,
            "Saved as {path}, with its answer beside it.",
            "반례를 {path} 파일에 정답과 함께 저장했습니다."
        )
    });
    saved.into_iter().chain(step(checked)).reduce(|above, below| format!("{above}\n{below}"))
}

fn step<P: Puzzle>(checked: &Checked<'_, P>) -> Option<String> {
    let (report, lang, name) = (checked.report, checked.setting.lang, P::NAME);
    report.failure.as_ref()?;
    let has_ended = matches!(report.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    if name == Name::Shark && has_ended && !report.is_explained() {
        return Some(lines_to_paste(report.source.as_ref().map(|source| source.language), lang));
    }
    if report.is_explained() || report.verdict() != Verdict::WrongAnswer {
        return (!checked.setting.watching).then(|| {
            let step = say!(
                lang,
                "Next: fix that, and check again. With --watch, every save is checked.",
                "다음 할 일: 고친 뒤 다시 채점하세요. --watch를 붙이면 저장할 때마다 채점합니다.",
            );
            wrap(&step, 0)
        });
    }
    let (step, file) = match checked.saved.filter(|_| checked.setting.format == Format::Baekjoon) {
        Some(path) => (
            say!(
                lang,
                "Next: compare your play with the best one.",
                "다음 할 일: 최적의 진행과 내 프로그램을 비교해 보세요."
            ),
            format!(" {}", escape(path)),
        ),
        None => (
            say!(
                lang,
                "Next: compare your play with the best one. Run this, and paste the case:",
                "다음 할 일: 아래 명령에 반례를 붙여 넣어, 최적의 진행과 비교해 보세요.",
            ),
            String::new(),
        ),
    };
    Some(format!("{step}\n  puzzles {name} --explain{file}"))
}
