//! Dice Yut's input form and views.

mod json;
mod page;
mod text;

use dice_yut::{Case, Obstacle, Turn, best_play};

use crate::page::Page;
use crate::puzzle::{Field, Flaw, Form, Look, Puzzle};

pub(crate) use tutor::Yut;

impl Puzzle for Yut {
    const FORM: Form = Form {
        name: "yut",
        numbers: 10,
        per_line: 10,
        fields: &[Field {
            name: "roll",
            plural: "rolls",
            highest: 5,
            unique: false,
            if_zero: "if your rolls run 0 to 4, add 1 to each",
        }],
        expected: "10 numbers: the rolls, each 1 to 5",
        lowest_answer: 113,
    };
    const OTHER_FORM: Form = crate::shark::Shark::FORM;

    #[inline]
    fn validate(values: &[u8]) -> Result<Case, Flaw> {
        Case::new(std::array::from_fn(|index| values[index]))
            .map_err(|error| Flaw { message: error.to_string(), indexes: vec![0] })
    }

    fn explain(case: &Case, look: Look) -> String {
        text::explain(&best_play(case), look)
    }

    fn json(case: &Case) -> String {
        json::describe(&best_play(case))
    }

    fn page(case: &Case) -> Page {
        page::draw(case, &best_play(case))
    }
}

/// The pieces that could not move, grouped by their reason: `("2, 3", "piece 1 is on 4")`.
fn stuck_pieces(turn: &Turn) -> Vec<(String, String)> {
    let groups = turn.stuck.chunk_by(|(_, a), (_, b)| a == b).map(|group| {
        let pieces: Vec<_> = group.iter().map(|(piece, _)| piece.to_string()).collect();
        let reason = match group[0].1 {
            Obstacle::Finished => "finished".to_owned(),
            Obstacle::Occupied { square, by } => format!("piece {by} is on {square}"),
        };
        (pieces.join(", "), reason)
    });
    groups.collect()
}
