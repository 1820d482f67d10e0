//! The first wrong step, with both boards and the true game that leads to it.

use teen_shark::Cell;
use tutor::Shark;
use tutor::step::{Board, Wrong, WrongStep};

use crate::draw::{Draw, Line};
use crate::lang::Lang;
use crate::page::{escape, prose};
use crate::report::checked::Checked;
use crate::report::findings::{blamed_code, file_name};
use crate::shark::{frames, sea};
use crate::step::{sentences, title};

pub(super) fn wrong_step<P: Draw>(step: &WrongStep, checked: &Checked<'_, P>) -> String {
    let (report, lang, input) = (checked.report, checked.setting.lang, step.case.to_string());
    let mut parts = vec![format!("<h3>{}</h3>", escape(&title(step, &file_name(checked), lang)))];
    parts.extend(blamed_code(step, checked).map(|code| format!("<pre>{}</pre>", escape(&code))));
    if report.counterexample().is_none_or(|trial| trial.case.to_string() != input) {
        let label = lang.pick("Found on this input", "이 입력에서 찾았습니다");
        parts.push(format!("<dl><div><dt>{label}</dt><dd><pre>{input}</pre></dd></div></dl>"));
    }
    parts.push(format!("<p class=\"blame\">{}</p>", prose(&sentences(step, lang).join(" "))));

    let line = branch(step);
    let right = figure(step, &step.right, &line, lang.pick("By the rules", "규칙대로라면"));
    let found = figure(step, &step.found, &line, lang.pick("Your program", "내 프로그램"));
    parts.push(format!("<div class=\"boards\">{right}{found}</div>"));
    parts.join("\n")
}

/// The true game on the branch of the step. It opens at the step, where that is one frame.
pub(super) fn true_game(step: &WrongStep, lang: Lang) -> String {
    let line = branch(step);
    let mut player = Shark::player(&line, lang);
    let round = step.meals.len().saturating_sub(1);
    let swims = &line.play.moves()[round].swims;
    let moved = match step.wrong {
        Wrong::Move(due, _) => swims.iter().position(|swim| swim.fish == due.fish),
        Wrong::Meal { .. } => Some(swims.len()),
        Wrong::Round | Wrong::Facing { .. } | Wrong::Restore(_) => None,
    };
    if let Some(moved) = moved {
        let sentence =
            lang.pick("The program does otherwise here.", "프로그램은 여기서 다르게 움직입니다.");
        player.game.flag(frames::first_of_round(round) + 1 + moved, sentence);
    }
    player.html(
        lang.pick("<h3>That branch, by the rules</h3>", "<h3>이 분기의 올바른 진행</h3>"),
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

fn figure(step: &WrongStep, board: &Board, line: &Line<Shark>, caption: &str) -> String {
    let heading = |cell| {
        let mut meals = line.play.moves().iter().take(step.meals.len());
        meals.rfind(|meal| meal.cell == cell).map(|meal| meal.direction)
    };
    let differing = Cell::ALL.into_iter().filter(|&cell| step.differs_at(cell));
    let marks = differing.map(|cell| sea::mark("differs", cell));
    let occupants = Cell::ALL.into_iter().filter_map(|cell| match board.fish_at(cell) {
        Some(fish) => Some(sea::still_fish(fish, cell, board.direction_at(cell))),
        None => (board.shark == Some(cell)).then(|| sea::still_shark(cell, heading(cell))),
    });
    let picture = sea::still(&marks.chain(occupants).collect::<String>());
    format!("<figure><figcaption>{caption}</figcaption>{picture}</figure>")
}
