//! A yut game as a wrong program plays it, beside the best one.

use dice_yut::model::{Breach, Departure, Move, Rules, square_name};
use dice_yut::{Case, Square, Turn, best_play};

use crate::comparison::{Comparison, Side};
use crate::layout::Column::{Left, Right};
use crate::layout::table;
use crate::style::{FAINT, paint};
use crate::yut::words::label;
use crate::{Lang, Look, say};

pub(crate) fn compare(rules: &Rules, case: &Case, Look { lang, .. }: Look) -> Comparison {
    let (replay, play) = (rules.replay(case), best_play(case));
    let best: Vec<_> = play.moves().iter().map(as_move).collect();
    let (own_mark, best_mark) = match replay.departure {
        Some(Departure::Illegal { turn, .. } | Departure::Miscounted { turn, .. }) => {
            (Some(turn), None)
        }
        Some(Departure::Missed { turn, .. } | Departure::Undervalued { turn, .. }) => {
            (None, Some(turn))
        }
        None => (None, None),
    };
    let sides = [
        Side { score: replay.score.get(), table: turns(&replay.moves, lang), marked: own_mark },
        Side { score: play.score().get(), table: turns(&best, lang), marked: best_mark },
    ];
    let line = if own_mark.is_some() { &replay.moves } else { &best };
    let sentence = replay.departure.zip(own_mark.or(best_mark)).map(|(departure, index)| {
        let turn = index + 1;
        match line.get(index) {
            Some(made) => sentence(departure, turn, made, lang),
            None => ends_early(turn, lang),
        }
    });
    let key = lang.pick(
        "Letters tell squares apart: L left, B bottom, R right, C centre lane.",
        "숫자가 같은 칸은 글자로 구별합니다. L 왼쪽, B 아래, R 오른쪽, C 가운데 경로.",
    );
    Comparison::of(sides, sentence, &paint(FAINT, key), lang)
}

/// In Korean a particle after it follows 칸.
fn square(square: Square, lang: Lang) -> String {
    let name = square_name(square);
    lang.pick(&name.english, &name.korean).to_owned()
}

fn as_move(turn: &Turn) -> Move {
    let Turn { roll, from, to, .. } = *turn;
    let (piece, points) = (Some(turn.piece.number()), to.points().into());
    Move { roll, piece, from, to, points, total: turn.total.get() }
}

fn turns(moves: &[Move], lang: Lang) -> Vec<String> {
    let row = |(turn, made): (usize, &Move)| {
        let (from, to) = (label(made.from, lang), label(made.to, lang));
        let [piece, path] = match made.piece {
            Some(piece) => [piece.to_string(), format!("{from}-{to}")],
            None => ["-".to_owned(), "-".to_owned()],
        };
        [turn.to_string(), made.roll.to_string(), piece, path, made.total.to_string()]
    };
    let columns = [
        Right(lang.pick("turn", "턴")),
        Right(lang.pick("roll", "주사위")),
        Right(lang.pick("piece", "말")),
        Left(lang.pick("move", "이동")),
        Right(lang.pick("sum", "합계")),
    ];
    table(columns, &(1..).zip(moves).map(row).collect::<Vec<_>>())
}

fn ends_early(turn: usize, lang: Lang) -> String {
    say!(
        lang,
        "Turn {turn}: a roll is left to play, but your code ends the game.",
        "{turn}턴: 주사위가 남았는데 내 코드는 게임을 끝냅니다."
    )
}

/// `made` is the marked move, in the program's play or in the best one.
fn sentence(departure: Departure, turn: usize, made: &Move, lang: Lang) -> String {
    let (Move { roll, points, .. }, piece) = (made, made.piece.unwrap_or_default());
    let (from, to) = (square(made.from, lang), square(made.to, lang));
    match departure {
        Departure::Illegal { breach, .. } => illegal(breach, turn, made, lang),
        Departure::Miscounted { right, .. } => say!(
            lang,
            "Turn {turn}: a move to {to} scores {right}, but your code counts {points}.",
            "{turn}턴: {to}으로 가면 {right}점인데 내 코드는 {points}점을 더합니다."
        ),
        Departure::Undervalued { counted, .. } => say!(
            lang,
            "Turn {turn} of the best play: a move to {to} scores {points}, but your code \
             counts {counted}.",
            "최적의 진행 {turn}턴: {to}으로 가면 {points}점인데 내 코드는 {counted}점을 \
             더합니다."
        ),
        Departure::Missed { instead: None, .. } => say!(
            lang,
            "Turn {turn} of the best play: piece {piece} may move from {from} to {to}, but your \
             program never makes that move here.",
            "최적의 진행 {turn}턴: {piece}번 말이 {from}에서 {to}으로 갈 수 있는데, 내 코드는 \
             이 경우를 빠뜨립니다."
        ),
        Departure::Missed { instead: Some(instead), .. } => {
            let instead = square(instead, lang);
            say!(
                lang,
                "Turn {turn} of the best play: a roll of {roll} takes piece {piece} from {from} \
                 to {to}, but your code takes it to {instead}.",
                "최적의 진행 {turn}턴: 주사위 {roll}이(가) 나오면 {piece}번 말은 {from}에서 {to}으로 \
                 가는데, 내 코드는 {instead}으로 보냅니다."
            )
        }
    }
}

fn illegal(breach: Breach, turn: usize, made: &Move, lang: Lang) -> String {
    let (roll, piece) = (made.roll, made.piece.unwrap_or_default());
    let (from, to) = (square(made.from, lang), square(made.to, lang));
    match breach {
        Breach::Finished => say!(
            lang,
            "Turn {turn}: piece {piece} has finished, but your code picks it.",
            "{turn}턴: {piece}번 말은 이미 도착했는데 내 코드는 그 말을 고릅니다."
        ),
        Breach::Occupied { by } => say!(
            lang,
            "Turn {turn}: piece {by} stands on {to}, but your code moves piece {piece} there \
             too.",
            "{turn}턴: {to}에 {by}번 말이 있는데 내 코드는 {piece}번 말도 그 칸으로 보냅니다."
        ),
        Breach::WrongLanding { right } => {
            let right = square(right, lang);
            say!(
                lang,
                "Turn {turn}: a roll of {roll} from {from} ends on {right}, but your code puts \
                 piece {piece} on {to}.",
                "{turn}턴: {from}에서 주사위 {roll}이(가) 나오면 {right}에 멈추는데, 내 코드는 \
                 {piece}번 말을 {to}에 놓습니다."
            )
        }
        Breach::Passed => say!(
            lang,
            "Turn {turn}: a piece must move, but your code uses up the roll without moving \
             one.",
            "{turn}턴: 말을 움직여야 하는데 내 코드는 아무 말도 움직이지 않고 턴을 넘깁니다."
        ),
        Breach::NoSuchPiece => say!(
            lang,
            "Turn {turn}: there are four pieces, but your code moves a fifth.",
            "{turn}턴: 말은 4개뿐인데 내 코드는 다섯 번째 말을 움직입니다."
        ),
        Breach::WrongRoll { right } => say!(
            lang,
            "Turn {turn}: the roll is {right}, but your code plays {roll}.",
            "{turn}턴: 주사위는 {right}인데 내 코드는 {roll}을(를) 씁니다."
        ),
        Breach::EndsEarly => ends_early(turn, lang),
    }
}
