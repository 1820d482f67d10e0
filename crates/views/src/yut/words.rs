//! What the terminal and the page both say of a yut game.

use dice_yut::model::square_name;
use dice_yut::{Case, Obstacle, Piece, PlayError, Square, Turn};

use crate::layout::listed;
use crate::{Lang, say};

/// A square's name on the board and in a table.
pub(crate) fn label(square: Square, lang: Lang) -> &'static str {
    match square {
        Square::START => lang.pick("start", "시작"),
        Square::FINISH => lang.pick("finish", "도착"),
        _ => square.name(),
    }
}

/// A square's name in a sentence.
pub(crate) fn place(square: Square, lang: Lang) -> String {
    lang.pick(square.name(), &square_name(square).korean).to_owned()
}

/// A sentence for each square that kept pieces from taking this roll. They speak of the board
/// before the move, as the piece in the way may be the one that has just left.
pub(super) fn blocked(turn: &Turn, lang: Lang) -> Vec<String> {
    let sentence = |by| {
        let stuck = turn.stuck.iter().filter_map(|&(piece, obstacle)| match obstacle {
            Obstacle::Occupied { square, by: other } if other == by => Some((piece, square)),
            _ => None,
        });
        let (pieces, squares): (Vec<_>, Vec<_>) = stuck.unzip();
        let (square, count, pieces) =
            (place(*squares.first()?, lang), pieces.len(), listed(pieces));
        let noun = if count == 1 { "Piece" } else { "Pieces" };
        Some(say!(
            lang,
            "{noun} {pieces} could not go to {square}: piece {by} was there before this move.",
            "이동 전에 {by}번 말이 {square}에 있어서 {pieces}번 말은 고를 수 없었습니다."
        ))
    };
    Piece::ALL.into_iter().filter_map(sentence).collect()
}

/// Why the pieces cannot be picked as asked.
pub(super) fn forbidden(case: &Case, error: PlayError, lang: Lang) -> String {
    let PlayError::Stuck { index, piece, obstacle } = error else {
        return say!(
            lang,
            "there are ten rolls, so at most ten pieces can be picked",
            "주사위를 열 번 굴리므로 말은 열 번까지만 고를 수 있습니다"
        );
    };
    let (turn, roll) = (index + 1, case.numbers()[index]);
    match obstacle {
        Obstacle::Finished => say!(
            lang,
            "piece {piece} cannot move on turn {turn}: it has already finished",
            "{turn}턴에 {piece}번 말을 고를 수는 없습니다. 이미 도착 칸에 있습니다"
        ),
        Obstacle::Occupied { square, by } => {
            let square = place(square, lang);
            say!(
                lang,
                "piece {piece} cannot move on turn {turn}: a roll of {roll} would end on {square}, where piece {by} stands",
                "{turn}턴에 {piece}번 말을 고를 수는 없습니다. {roll}칸을 가면 {square}에서 멈추는데, 거기에 {by}번 말이 있습니다"
            )
        }
    }
}
