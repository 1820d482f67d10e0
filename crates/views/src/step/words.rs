//! What went wrong, in sentences.

use teen_shark::{Cell, Direction, Fish};
use tutor::step::{Instead, Leak, Swim, Wrong, WrongStep};

use crate::lang::Lang;
use crate::layout::listed;
use crate::say;
use crate::shark::words::arrow;

/// `First wrong step: sol.py, line 24, after the shark eats 7`.
pub(crate) fn title(step: &WrongStep, file: &str, lang: Lang) -> String {
    let meals = listed(&step.meals);
    match step.line {
        Some(line) => say!(
            lang,
            "First wrong step: {file}, line {line}, after the shark eats {meals}",
            "처음 틀린 곳: {file} {line}번째 줄, 상어가 {meals}번 물고기를 먹은 뒤",
        ),
        None => say!(
            lang,
            "First wrong step: after the shark eats {meals}",
            "처음 틀린 곳: 상어가 {meals}번 물고기를 먹은 뒤",
        ),
    }
}

/// What should have happened, and what did.
pub(crate) fn sentences(step: &WrongStep, lang: Lang) -> Vec<String> {
    let mut sentences = match &step.wrong {
        Wrong::Move(swim, instead) => vec![should(*swim, lang), did(*swim, *instead, lang)],
        Wrong::Round if step.line.is_some() || step.leak == Leak::Likely => vec![say!(
            lang,
            "Here your board becomes one that no play of the true game reaches.",
            "여기에서 보드가 규칙대로라면 나올 수 없는 모양이 됩니다.",
        )],
        Wrong::Round => vec![say!(
            lang,
            "This is the first of your boards that is no position of the true game. Print the board \
             after each fish to see which move goes wrong.",
            "규칙대로라면 나올 수 없는 첫 번째 보드입니다. 한 마리 움직일 때마다 보드를 출력하면 \
             어느 이동이 틀렸는지 알 수 있습니다.",
        )],
        &Wrong::Facing { fish, cell } => {
            let [right, found] = [&step.right, &step.found]
                .map(|board| board.direction_at(cell).map_or("?", pointer));
            let facing = say!(
                lang,
                "Fish {fish} at {cell} should face {right}, but in your program it faces {found}.",
                "{cell}의 {fish}번 물고기는 {right} 방향이어야 하는데, 내 프로그램에서는 {found} 방향입니다.",
            );
            vec![facing]
        }
        &Wrong::Meal { from, heading, to } => {
            let heading_arrow = pointer(heading);
            vec![if from.ray(heading).contains(&to) {
                say!(
                    lang,
                    "The shark at {from} may only go to a cell that holds a fish. Your program \
                     sends it to {to}, which is empty.",
                    "{from}의 상어는 물고기가 있는 칸으로만 갈 수 있는데, 내 프로그램은 빈 칸인 \
                     {to}(으)로 보냅니다.",
                )
            } else {
                say!(
                    lang,
                    "The shark at {from} faces {heading_arrow}, and may only eat along that line. \
                     Your program sends it to {to}.",
                    "{from}의 상어는 {heading_arrow} 방향에 있는 물고기만 먹을 수 있는데, 내 \
                     프로그램은 {to}(으)로 보냅니다.",
                )
            }]
        }
        Wrong::Restore(_) if only_lacks_fish(step) => vec![say!(
            lang,
            "This branch starts on a board that lacks a living fish, at the mark. Either another \
             branch ate it and did not put it back, or the shark's move empties the wrong cell.",
            "이 분기는 살아 있어야 할 물고기가 빠진 보드에서 시작합니다(표시한 칸). 다른 분기에서 \
             먹고 되돌려 놓지 않았거나, 상어가 이동하면서 엉뚱한 칸을 비웠습니다.",
        )],
        Wrong::Restore(earlier) => {
            let earlier = listed(earlier);
            vec![say!(
                lang,
                "A later branch starts from an earlier branch's board, the one that ate \
                 {earlier}: the state was not restored. Give each choice of prey its own deep copy \
                 of the board and the fish.",
                "다음 분기가 앞서 탐색한 분기({earlier}번을 먹은 경우)의 보드에서 시작합니다. \
                 상태가 복원되지 않았습니다. 먹이를 고를 때마다 보드와 물고기 정보를 깊은 복사로 \
                 넘기세요.",
            )]
        }
    };
    sentences.extend(leak(step, lang));
    sentences
}

fn leak(step: &WrongStep, lang: Lang) -> Option<String> {
    match (&step.wrong, step.leak) {
        (Wrong::Restore(_), _) | (_, Leak::None) => None,
        (_, Leak::Possible) => Some(say!(
            lang,
            "Another branch was searched before this one, so see that positions and directions \
             are restored too.",
            "이 분기보다 먼저 탐색한 분기가 있으니, 위치와 방향도 복원되는지 확인하세요.",
        )),
        (_, Leak::Likely) => Some(say!(
            lang,
            "This comes after the search has turned back from another branch. Most likely that \
             branch's state was not restored: give each choice of prey its own deep copy of the \
             board and the fish.",
            "다른 분기를 탐색하고 돌아온 뒤의 일입니다. 그 분기의 상태가 복원되지 않았을 가능성이 \
             큽니다. 먹이를 고를 때마다 보드와 물고기 정보를 깊은 복사로 넘기세요.",
        )),
    }
}

/// No fish has moved, so nothing proves that the board is another branch's.
fn only_lacks_fish(step: &WrongStep) -> bool {
    let mut marked = Cell::ALL.into_iter().filter(|&cell| step.differs_at(cell)).peekable();
    marked.peek().is_some() && marked.all(|cell| step.found.fish_at(cell).is_none())
}

fn should(Swim { fish, from, was_facing, facing, to }: Swim, lang: Lang) -> String {
    let (was, now) = (pointer(was_facing), pointer(facing));
    match from.step(was_facing) {
        _ if was_facing == facing => say!(
            lang,
            "Fish {fish} at {from} faces {was}. It should go to {to}.",
            "{from}의 {fish}번 물고기는 {was} 방향이므로 {to}(으)로 가야 합니다.",
        ),
        Some(_) => say!(
            lang,
            "Fish {fish} at {from} faces {was}, where the shark is. It should turn to {now} and go to {to}.",
            "{from}의 {fish}번 물고기는 {was} 방향에 상어가 있으므로, {now} 방향으로 돌아 {to}(으)로 가야 합니다.",
        ),
        None => say!(
            lang,
            "Fish {fish} at {from} faces {was}, off the edge. It should turn to {now} and go to {to}.",
            "{from}의 {fish}번 물고기는 {was} 방향이 경계 밖이므로, {now} 방향으로 돌아 {to}(으)로 가야 합니다.",
        ),
    }
}

fn did(Swim { from, .. }: Swim, instead: Instead, lang: Lang) -> String {
    match instead {
        Instead::MovedTo(to)
            if [from.row().abs_diff(to.row()), from.col().abs_diff(to.col())].contains(&3) =>
        {
            say!(
                lang,
                "Your program moved it to {to}: it left the sea, and came back on the opposite side.",
                "내 프로그램은 {to}(으)로 옮겼습니다. 경계를 넘어 반대편으로 나왔습니다.",
            )
        }
        Instead::MovedTo(to) => {
            say!(lang, "Your program moved it to {to}.", "내 프로그램은 {to}(으)로 옮겼습니다.")
        }
        Instead::MovedOrDisplaced(to, next) => say!(
            lang,
            "In your program it ends up on {to}: it moved there, or it was skipped, and fish \
             {next} swapped with it.",
            "내 프로그램에서는 {to}에 가 있습니다. 그리로 옮겼거나, 차례를 건너뛰어 {next}번 \
             물고기와 자리가 바뀌었습니다.",
        ),
        Instead::MovedFrom(stale) => say!(
            lang,
            "Your program moved it as if from {stale}, where it is not. When a fish is displaced \
             by a swap, its stored position must change too.",
            "내 프로그램은 이 물고기가 {stale}에 있는 것처럼 옮겼습니다. 자리를 바꿔 밀려난 \
             물고기도 저장해 둔 위치를 고쳐야 합니다.",
        ),
        Instead::Doubled => say!(
            lang,
            "Your program put it there, but it also stays in its old cell, {from}.",
            "내 프로그램은 그리로 옮겼지만, 원래 칸인 {from}에도 그대로 남겨 두었습니다.",
        ),
        Instead::Lost(other) => say!(
            lang,
            "Your program put it there, but fish {other}, which was there, did not come to {from}.",
            "내 프로그램은 그리로 옮겼지만, 그 칸에 있던 {other}번 물고기를 {from}(으)로 옮기지 않았습니다.",
        ),
        Instead::Stayed => say!(
            lang,
            "Your program left it where it was, and went on.",
            "내 프로그램은 이 물고기를 제자리에 둔 채 다음으로 넘어갔습니다.",
        ),
        Instead::Other => say!(
            lang,
            "Your program changed the board in another way.",
            "내 프로그램은 보드를 이와 다르게 바꿨습니다.",
        ),
    }
}

/// That no step is wrong, and what is left.
pub(crate) fn all_right(unseen: Option<&[Fish]>, lang: Lang) -> String {
    match unseen.map(listed) {
        None => say!(
            lang,
            "No wrong step: every board is right, and the best play is among them. So look at the \
             score: how it is added up, and when it is recorded.",
            "틀린 이동은 없습니다. 보드는 모두 맞고, 최적의 진행도 그 안에 있습니다. 점수를 \
             더하는 방법과 최댓값을 갱신하는 시점을 확인하세요.",
        ),
        Some(meals) => say!(
            lang,
            "No wrong step: every board is right. But none shows the shark eating {meals}, as the \
             best play does. See whether that branch is tried, and then look at the score.",
            "틀린 이동은 없습니다. 보드는 모두 맞지만, 최적의 진행처럼 {meals}번을 차례로 먹는 \
             보드가 없습니다. 그 분기를 탐색하는지 보고, 그다음 점수 계산을 확인하세요.",
        ),
    }
}

fn pointer(direction: Direction) -> &'static str {
    arrow(direction, false)
}
