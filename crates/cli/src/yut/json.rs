//! Yut's best play as JSON.

use dice_yut::Play;
use serde::Serialize;

#[derive(Serialize)]
struct Game {
    puzzle: &'static str,
    score: u16,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    roll: u8,
    piece: u8,
    from: &'static str,
    to: &'static str,
    points: u8,
    total: u16,
}

pub(super) fn describe(play: &Play) -> String {
    let moves = play.moves().iter().map(|turn| Move {
        roll: turn.roll.number(),
        piece: turn.piece.number(),
        from: turn.from.name(),
        to: turn.to.name(),
        points: turn.to.points(),
        total: turn.total.get(),
    });
    crate::puzzle::to_json(&Game {
        puzzle: "yut",
        score: play.score().get(),
        moves: moves.collect(),
    })
}
