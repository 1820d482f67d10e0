//! Teen Shark, shown.

pub(crate) mod frames;
mod replay;
mod rules;
pub(crate) mod sea;
pub(crate) mod sketch;
mod slips;
mod text;
mod tree;
pub(crate) mod words;

use serde::Serialize;
use teen_shark::model::Rules;
use teen_shark::{Case, Fish, Play, best_play_after};
use tutor::{Answer, Shark};

use crate::comparison::Comparison;
use crate::description::Description;
use crate::draw::{Detail, Draw, Line, Look};
use crate::page::{Player, Plays};
use crate::rules::Statement;
use crate::{Lang, say};

impl Draw for Shark {
    type Play = Play;

    fn play(case: &Case, opening: &[u8], lang: Lang) -> Result<(Play, Answer), String> {
        let fish = |&number| {
            Fish::new(number).ok_or_else(|| {
                say!(
                    lang,
                    "there is no fish {number}: the fish are 1 to 16",
                    "{number}번 물고기는 없습니다. 물고기 번호는 1부터 16까지입니다"
                )
            })
        };
        let opening = opening.iter().map(fish).collect::<Result<Vec<_>, _>>()?;
        let play = best_play_after(case, &opening)
            .map_err(|error| words::forbidden(case, &opening, error, lang))?;
        let score = Answer(play.score().get().into());
        Ok((play, score))
    }

    fn explain(line: &Line<Self>, detail: Detail, look: Look) -> String {
        match detail {
            Detail::Turns | Detail::Moves => text::explain(line, detail, look),
            Detail::Tree => text::explain_tree(line, look),
        }
    }

    fn moves(play: &Play) -> impl Serialize {
        #[derive(Serialize)]
        struct Move {
            fish: u8,
            row: u8,
            col: u8,
            direction: u8,
            total: u16,
        }

        let moves = play.moves().iter().map(|meal| Move {
            fish: meal.fish.number(),
            row: meal.cell.row(),
            col: meal.cell.col(),
            direction: meal.direction.number(),
            total: meal.total.get(),
        });
        moves.collect::<Vec<_>>()
    }

    fn player(line: &Line<Self>, lang: Lang) -> Player {
        Player { board: sea::board(lang), game: frames::game(line, lang), goal: line.best }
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
