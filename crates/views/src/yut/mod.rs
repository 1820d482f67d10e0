//! Dice Yut, shown.

mod board;
mod frames;
mod replay;
mod rules;
mod slips;
mod text;
pub(crate) mod words;

use dice_yut::model::Rules;
use dice_yut::{Case, Piece, Play, best_play_after};
use serde::Serialize;
use tutor::{Answer, Yut};

use crate::comparison::Comparison;
use crate::description::Description;
use crate::draw::{Detail, Draw, Line, Look};
use crate::page::{Player, Plays};
use crate::rules::Statement;
use crate::{Lang, say};

impl Draw for Yut {
    type Play = Play;

    fn play(case: &Case, opening: &[u8], lang: Lang) -> Result<(Play, Answer), String> {
        let piece = |&number| {
            Piece::new(number).ok_or_else(|| {
                say!(
                    lang,
                    "there is no piece {number}: the pieces are 1 to 4",
                    "{number}번 말은 없습니다. 말 번호는 1부터 4까지입니다"
                )
            })
        };
        let opening = opening.iter().map(piece).collect::<Result<Vec<_>, _>>()?;
        let play =
            best_play_after(case, &opening).map_err(|error| words::forbidden(case, error, lang))?;
        let score = Answer(play.score().get().into());
        Ok((play, score))
    }

    fn explain(line: &Line<Self>, _: Detail, look: Look) -> String {
        text::explain(line, look)
    }

    fn moves(play: &Play) -> impl Serialize {
        #[derive(Serialize)]
        struct Move {
            roll: u8,
            piece: u8,
            from: &'static str,
            to: &'static str,
            points: u8,
            total: u16,
        }

        let moves = play.moves().iter().map(|turn| Move {
            roll: turn.roll.number(),
            piece: turn.piece.number(),
            from: turn.from.name(),
            to: turn.to.name(),
            points: turn.to.points(),
            total: turn.total.get(),
        });
        moves.collect::<Vec<_>>()
    }

    fn player(line: &Line<Self>, lang: Lang) -> Player {
        Player { board: board::board(4, lang), game: frames::game(line, lang), goal: line.best }
    }

    fn describe(slips: &[Self::Slip], look: Look) -> Description {
        Description::of(slips[0].words(), look.lang)
    }

    fn compare(rules: &Self::Rules, case: &Case, look: Look) -> Comparison {
        slips::compare(rules, case, look)
    }

    fn plays(case: &Case, rules: &Rules, lang: Lang) -> Plays {
        replay::plays(case, &rules.replay(case), lang)
    }

    fn rules_in_words(look: Look) -> Statement {
        rules::statement(look)
    }
}
