//! Where in the source to look.

use serde::Serialize;
use tutor::{Name, Topic};

use super::checked::Checked;
use super::outline::Outline;
use crate::excerpt::Excerpt;
use crate::style::shown;
use crate::{Draw, Lang, say};

#[derive(Serialize)]
pub(super) struct Place {
    first_line: usize,
    last_line: usize,
    text: String,
}

pub(super) fn add<P: Draw>(outline: &mut Outline, checked: &Checked<'_, P>) {
    let Some(source) = &checked.report.source else { return };
    for tutor::Place { lines, focus, topic } in &checked.report.places {
        let text = label(topic, P::NAME, checked.setting.lang);
        let Some(mut excerpt) = Excerpt::of(source, lines, *focus, text.clone()) else { continue };
        if let Topic::WrongEntry { span, .. } = topic {
            excerpt = excerpt.underlining(source, span);
        }
        outline.add_excerpt(excerpt);
        outline.places.push(Place { first_line: *lines.start(), last_line: *lines.end(), text });
    }
}

/// Only a wrong entry has been seen to be wrong.
fn label(topic: &Topic, puzzle: Name, lang: Lang) -> String {
    let code = match (topic, puzzle) {
        (Topic::WrongEntry { written, right, .. }, _) => {
            let (written, right) = (shown(written), shown(right));
            return say!(
                lang,
                "This entry is wrong: `{written}` should be `{right}`.",
                "이 값이 틀렸습니다. `{written}`이(가) 아니라 `{right}`이(가) 맞습니다."
            );
        }
        (Topic::Choice, Name::Shark) => lang.pick("the loop over the prey", "먹이를 고르는 반복문"),
        (Topic::Choice, Name::Yut) => lang.pick("the loop over the pieces", "말을 고르는 반복문"),
        (Topic::Blocking, _) => lang.pick("the test that refuses a move", "이동을 막는 조건"),
        (Topic::FishMove, _) => lang.pick("the loop that moves a fish", "물고기를 옮기는 반복문"),
        (Topic::FishTurn, _) => {
            lang.pick("the function that turns a fish", "물고기의 방향을 돌리는 함수")
        }
        (Topic::Copy, _) => lang.pick("the copy before the call", "재귀 호출 전의 복사"),
        (Topic::Undo, _) => lang.pick("the undo after the call", "재귀 호출 뒤의 복구"),
        (Topic::EarlyExit, _) => lang.pick("this early exit", "탐색을 일찍 끝내는 조건"),
        (Topic::Table, Name::Shark) => lang.pick("the table of directions", "방향 배열"),
        (Topic::Table, Name::Yut) => lang.pick("this table of the board", "보드를 적은 배열"),
        (Topic::Shortcut, _) => lang.pick("the test for a blue square", "파란색 칸을 가리는 조건"),
        (Topic::Score, _) => lang.pick("how the best score is kept", "최댓값을 갱신하는 부분"),
    };
    say!(
        lang,
        "Look here: the mistake is likely in {code}.",
        "여기를 보세요. {code}이(가) 의심됩니다."
    )
}
