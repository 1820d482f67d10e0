//! The sentence on where a program's shark game first goes wrong.

use teen_shark::model::{Board, Breach, Departure, Line, Move};
use teen_shark::{Cell, Swim};

use super::named;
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
                "{at}: {cell} should hold {right}, but your program has {found} there, left over \
                 from another branch.",
                "{at}: {cell}은(는) {right}이어야 하는데, 프로그램에서는 다른 분기의 결과가 남아 \
                 {found}입니다."
            )
        }
        Breach::NotAhead(cell) => say!(
            lang,
            "{at}: the shark at {shark} faces {way}, but your program moves it to {cell}.",
            "{at}: {shark}의 상어는 {way}을 보고 있는데 프로그램은 상어를 {cell}(으)로 보냅니다."
        ),
        Breach::NoFish(cell) => say!(
            lang,
            "{at}: {cell} is empty, but your program moves the shark there.",
            "{at}: {cell}은(는) 빈 칸인데 프로그램은 상어를 그 칸으로 보냅니다."
        ),
        Breach::Score { right, found } => say!(
            lang,
            "{at}: this meal brings the score to {right}, but your program counts {found}.",
            "{at}: 이 물고기까지 먹으면 {right}점인데 프로그램은 {found}점으로 계산합니다."
        ),
        Breach::Missed(fish, cell) => say!(
            lang,
            "{at}: the shark at {shark} may eat fish {fish} at {cell}, but your program never \
             tries that here.",
            "{at}: {shark}의 상어는 {cell}의 {fish}번 물고기를 먹을 수 있는데, 프로그램은 여기서 \
             그 물고기를 먹어 보지 않습니다."
        ),
        Breach::NotCounted(score) => say!(
            lang,
            "{at}: the game ends with {score}, but your program does not count that score.",
            "{at}: 게임이 {score}점으로 끝나는데 프로그램은 이 점수를 답에 반영하지 않습니다."
        ),
        Breach::Swim { right: Some(right), found, .. } => swim(&at, &right, found, shark, look),
        Breach::Swim { right: None, .. } => say!(
            lang,
            "{at}: every living fish has moved, but your program makes another move.",
            "{at}: 살아 있는 물고기가 모두 이동했는데 프로그램은 물고기를 또 이동시킵니다."
        ),
    }
}

fn swim(at: &str, right: &Swim, found: Option<Move>, shark: Cell, look: Look) -> String {
    let (lang, Swim { fish, from, to, .. }) = (look.lang, *right);
    match found {
        Some(Move { fish: other, .. }) if other != fish => say!(
            lang,
            "{at}: fish {fish} should move next, from {from} to {to}, but your program moves fish \
             {other}.",
            "{at}: {fish}번 물고기가 {from}에서 {to}(으)로 이동할 차례인데 프로그램은 {other}번 \
             물고기를 이동시킵니다."
        ),
        Some(Move { from: stale, .. }) if stale != from => say!(
            lang,
            "{at}: fish {fish} is at {from}, but your program moves it from {stale}.",
            "{at}: {fish}번 물고기는 {from}에 있는데 프로그램은 {stale}에서 이동시킵니다."
        ),
        Some(made) if made.to == shark => say!(
            lang,
            "{at}: fish {fish} should move from {from} to {to}, but your program moves it into \
             the shark's cell, {shark}.",
            "{at}: {fish}번 물고기는 {from}에서 {to}(으)로 가야 하는데 프로그램은 상어가 있는 \
             {shark}(으)로 보냅니다."
        ),
        Some(made) if made.to == to => {
            let (cell, right, found) = difference(&Board::from(&right.after), &made.after, look);
            say!(
                lang,
                "{at}: after fish {fish} moves from {from} to {to}, {cell} should hold {right}, \
                 but your program has {found} there.",
                "{at}: {fish}번 물고기가 {from}에서 {to}(으)로 이동하고 나면 {cell}은(는) \
                 {right}이어야 하는데, 프로그램에서는 {found}입니다."
            )
        }
        Some(Move { to: wrong, .. }) if wrong != from => say!(
            lang,
            "{at}: fish {fish} should move from {from} to {to}, but your program moves it to \
             {wrong}.",
            "{at}: {fish}번 물고기는 {from}에서 {to}(으)로 가야 하는데 프로그램은 {wrong}(으)로 \
             보냅니다."
        ),
        _ => say!(
            lang,
            "{at}: fish {fish} should move from {from} to {to}, but your program does not move \
             it.",
            "{at}: {fish}번 물고기는 {from}에서 {to}(으)로 가야 하는데 프로그램은 이동시키지 \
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
            say!(lang, "fish {fish} facing {way}", "{fish}번 물고기, {way}")
        }
        Some((fish, None)) => {
            say!(lang, "fish {fish} facing direction 0", "{fish}번 물고기, 0번 방향")
        }
        None => say!(lang, "no fish", "빈 칸"),
    };
    (cell, content(right), content(found))
}
