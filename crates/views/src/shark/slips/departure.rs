//! The sentence on where a program's shark game first goes wrong.

use teen_shark::model::{Board, Breach, Departure, Line, Move};
use teen_shark::{Cell, Direction, Swim};

use crate::shark::words::arrow;
use crate::{Look, say};

pub(super) fn sentence(departure: &Departure, look: Look) -> String {
    let (lang, round, shark) = (look.lang, departure.meal + 1, departure.shark.0);
    let way = named(departure.shark.1, look);
    let at = match departure.line {
        Line::Own => say!(lang, "Round {round}", "{round}라운드"),
        Line::Best => say!(lang, "Round {round} of the best play", "최적의 진행 {round}라운드"),
    };
    match departure.breach {
        Breach::Leftover { right, found } => {
            let (cell, right, found) = difference(&right, &found, look);
            say!(
                lang,
                "{at}: {cell} should hold {right}, but your code has {found} there, left over \
                 from another branch.",
                "{at}: {cell}의 올바른 상태는 {right}인데, 내 코드에서는 다른 경우의 결과가 남아 \
                 {found}입니다."
            )
        }
        Breach::NotAhead(cell) => say!(
            lang,
            "{at}: the shark at {shark} faces {way}, but your code moves it to {cell}.",
            "{at}: {shark}의 상어는 {way}을 보고 있는데 내 코드는 상어를 {cell}(으)로 보냅니다."
        ),
        Breach::NoFish(cell) => say!(
            lang,
            "{at}: {cell} is empty, but your code moves the shark there.",
            "{at}: {cell}은(는) 빈 칸인데 내 코드는 상어를 그 칸으로 보냅니다."
        ),
        Breach::Score { right, found } => say!(
            lang,
            "{at}: this meal brings the score to {right}, but your code counts {found}.",
            "{at}: 이 물고기까지 먹으면 {right}점인데 내 코드는 {found}점으로 계산합니다."
        ),
        Breach::Missed(fish, cell) => say!(
            lang,
            "{at}: the shark at {shark} may eat fish {fish} at {cell}, but your code never \
             tries that here.",
            "{at}: {shark}의 상어는 {cell}의 {fish}번 물고기를 먹을 수 있는데, 내 코드는 그 물고기를 \
             먹는 경우를 빠뜨립니다."
        ),
        Breach::NotCounted(score) => say!(
            lang,
            "{at}: the game ends with {score}, but your code does not count that score.",
            "{at}: 게임이 {score}점으로 끝나는데 내 코드는 이 점수를 답에 반영하지 않습니다."
        ),
        Breach::Swim { right: Some(right), found, .. } => swim(&at, &right, found, shark, look),
        Breach::Swim { right: None, .. } => say!(
            lang,
            "{at}: every living fish has moved, but your code makes another move.",
            "{at}: 살아 있는 물고기가 모두 이동했는데 내 코드는 물고기를 또 옮깁니다."
        ),
    }
}

fn swim(at: &str, right: &Swim, found: Option<Move>, shark: Cell, look: Look) -> String {
    let (lang, Swim { fish, from, to, .. }) = (look.lang, *right);
    match found {
        Some(Move { fish: other, .. }) if other != fish => say!(
            lang,
            "{at}: fish {fish} should move next, from {from} to {to}, but your code moves fish \
             {other}.",
            "{at}: {fish}번 물고기가 {from}에서 {to}(으)로 이동할 차례인데 내 코드는 {other}번 \
             물고기를 옮깁니다."
        ),
        Some(Move { from: stale, .. }) if stale != from => say!(
            lang,
            "{at}: fish {fish} is at {from}, but your code moves it from {stale}.",
            "{at}: {fish}번 물고기는 {from}에 있는데 내 코드는 {stale}에서 옮깁니다."
        ),
        Some(made) if made.to == shark => say!(
            lang,
            "{at}: fish {fish} should move from {from} to {to}, but your code moves it into \
             the shark's cell, {shark}.",
            "{at}: {fish}번 물고기는 {from}에서 {to}(으)로 가야 하는데 내 코드는 상어가 있는 \
             {shark}(으)로 보냅니다."
        ),
        Some(made) if made.to == to => {
            let (cell, right, found) = difference(&Board::from(&right.after), &made.after, look);
            say!(
                lang,
                "{at}: after fish {fish} moves from {from} to {to}, {cell} should hold {right}, \
                 but your code has {found} there.",
                "{at}: {fish}번 물고기가 {from}에서 {to}(으)로 이동하고 나면 {cell}의 올바른 상태는 \
                 {right}인데, 내 코드에서는 {found}입니다."
            )
        }
        Some(Move { to: wrong, .. }) if wrong != from => say!(
            lang,
            "{at}: fish {fish} should move from {from} to {to}, but your code moves it to \
             {wrong}.",
            "{at}: {fish}번 물고기는 {from}에서 {to}(으)로 가야 하는데 내 코드는 {wrong}(으)로 \
             보냅니다."
        ),
        _ => say!(
            lang,
            "{at}: fish {fish} should move from {from} to {to}, but your code does not move \
             it.",
            "{at}: {fish}번 물고기는 {from}에서 {to}(으)로 가야 하는데 내 코드는 옮기지 \
             않습니다."
        ),
    }
}

/// The first cell in which two boards differ, and what each has there.
fn difference(right: &Board, found: &Board, look: Look) -> (Cell, String, String) {
    let differs = |&cell: &Cell| right.fish_at(cell) != found.fish_at(cell);
    let (cell, lang) = (Cell::ALL.into_iter().find(differs).unwrap_or(Cell::TOP_LEFT), look.lang);
    let content = |board: &Board| match board.fish_at(cell) {
        Some((fish, Some(way))) => {
            let way = named(way, look);
            say!(lang, "fish {fish} facing {way}", "{way}의 {fish}번 물고기")
        }
        Some((fish, None)) => {
            say!(lang, "fish {fish} facing direction 0", "0번 방향의 {fish}번 물고기")
        }
        None => say!(lang, "no fish", "빈 칸"),
    };
    (cell, content(right), content(found))
}

/// `direction 8 (↗)`. In Korean a particle after it follows 방향.
fn named(direction: Direction, Look { lang, ascii }: Look) -> String {
    let (number, arrow) = (direction.number(), arrow(direction, ascii));
    say!(lang, "direction {number} ({arrow})", "{number}번 방향({arrow})")
}
