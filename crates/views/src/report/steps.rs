//! The first wrong step, with its line, both boards and the true game that leads to it.

use serde::Serialize;
use teen_shark::{Cell, Fish};
use tutor::Shark;
use tutor::step::{Board, WrongStep};

use super::checked::Checked;
use super::outline::{Outline, Weight};
use crate::block::Block;
use crate::excerpt::Excerpt;
use crate::shark::{frames, sea};
use crate::style::escape;
use crate::{Draw, Lang, Line, say, step};

#[derive(Serialize)]
pub(super) struct Step {
    kind: &'static str,
    fish: Option<u8>,
    line: Option<usize>,
    input: String,
    text: String,
}

pub(super) fn add<P: Draw>(outline: &mut Outline, checked: &Checked<'_, P>) {
    let (report, lang) = (checked.report, checked.setting.lang);
    let Some(step) = report.wrong_step() else { return };
    let file = escape(report.source.as_ref().map_or(checked.program, |source| &source.name));
    let (title, sentences) =
        (step::title(step, &file, lang), step::sentences(step, lang).join(" "));
    let (input, text) = (step.case.to_string(), format!("{title}. {sentences}"));

    let mut words = vec![Block::Title(title), Block::Prose(sentences.clone())];
    let mut boards =
        vec![Block::Title(say!(lang, "The boards at the first wrong step", "처음 틀린 곳의 보드"))];
    // With --case several inputs are shown, so the step's own is named in any event.
    let is_shown = report.chosen.len() < 2
        && report.counterexample().is_some_and(|trial| trial.case.to_string() == input);
    if !is_shown {
        words.push(Block::Prose(say!(
            lang,
            "This step is on the input that is given with its boards.",
            "이 내용은 보드와 함께 적은 입력에서 찾았습니다."
        )));
        boards.push(Block::Prose(say!(
            lang,
            "They come from this input:",
            "아래 입력으로 실행한 결과입니다."
        )));
        boards.push(Block::Quote(input.clone()));
    }
    boards.push(Block::Figure { text: step::boards(step, lang), html: figures(step, lang) });

    let label = say!(
        lang,
        "The board changed here. The mistake may lie elsewhere.",
        "보드가 바뀐 줄입니다. 고칠 곳은 다른 줄일 수 있습니다."
    );
    let source = report.source.as_ref().zip(step.line);
    let excerpt = source.and_then(|(source, line)| Excerpt::around(source, line, label));
    if report.has_exact_cause() {
        outline.add(Weight::Evidence, words);
    } else {
        outline.add(Weight::Essential, words);
        outline.reasons.push(text.clone());
    }
    match excerpt {
        Some(excerpt) if report.places.is_empty() => outline.add_excerpt(excerpt),
        Some(excerpt) => outline.add(Weight::Evidence, [Block::Excerpt(excerpt)]),
        None => {}
    }
    outline.add(Weight::Evidence, boards);
    let (kind, fish) = (step.kind(), step.fish().map(Fish::number));
    outline.first_wrong_step = Some(Step { kind, fish, line: step.line, input, text });
}

/// The true game on the branch of the step. It opens at the step, where that is one frame.
pub(super) fn true_game(step: &WrongStep, lang: Lang) -> String {
    let line = branch(step);
    let mut player = Shark::player(&line, lang);
    let round = step.meals.len().saturating_sub(1);
    let swims = &line.play.moves()[round].swims;
    let moved = match step.kind() {
        "move" => swims.iter().position(|swim| Some(swim.fish) == step.fish()),
        "meal" => Some(swims.len()),
        _ => None,
    };
    if let Some(moved) = moved {
        let sentence =
            lang.pick("Your program does otherwise here.", "내 코드는 여기서 다르게 움직입니다.");
        player.game.flag(frames::first_of_round(round) + 1 + moved, sentence);
    }
    player.html(
        lang.pick("<h3>That branch, by the rules</h3>", "<h3>이 경우의 올바른 진행</h3>"),
        lang,
    )
}

fn branch(step: &WrongStep) -> Line<Shark> {
    let meals: Vec<_> = step.meals.iter().map(|fish| fish.number()).collect();
    let mut line = Line::after(&step.case, &meals, Lang::En).expect("a step follows true meals");
    // A search tries every branch, so taking this one is no choice to be judged.
    line.chosen = 0;
    line
}

fn figures(step: &WrongStep, lang: Lang) -> String {
    let line = branch(step);
    let heading = |cell| {
        let mut meals = line.play.moves().iter().take(step.meals.len());
        meals.rfind(|meal| meal.cell == cell).map(|meal| meal.direction)
    };
    let figure = |board: &Board, caption: &str| {
        let differing = Cell::ALL.into_iter().filter(|&cell| step.differs_at(cell));
        let marks = differing.map(|cell| sea::mark("differs", cell));
        let occupants = Cell::ALL.into_iter().filter_map(|cell| match board.fish_at(cell) {
            Some(fish) => Some(sea::still_fish(fish, cell, board.direction_at(cell))),
            None => (board.shark == Some(cell)).then(|| sea::still_shark(cell, heading(cell))),
        });
        let picture = sea::still(&marks.chain(occupants).collect::<String>());
        format!("<figure><figcaption>{caption}</figcaption>{picture}</figure>")
    };
    let right = figure(&step.right, lang.pick("By the rules", "규칙대로라면"));
    let found = figure(&step.found, lang.pick("Your program", "내 코드"));
    format!("<div class=\"boards\">{right}{found}</div>")
}
