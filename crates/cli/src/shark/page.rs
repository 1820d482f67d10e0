//! The shark's best play as a page: the sea, and a frame for each meal and each fish's move.

use teen_shark::{Case, Cell, Direction, Meal, Play, Sea};

use super::text::{ARROWS, describe_swim};
use crate::page::{Frame, Page, Pose};

const CELL: i32 = 100;
/// Sprites are the fish by number, then the shark.
const SHARK: usize = 16;

/// Drawn facing up.
const FISH_SHAPE: &str = r#"<path class="fin" d="M0 16 -17 42Q0 35 17 42Z"/>
<path class="fish" d="M0-41C15-29 25-15 25 0 25 15 12 26 0 26-12 26-25 15-25 0-25-15-15-29 0-41Z"/>
<path class="nose" d="M-7-23 0-31 7-23"/>"#;
const SHARK_SHAPE: &str = r#"<path class="shark" d="M0-47C12-38 18-24 18-10L40 12 16 8C13 18 8 26 5 31
L19 47 0 40-19 47-5 31C-8 26-13 18-16 8L-40 12-18-10C-18-24-12-38 0-47Z"/>
<circle class="eye" cx="-7" cy="-26" r="3"/><circle class="eye" cx="7" cy="-26" r="3"/>"#;

pub(super) fn draw(case: &Case, play: &Play) -> Page {
    let mut poses = vec![Pose::default(); SHARK + 1];
    poses[SHARK] = place(Cell::TOP_LEFT, Direction::Up);
    let mut frame = |sea: &Sea, meal: Option<&Meal>| {
        pose_all(&mut poses, sea, meal);
        Frame {
            score: meal.map_or(0, |meal| meal.total.get()),
            poses: poses.clone(),
            ..Frame::default()
        }
    };

    let detail = "Sixteen fish. The shark will enter at (0, 0).".to_owned();
    let mut frames = vec![Frame { title: "Start".to_owned(), detail, ..frame(play.start(), None) }];
    for (number, meal) in (1..).zip(play.moves()) {
        let (fish, cell, arrow) = (meal.fish, meal.cell, ARROWS[meal.direction.index()]);
        frames.push(Frame {
            title: format!("Meal {number}: fish {fish} at {cell}"),
            detail: format!("The shark eats fish {fish} and takes its direction, {arrow}."),
            marks: mark("lit", cell),
            ..frame(&meal.before_swims, Some(meal))
        });
        frames.extend(meal.swims.iter().map(|swim| Frame {
            title: format!("Fish {} moves", swim.fish),
            detail: describe_swim(swim, &ARROWS) + ".",
            marks: mark("left", swim.from) + &mark("lit", swim.to),
            minor: true,
            ..frame(&swim.after, Some(meal))
        }));
        frames.push(Frame {
            title: "The fish have moved".to_owned(),
            detail: choice(meal, play.moves().get(number)),
            marks: meal.reach().iter().map(|&cell| mark("lit", cell)).collect(),
            ..frame(&meal.after_swims, Some(meal))
        });
    }

    let fish = (1..=16).map(|number| {
        format!(r#"<g class="turns">{FISH_SHAPE}</g><text class="number">{number}</text>"#)
    });
    Page {
        title: "Teen Shark",
        input: case.to_string(),
        view_box: "-24 -24 430 430",
        scenery: scenery(),
        sprites: fish
            .chain([format!(r#"<g class="turns"><g transform="scale(.92)">{SHARK_SHAPE}</g></g>"#)])
            .collect(),
        minor_steps: Some("One fish at a time"),
        frames,
    }
}

fn choice(meal: &Meal, next: Option<&Meal>) -> String {
    let Some(next) = next else { return super::ending(meal).to_owned() };
    let prey = meal.reach().iter().filter_map(|&cell| meal.after_swims.fish_at(cell));
    let prey: Vec<_> = prey.map(|(fish, _)| fish.to_string()).collect();
    format!("In the shark's reach: fish {}. The best play takes {}.", prey.join(", "), next.fish)
}

/// An eaten fish keeps its last pose, to fade where it was.
fn pose_all(poses: &mut [Pose], sea: &Sea, meal: Option<&Meal>) {
    for pose in poses.iter_mut() {
        pose.hidden = true;
    }
    let fish = Cell::ALL.into_iter().filter_map(|cell| {
        sea.fish_at(cell).map(|(fish, direction)| (usize::from(fish.number() - 1), cell, direction))
    });
    for (sprite, cell, direction) in fish.chain(meal.map(|meal| (SHARK, meal.cell, meal.direction)))
    {
        let (old, new) = (poses[sprite].angle, place(cell, direction));
        // Angles only fall, so that a turn is animated counter-clockwise.
        poses[sprite] = Pose { angle: old - (old - new.angle).rem_euclid(360), ..new };
    }
}

fn place(cell: Cell, direction: Direction) -> Pose {
    let ((x, y), angle) = (corner(cell), -45 * i32::from(direction.number() - 1));
    Pose { x: x + CELL / 2, y: y + CELL / 2, angle, hidden: false }
}

fn corner(cell: Cell) -> (i32, i32) {
    (CELL * i32::from(cell.col()), CELL * i32::from(cell.row()))
}

fn mark(class: &str, cell: Cell) -> String {
    let (x, y) = corner(cell);
    format!(r#"<rect class="{class}" x="{}" y="{}" width="94" height="94" rx="12"/>"#, x + 3, y + 3)
}

fn scenery() -> String {
    let cells = Cell::ALL.map(|cell| mark("water", cell));
    let axes = [0, 1, 2, 3].map(|index| {
        let middle = CELL * index + CELL / 2;
        format!(r#"<text class="axis" x="{middle}" y="-11">{index}</text><text class="axis" x="-12" y="{middle}">{index}</text>"#)
    });
    cells.concat() + &axes.concat()
}
