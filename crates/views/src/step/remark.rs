//! What there is to say of a program's boards, when no step is wrong.

use tutor::step::{BestPlay, Finding, Gap};

use crate::lang::Lang;
use crate::layout::listed;
use crate::say;

pub(crate) fn remark(finding: &Finding, lang: Lang) -> Option<String> {
    match finding {
        Finding::Wrong(_) => None,
        Finding::AllRight(best_play) => Some(all_right(best_play, lang)),
        Finding::Inconclusive(gap) => inconclusive(*gap, lang),
    }
}

fn all_right(best_play: &BestPlay, lang: Lang) -> String {
    match best_play {
        BestPlay::Seen => say!(
            lang,
            "No wrong step: every board seen on this input is right, and the best play is among \
             them. So look at the score: how it is added up, and when it is recorded.",
            "이 입력에서 확인한 보드는 모두 맞고, 최적의 진행도 그 안에 있습니다. 점수를 더하는 \
             방법과 최댓값을 갱신하는 시점을 확인하세요.",
        ),
        BestPlay::Unseen(meals) => {
            let meals = listed(meals);
            say!(
                lang,
                "No wrong step: every board seen is right. But none shows the shark eating \
                 {meals}, as the best play does. See whether that branch is tried.",
                "확인한 보드는 모두 맞지만, 최적의 진행처럼 {meals}번을 차례로 먹는 경우는 나오지 \
                 않았습니다. 그 경우를 탐색하는지 확인하세요.",
            )
        }
        BestPlay::UnseenElsewhere => say!(
            lang,
            "No wrong step: every board seen is right. But on a longer game that also fails, the \
             best play is not among them. See whether every branch is tried.",
            "확인한 보드는 모두 맞지만, 더 긴 다른 반례에서는 최적의 진행이 나오지 않았습니다. \
             모든 경우를 탐색하는지 확인하세요.",
        ),
    }
}

fn inconclusive(gap: Gap, lang: Lang) -> Option<String> {
    Some(match gap {
        Gap::NotTraced | Gap::Unclear => return None,
        Gap::NotBuilt => say!(
            lang,
            "The boards were not traced: the copy that watches them did not compile.",
            "추적용 사본이 컴파일되지 않아 보드를 추적하지 못했습니다.",
        ),
        Gap::TooSlow => say!(
            lang,
            "The boards were not traced: the copy that watches them ran out of time.",
            "추적용 사본이 제한 시간 안에 끝나지 않아 보드를 추적하지 못했습니다.",
        ),
        Gap::AnswersOtherwise => say!(
            lang,
            "The trace was not used: the copy that watches the boards answers otherwise than your \
             program. An unset variable or an index out of range can do that.",
            "추적용 사본의 결과가 내 코드와 달라 추적 내용을 쓰지 않았습니다. 초기화하지 않은 \
             변수나 범위를 벗어난 인덱스가 있으면 이럴 수 있습니다.",
        ),
        Gap::NoBoard => say!(
            lang,
            "The trace shows no board on which the fish move by the rules.",
            "실행을 추적했지만 물고기가 규칙대로 움직이는 보드를 찾지 못했습니다.",
        ),
        Gap::Cut => say!(
            lang,
            "The boards are right as far as they could be followed, which is not to the end.",
            "보드를 끝까지 따라가지는 못했습니다. 확인한 곳까지는 모두 맞습니다.",
        ),
    })
}
