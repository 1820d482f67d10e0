//! The shark's best play as JSON.

use serde::Serialize;
use teen_shark::Play;

#[derive(Serialize)]
struct Game {
    puzzle: &'static str,
    score: u16,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    fish: u8,
    row: u8,
    col: u8,
    direction: u8,
    total: u16,
}

pub(super) fn describe(play: &Play) -> String {
    let moves = play.moves().iter().map(|meal| Move {
        fish: meal.fish.number(),
        row: meal.cell.row(),
        col: meal.cell.col(),
        direction: meal.direction.number(),
        total: meal.total.get(),
    });
    crate::puzzle::to_json(&Game {
        puzzle: "shark",
        score: play.score().get(),
        moves: moves.collect(),
    })
}
