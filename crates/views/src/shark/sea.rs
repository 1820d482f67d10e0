//! The sea in SVG, and where its sprites stand.

use std::fmt::Display;

use teen_shark::model::Way;
use teen_shark::{Cell, Direction, Fish, Meal, Sea};

use crate::Lang;
use crate::page::{Board, Move, Pose};

const CELL: i32 = 100;
const VIEW_BOX: &str = "-20 -20 422 422";
/// Sprites are the shark, then the fish by number: one that wrongly shares its cell lies on top.
const SHARK: usize = 0;

/// Drawn facing up.
const FISH_SHAPE: &str = r#"<path class="fin" d="M0 16 -17 42Q0 35 17 42Z"/>
<path class="fish" d="M0-41C15-29 25-15 25 0 25 15 12 26 0 26-12 26-25 15-25 0-25-15-15-29 0-41Z"/>
<path class="nose" d="M-7-23 0-31 7-23"/>"#;
const SHARK_SHAPE: &str = r#"<path class="shark" d="M0-47C12-38 18-24 18-10L40 12 16 8C13 18 8 26 5 31
L19 47 0 40-19 47-5 31C-8 26-13 18-16 8L-40 12-18-10C-18-24-12-38 0-47Z"/>
<circle class="eye" cx="-7" cy="-26" r="3"/><circle class="eye" cx="7" cy="-26" r="3"/>"#;
/// A fish's whole cell takes its click.
const TARGET: &str = r#"<rect class="target" x="-47" y="-47" width="94" height="94" rx="12"/>"#;

pub(super) fn board(lang: Lang) -> Board {
    let fish = (1..=16).map(|number| {
        format!(r#"{TARGET}<g class="turns">{FISH_SHAPE}</g><text class="number">{number}</text>"#)
    });
    let shark = format!(r#"<g class="turns"><g transform="scale(.92)">{SHARK_SHAPE}</g></g>"#);
    Board {
        view_box: VIEW_BOX,
        scenery: water(),
        sprites: [shark].into_iter().chain(fish).collect(),
        legend: vec![
            ("left", lang.pick("moved from", "떠난 칸")),
            ("lit", lang.pick("moved to", "이동한 칸")),
            ("reach", lang.pick("ahead of the shark", "상어 앞의 칸")),
        ],
        minor_steps: Some(lang.pick("One fish at a time", "물고기 한 마리씩 보기")),
        difference: Some(|Pose { x, y, .. }| square("differs", x - CELL / 2, y - CELL / 2)),
    }
}

fn water() -> String {
    let axes = [0, 1, 2, 3].map(|index| {
        let middle = CELL * index + CELL / 2;
        format!(r#"<text class="axis" x="{middle}" y="-9">{index}</text><text class="axis" x="-9" y="{middle}">{index}</text>"#)
    });
    Cell::ALL.map(|cell| mark("water", cell)).concat() + &axes.concat()
}

/// A picture of the sea with `content` on it.
pub(crate) fn still(content: &str) -> String {
    format!(r#"<svg viewBox="{VIEW_BOX}" role="img">{}{content}</svg>"#, water())
}

/// A picture of the fish before the shark has come.
pub(super) fn picture(sea: &Sea) -> String {
    let fish = Scene::new(sea, None).fish.into_iter();
    let fish: String = fish.map(|(fish, cell, way)| still_fish(fish, cell, Some(way))).collect();
    format!(r#"<div class="picture">{}</div>"#, still(&fish))
}

pub(crate) fn still_shark(cell: Cell, way: Way) -> String {
    let Pose { x, y, angle, .. } = place(cell, way.unwrap_or(Direction::Up));
    format!(r#"<g transform="translate({x} {y}) rotate({angle}) scale(.92)">{SHARK_SHAPE}</g>"#)
}

/// A fish that is no sprite, as it never moves. With no direction it is only a disc.
pub(crate) fn still_fish(number: impl Display, cell: Cell, way: Way) -> String {
    let Pose { x, y, angle, .. } = place(cell, way.unwrap_or(Direction::Up));
    let shape = way.map_or(r#"<circle class="fish" r="26"/>"#, |_| FISH_SHAPE);
    format!(
        r#"<g transform="translate({x} {y})"><g transform="rotate({angle})">{shape}</g><text class="number">{number}</text></g>"#
    )
}

pub(crate) fn mark(class: &str, cell: Cell) -> String {
    let (x, y) = corner(cell);
    square(class, x, y)
}

fn square(class: &str, x: i32, y: i32) -> String {
    format!(r#"<rect class="{class}" x="{}" y="{}" width="94" height="94" rx="12"/>"#, x + 3, y + 3)
}

pub(super) fn sprite(fish: Fish) -> usize {
    fish.number().into()
}

/// Who stands where. Any rules may have led to it.
pub(super) struct Scene {
    pub(super) fish: Vec<(Fish, Cell, Direction)>,
    pub(super) shark: Option<(Cell, Direction)>,
}

impl Scene {
    /// A true position, in the round of `meal` or before the first.
    pub(super) fn new(sea: &Sea, meal: Option<&Meal>) -> Self {
        let fish = |cell| sea.fish_at(cell).map(|(fish, direction)| (fish, cell, direction));
        Self {
            fish: Cell::ALL.into_iter().filter_map(fish).collect(),
            shark: meal.map(|meal| (meal.cell, meal.direction)),
        }
    }
}

/// The sprites as the frames so far have left them.
#[derive(Clone, Default)]
pub(super) struct Stage([Option<Pose>; 1 + 16]);

impl Stage {
    /// The moves that turn the stage into `scene`. Whoever is not in it fades where it was.
    pub(super) fn set(&mut self, scene: &Scene) -> Vec<Move> {
        let fish = scene.fish.iter().map(|&(fish, cell, way)| (sprite(fish), place(cell, way)));
        let shark = scene.shark.map(|(cell, way)| (SHARK, place(cell, way)));
        let present: Vec<_> = fish.chain(shark).collect();
        let moves = self.0.iter_mut().enumerate().filter_map(|(sprite, known)| {
            let old = known.unwrap_or(place(Cell::TOP_LEFT, Direction::Up));
            let pose = match present.iter().find(|(other, _)| *other == sprite) {
                // Angles only fall, so that a turn is animated counter-clockwise.
                Some(&(_, new)) => {
                    Pose { angle: old.angle - (old.angle - new.angle).rem_euclid(360), ..new }
                }
                None => Pose { shown: false, ..old },
            };
            (known.replace(pose) != Some(pose)).then_some(Move { sprite, pose })
        });
        moves.collect()
    }
}

fn place(cell: Cell, direction: Direction) -> Pose {
    let ((x, y), angle) = (corner(cell), -45 * i32::from(direction.number() - 1));
    Pose { x: x + CELL / 2, y: y + CELL / 2, angle, shown: true }
}

fn corner(cell: Cell) -> (i32, i32) {
    (CELL * i32::from(cell.col()), CELL * i32::from(cell.row()))
}
