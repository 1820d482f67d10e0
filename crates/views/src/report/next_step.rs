//! The one thing to do next.

use tutor::step::Finding;
use tutor::{Format, Puzzle, Verdict};

use super::checked::{Checked, Host};
use super::outline::{Outline, Weight};
use crate::block::Block;
use crate::say;
use crate::step::lines_to_paste;
use crate::style::escape;

pub(super) fn add<P: Puzzle>(outline: &mut Outline, checked: &Checked<'_, P>) {
    let (report, lang) = (checked.report, checked.setting.lang);
    let Host::Terminal(command) = checked.setting.host else { return };
    if let Some(path) = checked.saved.map(escape) {
        let text = say!(lang, "{path}, with its answer beside it.", "{path} (정답 파일도 함께)");
        outline.add(Weight::Detail, [Block::labelled(lang.pick("Saved", "반례 저장"), text)]);
    }
    if report.failure.is_none() {
        return;
    }
    let has_ended = matches!(report.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    let lacks_boards = report.step.as_ref().is_some_and(Finding::lacks_boards);
    let next = |text| Block::labelled(lang.pick("Next", "할 일"), text);
    if has_ended && lacks_boards && !report.is_explained() {
        let lines = lines_to_paste(report.source.as_ref().map(|source| source.language), lang);
        let brief = say!(
            lang,
            "Paste the lines above into your code, and check again.",
            "위의 출력 코드를 내 코드에 붙여 넣고 다시 채점하세요."
        );
        return outline.add_foldable(vec![next(lines)], vec![next(brief)]);
    }
    let step = if report.verdict() == Verdict::WrongAnswer && !report.is_explained() {
        next(compare_plays(checked, command))
    } else if checked.setting.watching {
        next(say!(lang, "Fix that, and save.", "고친 뒤 저장하세요."))
    } else {
        next(say!(
            lang,
            "Fix that, and check again. With --watch, every save is checked.",
            "고친 뒤 다시 채점하세요. --watch를 붙이면 저장할 때마다 채점합니다.",
        ))
    };
    outline.add(Weight::Essential, [step]);
}

fn compare_plays<P: Puzzle>(checked: &Checked<'_, P>, command: &str) -> String {
    let (lang, explain) =
        (checked.setting.lang, format!("{} {} --explain", escape(command), P::NAME));
    match checked.saved.filter(|_| checked.setting.format == Format::Baekjoon).map(escape) {
        Some(path) => say!(
            lang,
            "Compare your play with the best one:\n{explain} {path}",
            "아래 명령으로 최적의 진행을 보고, 내 코드의 진행과 비교하세요.\n{explain} {path}"
        ),
        None => say!(
            lang,
            "Compare your play with the best one. Run this, and paste the input:\n{explain}",
            "아래 명령에 반례를 붙여 넣어, 최적의 진행과 비교하세요.\n{explain}",
        ),
    }
}
