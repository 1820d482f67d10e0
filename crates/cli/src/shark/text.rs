//! The shark's best play, drawn for a terminal.

use teen_shark::{Cell, Direction, Meal, Play, Sea, Swim};

use crate::puzzle::Look;
use crate::solve::Detail;
use crate::terminal::{BAD, FAINT, NOTICE, STRONG, counted, paint};

pub(super) type Arrows = [&'static str; 8];

pub(super) const ARROWS: Arrows = ["↑", "↖", "←", "↙", "↓", "↘", "→", "↗"];
const COMPASS: Arrows = ["N", "NW", "W", "SW", "S", "SE", "E", "NE"];

pub(super) fn explain(play: &Play, look: Look) -> String {
    let arrows = if look.ascii { &COMPASS } else { &ARROWS };
    let legend = Direction::ALL.map(|way| format!("{} {}", way.number(), arrows[way.index()]));
    let meals = counted(play.moves().len(), "meal");
    let mut lines = vec![
        paint(STRONG, format!("Teen Shark: the best play scores {} in {meals}.", play.score())),
        format!("Directions: {}", legend.join("  ")),
        "Cells are (row, column). @ is the shark, [ ] its reach, and . an empty cell.".to_owned(),
        String::new(),
        paint(STRONG, "Start"),
    ];
    lines.extend(board(play.start(), None, arrows));
    for (number, meal) in (1..).zip(play.moves()) {
        let Meal { fish, cell, total, .. } = meal;
        let facing = arrows[meal.direction.index()];
        let title = format!(
            "Meal {number}: the shark eats {fish} at {cell} and faces {facing}. Total {total}."
        );
        lines.extend([String::new(), paint(STRONG, title)]);
        if look.detail == Detail::Moves {
            lines
                .extend(meal.swims.iter().map(|swim| format!("  {}", describe_swim(swim, arrows))));
        }
        lines.push("  After the fish have moved:".to_owned());
        lines.extend(board(&meal.after_swims, Some(meal), arrows));
    }
    lines.push(String::new());
    lines.extend(play.moves().last().map(|last| super::ending(last).to_owned()));
    let sum: Vec<_> = play.moves().iter().map(|meal| meal.fish.to_string()).collect();
    lines.push(format!("Eaten: {}", sum.join(", ")));
    lines.push(paint(STRONG, format!("Score: {}", play.score())));
    lines.join("\n") + "\n"
}

pub(super) fn describe_swim(swim: &Swim, arrows: &Arrows) -> String {
    let mut tried = vec![arrows[swim.was_facing.index()]];
    let mut direction = swim.was_facing;
    while direction != swim.facing {
        direction = direction.turned();
        tried.push(arrows[direction.index()]);
    }
    let verb = if tried.len() == 1 { "faces" } else { "turns" };
    let meets =
        swim.swapped.map_or("an empty cell".to_owned(), |other| format!("swaps with {other}"));
    let Swim { fish, from, to, .. } = swim;
    format!("Fish {fish:2} at {from} {verb} {}, goes to {to}, {meets}", tried.join(" "))
}

fn board(sea: &Sea, meal: Option<&Meal>, arrows: &Arrows) -> Vec<String> {
    let mut lines = vec![paint(FAINT, "         0      1      2      3")];
    for row in Cell::ALL.chunks(4) {
        let cells: Vec<_> = row.iter().map(|&cell| draw_cell(sea, cell, meal, arrows)).collect();
        let line = format!("    {}  {}", paint(FAINT, row[0].row()), cells.join(" "));
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// Six columns wide.
fn draw_cell(sea: &Sea, cell: Cell, meal: Option<&Meal>, arrows: &Arrows) -> String {
    let content = match sea.fish_at(cell) {
        Some((fish, direction)) => format!("{fish:2}{:2}", arrows[direction.index()]),
        None => " .  ".to_owned(),
    };
    match meal {
        Some(meal) if meal.cell == cell => {
            let arrow = arrows[meal.direction.index()];
            format!(
                "  {}{:pad$}",
                paint(BAD, format!("@{arrow}")),
                "",
                pad = 3 - arrow.chars().count()
            )
        }
        Some(meal) if meal.reach().contains(&cell) => paint(NOTICE, format!("[{content}]")),
        _ => format!(" {content} "),
    }
}
