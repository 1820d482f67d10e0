//! The first wrong step, with both boards.

use teen_shark::Cell;
use tutor::step::{Board, WrongStep};

use crate::lang::Lang;
use crate::page::{escape, prose};
use crate::shark::sea;
use crate::step::{sentences, title};

pub(super) fn wrong_step(step: &WrongStep, file: &str, lang: Lang) -> String {
    let figure = |caption: &str, board: &Board| {
        let marks = Cell::ALL
            .into_iter()
            .filter(|&cell| step.differs_at(cell))
            .map(|cell| sea::mark("differs", cell));
        let occupants = Cell::ALL.into_iter().filter_map(|cell| match board.fish_at(cell) {
            Some(fish) => Some(sea::still_fish(fish, cell, board.direction_at(cell))),
            None => (board.shark == Some(cell)).then(|| sea::still_shark(cell)),
        });
        let picture = sea::still(&marks.chain(occupants).collect::<String>());
        format!("<figure><figcaption>{caption}</figcaption>{picture}</figure>")
    };
    let right = figure(lang.pick("By the rules", "규칙대로라면"), &step.right);
    let found = figure(lang.pick("Your program", "내 프로그램"), &step.found);
    let (title, words) =
        (escape(&title(step, file, lang)), prose(&sentences(step, lang).join(" ")));
    format!(
        "<h3>{title}</h3>\n<p class=\"blame\">{words}</p>\n<div class=\"boards\">{right}{found}</div>"
    )
}
