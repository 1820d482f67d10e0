//! What the terminal and the page both say of the shark's game.

use std::iter;

use teen_shark::{Case, Direction, Fish, Meal, PlayError, Swim, best_play_after};

use crate::layout::listed;
use crate::{Lang, say};

/// An arrow, or in ASCII a point of the compass.
pub(crate) const fn arrow(direction: Direction, ascii: bool) -> &'static str {
    const ARROWS: [&str; 8] = ["↑", "↖", "←", "↙", "↓", "↘", "→", "↗"];
    const COMPASS: [&str; 8] = ["N", "NW", "W", "SW", "S", "SE", "E", "NE"];
    if ascii { COMPASS[direction.index()] } else { ARROWS[direction.index()] }
}

/// What makes a fish turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blocker {
    Wall,
    Shark,
}

/// What the fish turned away from, in order, each with the directions that it blocked.
pub(super) fn blockers(swim: &Swim, ascii: bool) -> Vec<(Blocker, String)> {
    let ways = iter::successors(Some(swim.was_facing), |way| Some(way.turned()));
    let tried: Vec<_> = ways.take_while(|&way| way != swim.facing).collect();
    let blocker = |way| swim.from.step(way).map_or(Blocker::Wall, |_| Blocker::Shark);
    let runs = tried.chunk_by(|&one, &next| blocker(one) == blocker(next)).map(|run| {
        let arrows: Vec<_> = run.iter().map(|&way| arrow(way, ascii)).collect();
        (blocker(run[0]), arrows.join(" "))
    });
    runs.collect()
}

/// Why the game ends after its last meal.
pub(super) fn ending(last: &Meal, lang: Lang) -> &'static str {
    match last.reach() {
        [] => lang.pick(
            "The shark faces a wall, so the game ends.",
            "상어 앞이 벽이므로 게임이 끝납니다.",
        ),
        [_] => lang.pick(
            "The one cell ahead of the shark is empty, so the game ends.",
            "상어 앞의 한 칸이 비어 있으므로 게임이 끝납니다.",
        ),
        _ => lang.pick(
            "The cells ahead of the shark are all empty, so the game ends.",
            "상어 앞의 칸이 모두 비어 있으므로 게임이 끝납니다.",
        ),
    }
}

/// Why the shark cannot eat `opening`.
pub(super) fn forbidden(case: &Case, opening: &[Fish], error: PlayError, lang: Lang) -> String {
    let index = match error {
        PlayError::OutOfReach { index } => index,
        PlayError::WrongFirstMeal { first } => {
            let fish = opening[0];
            return say!(
                lang,
                "meal 1 cannot be fish {fish}: the shark always begins with fish {first}, at (0, 0)",
                "{fish}번 물고기를 처음에 먹을 수는 없습니다. 상어는 항상 (0, 0)의 {first}번 물고기부터 먹습니다"
            );
        }
    };
    let (number, fish, eaten) = (index + 1, opening[index], &opening[..index]);
    let play = best_play_after(case, eaten).expect("the meals before the first error are legal");
    let last = &play.moves()[index - 1];
    let (cell, prey, previous) = (last.cell, listed(last.prey()), last.fish);
    if prey.is_empty() {
        say!(
            lang,
            "meal {number} cannot be fish {fish}: after fish {previous} no fish is ahead of the shark, so the game is over",
            "{fish}번 물고기를 {number}번째로 먹을 수는 없습니다. {previous}번 물고기를 먹고 나면 상어 앞에 물고기가 없어 게임이 끝납니다"
        )
    } else if eaten.contains(&fish) {
        say!(
            lang,
            "meal {number} cannot be fish {fish}: it is already eaten, and the shark at {cell} can reach only fish {prey}",
            "{fish}번 물고기를 {number}번째로 먹을 수는 없습니다. 이미 먹은 물고기이고, {cell}의 상어가 먹을 수 있는 물고기는 {prey}번뿐입니다"
        )
    } else {
        say!(
            lang,
            "meal {number} cannot be fish {fish}: once the fish have moved, the shark at {cell} can reach only fish {prey}",
            "{fish}번 물고기를 {number}번째로 먹을 수는 없습니다. 물고기가 이동한 뒤 {cell}의 상어가 먹을 수 있는 물고기는 {prey}번뿐입니다"
        )
    }
}
