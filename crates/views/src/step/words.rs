//! What the boards show at the first wrong step, in sentences.

use teen_shark::{Cell, Direction};
use tutor::step::{Instead, Origin, Swim, Wrong, WrongStep};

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

/// What should have happened, what did, and when the fish last was so.
pub(crate) fn sentences(step: &WrongStep, lang: Lang) -> Vec<String> {
    let due = if let Wrong::Move(swim, _) = step.wrong { Some(should(swim, lang)) } else { None };
    due.into_iter().chain([seen(step, lang)]).chain(origin(step, lang)).collect()
}

fn should(Swim { fish, from, was_facing, facing, to }: Swim, lang: Lang) -> String {
    let (was, now) = (pointer(was_facing), pointer(facing));
    match from.step(was_facing) {
        _ if was_facing == facing => say!(
            lang,
            "Fish {fish} at {from} faces {was}, so it should go to {to}.",
            "{from}의 {fish}번 물고기는 {was} 방향을 보고 있으므로 {to}(으)로 가야 합니다.",
        ),
        Some(_) => say!(
            lang,
            "Fish {fish} at {from} faces {was}, where the shark is, so it should turn {now} and go to {to}.",
            "{from}의 {fish}번 물고기는 {was} 쪽에 상어가 있으므로 {now} 방향으로 돌아 {to}(으)로 가야 합니다.",
        ),
        None => say!(
            lang,
            "Fish {fish} at {from} faces {was}, off the edge, so it should turn {now} and go to {to}.",
            "{from}의 {fish}번 물고기는 {was} 쪽이 벽이므로 {now} 방향으로 돌아 {to}(으)로 가야 합니다.",
        ),
    }
}

fn seen(step: &WrongStep, lang: Lang) -> String {
    match step.wrong {
        Wrong::Move(swim, instead) => did(swim.from, instead, lang),
        Wrong::MovesAgain(fish) => say!(
            lang,
            "Fish {fish} has made its move, and the board shows no meal since. Your program moves \
             it a second time.",
            "{fish}번 물고기는 이미 이동했고, 그 뒤로 보드에서 먹힌 물고기는 없습니다. 내 코드는 \
             이 물고기를 한 번 더 움직입니다.",
        ),
        Wrong::SecondRound => say!(
            lang,
            "Every fish has moved, so the shark should eat next. In your program the fish all swim a \
             second time, with no meal between.",
            "물고기가 모두 이동했으므로 상어가 먹을 차례입니다. 내 코드는 상어가 먹지 않은 채 물고기를 \
             모두 한 번 더 움직입니다.",
        ),
        Wrong::Facing(cell) => {
            let fish = step.fish().map_or(0, teen_shark::Fish::number);
            let [right, found] =
                [&step.right, &step.found].map(|it| it.direction_at(cell).map_or("?", pointer));
            say!(
                lang,
                "Fish {fish} at {cell} should face {right}, but in your program it faces {found}.",
                "{cell}의 {fish}번 물고기는 {right} 방향을 봐야 하는데, 내 코드에서는 {found} 방향을 봅니다.",
            )
        }
        Wrong::Meal { from, heading, to } if from.ray(heading).contains(&to) => say!(
            lang,
            "The shark at {from} may only go to a cell that holds a fish. Your program sends it to \
             {to}, which is empty.",
            "{from}의 상어는 물고기가 있는 칸으로만 갈 수 있는데, 내 코드는 빈 칸인 {to}(으)로 보냅니다.",
        ),
        Wrong::Meal { from, heading, to } => {
            let way = pointer(heading);
            say!(
                lang,
                "The shark at {from} faces {way}, and may only eat along that line. Your program \
                 sends it to {to}.",
                "{from}의 상어는 {way} 방향의 물고기만 먹을 수 있는데, 내 코드는 {to}(으)로 보냅니다.",
            )
        }
        Wrong::EarlyMeal(cell) => say!(
            lang,
            "The shark should eat once all the fish have moved. Your program empties {cell} on the \
             board as it was before they moved.",
            "상어는 물고기가 모두 이동한 뒤에 먹어야 합니다. 내 코드는 물고기가 이동하기 전의 \
             보드에서 {cell} 칸을 비웁니다.",
        ),
        Wrong::Vanishes(fish) => say!(
            lang,
            "Your board lacks a living fish, {fish}.",
            "살아 있어야 할 {fish}번 물고기가 내 코드의 보드에는 없습니다.",
        ),
        Wrong::NotRestored => say!(
            lang,
            "A later branch starts from an earlier branch's board, wholly or in part.",
            "앞서 탐색한 경우에서 바뀐 보드가 복구되지 않은 채로 다음 경우를 시작합니다.",
        ),
        Wrong::NoPosition => say!(
            lang,
            "This board is no position of the true game. It is shown beside the true one that is \
             most like it.",
            "규칙대로라면 나올 수 없는 보드입니다. 올바른 보드 가운데 가장 비슷한 것과 \
             나란히 놓았습니다.",
        ),
    }
}

fn did(from: Cell, instead: Instead, lang: Lang) -> String {
    match instead {
        Instead::MovedTo(to)
            if [from.row().abs_diff(to.row()), from.col().abs_diff(to.col())].contains(&3) =>
        {
            say!(
                lang,
                "Your program moves it to {to}, on the opposite side of the sea.",
                "내 코드는 보드 반대편인 {to}(으)로 옮깁니다.",
            )
        }
        Instead::MovedTo(to) => {
            say!(lang, "Your program moves it to {to}.", "내 코드는 {to}(으)로 옮깁니다.")
        }
        Instead::MovedOrDisplaced(to, other) => say!(
            lang,
            "In your program it trades cells with fish {other} at {to}: either it goes there, or \
             fish {other} moves out of turn.",
            "내 코드에서는 {to}의 {other}번 물고기와 자리를 바꿉니다. 그리로 갔거나, {other}번이 \
             차례가 아닌데 움직였습니다.",
        ),
        Instead::MovedFrom(old) => say!(
            lang,
            "Your program moves it as if from {old}, where it is not.",
            "내 코드는 이 물고기가 {old}에 있는 것처럼 옮깁니다.",
        ),
        Instead::InTwoCells(fish, [one, other]) => say!(
            lang,
            "In your program, fish {fish} is then in two cells, {one} and {other}.",
            "내 코드에서는 그 뒤 {fish}번 물고기가 {one}, {other} 두 칸에 있습니다.",
        ),
        Instead::Lost(fish) => say!(
            lang,
            "In your program, fish {fish} is then in no cell.",
            "내 코드에서는 그 뒤 {fish}번 물고기가 보드에서 사라집니다.",
        ),
        Instead::Skipped => say!(
            lang,
            "Your program goes on without moving it.",
            "내 코드는 이 물고기를 움직이지 않고 넘어갑니다.",
        ),
        Instead::OthersFirst => say!(
            lang,
            "Before that, your program changes other cells.",
            "내 코드는 그 전에 다른 칸을 바꿉니다.",
        ),
    }
}

fn origin(step: &WrongStep, lang: Lang) -> Option<String> {
    let Origin::EarlierBranch(meals) = step.origin.as_ref()? else {
        return Some(match step.wrong {
            Wrong::Move(_, Instead::MovedFrom(_)) => {
                say!(lang, "That is a cell that it had before.", "이 물고기가 전에 있던 칸입니다.")
            }
            Wrong::Meal { .. } => say!(
                lang,
                "That is how the fish that it last ate faced before its turn.",
                "마지막에 먹은 물고기가 회전하기 전에 보던 방향입니다.",
            ),
            _ => say!(
                lang,
                "That is how it faced before it turned.",
                "이 물고기가 회전하기 전에 보던 방향대로입니다."
            ),
        });
    };
    let meals = listed(meals);
    Some(match step.wrong {
        Wrong::NotRestored => say!(
            lang,
            "What the branch that ate {meals} changed is not put back.",
            "{meals}번을 먹은 경우에서 바꾼 내용이 남아 있습니다.",
        ),
        Wrong::Move(_, Instead::MovedFrom(_)) => say!(
            lang,
            "That is where an earlier branch left it, the one that ate {meals}.",
            "앞서 {meals}번을 먹은 경우에서 이 물고기가 있던 칸입니다.",
        ),
        Wrong::Move(_, Instead::MovedTo(_)) | Wrong::Facing(_) => say!(
            lang,
            "Its cell is restored, but it faces as an earlier branch left it, the one that ate {meals}.",
            "위치는 복구되었지만, 방향은 앞서 {meals}번을 먹은 경우에서 보던 그대로입니다.",
        ),
        Wrong::Meal { .. } => say!(
            lang,
            "That is how the fish that it last ate faced in an earlier branch, the one that ate {meals}.",
            "마지막에 먹은 물고기가 앞서 {meals}번을 먹은 경우에서 보던 방향입니다.",
        ),
        _ => say!(
            lang,
            "It was eaten in an earlier branch, the one that ate {meals}.",
            "앞서 {meals}번을 먹은 경우에서 먹혔던 물고기입니다.",
        ),
    })
}

fn pointer(direction: Direction) -> &'static str {
    arrow(direction, false)
}
