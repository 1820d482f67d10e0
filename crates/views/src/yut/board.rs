//! The ring and the cross in SVG, and where a piece stands on them.

use std::f32::consts::TAU;

use dice_yut::Square;

use super::words::label;
use crate::Lang;
use crate::page::{Board, Move, Pose};

/// From the centre square to the rim.
const RING: f32 = 240.0;
const SQUARE: f32 = 22.0;
const TRAY_Y: f32 = -304.0;
const TRAY_HALF_WIDTH: f32 = 70.0;
/// A piece sits on its square's shoulder, to leave the number readable. The other seats are for
/// pieces that pass by, or that a wrong program lets in.
const SEATS: [Point; 4] = [(18.0, -24.0), (-18.0, -24.0), (18.0, 24.0), (-18.0, 24.0)];

type Point = (f32, f32);

/// A wrong program may have more than four `pieces`.
pub(super) fn board(pieces: u8, lang: Lang) -> Board {
    let sprites = (1..=pieces).map(|piece| {
        format!(
            r#"<circle class="piece piece-{piece}" r="14"/><text class="on-piece">{piece}</text>"#
        )
    });
    Board {
        view_box: "-266 -330 542 596",
        scenery: Square::all().map(|square| scenery(square, lang)).collect(),
        sprites: sprites.collect(),
        legend: vec![
            ("left", lang.pick("moved from", "떠난 칸")),
            ("moved", lang.pick("moved to", "이동한 칸")),
            ("blocked", lang.pick("was taken before the move", "이동 전에 막혀 있던 칸")),
        ],
        minor_steps: None,
        difference: None,
    }
}

/// A picture of the board with no piece on it.
pub(super) fn picture(lang: Lang) -> String {
    let Board { view_box, scenery, .. } = board(0, lang);
    format!(r#"<div class="picture"><svg viewBox="{view_box}" role="img">{scenery}</svg></div>"#)
}

/// The sprites as the frames so far have left them: each piece's square, and its seat there.
pub(super) struct Stage(Vec<(Square, usize)>);

impl Stage {
    pub(super) fn new(pieces: u8) -> Self {
        Self(vec![(Square::START, 0); pieces.into()])
    }

    /// Every piece, where it stands.
    pub(super) fn all(&self) -> Vec<Move> {
        (1..=self.0.len() as u8).map(|piece| self.pose(piece)).collect()
    }

    /// Takes the piece with this number along `path`, whose first square it stands on.
    pub(super) fn walk(&mut self, piece: u8, path: &[Square]) -> Vec<Move> {
        let step = |&square| {
            let seat = (0..SEATS.len()).find(|&seat| !self.0.contains(&(square, seat)));
            self.0[usize::from(piece - 1)] = (square, seat.unwrap_or(0));
            self.pose(piece)
        };
        path.iter().skip(1).map(step).collect()
    }

    fn pose(&self, piece: u8) -> Move {
        let sprite = usize::from(piece - 1);
        let (square, seat) = self.0[sprite];
        let slot = 124.0 * ((f32::from(piece) - 0.5) / f32::from(self.0.len() as u8) - 0.5);
        let ((x, y), (right, down)) =
            (centre(square), if is_tray(square) { (slot, 0.0) } else { SEATS[seat] });
        let (x, y) = ((x + right).round() as i32, (y + down).round() as i32);
        Move { sprite, pose: Pose { x, y, angle: 0, shown: true } }
    }
}

/// The marks of a move along `path`.
pub(super) fn trail(path: &[Square]) -> impl Iterator<Item = String> {
    let arrows = path.windows(2).map(|pair| arrow("trail", pair[0], pair[1]));
    let ends = [("left", path.first()), ("moved", path.last())];
    arrows.chain(ends.into_iter().filter_map(|(class, square)| Some(outline(class, *square?))))
}

pub(super) fn outline(class: &str, square: Square) -> String {
    let ((x, y), half_width) =
        (centre(square), if is_tray(square) { TRAY_HALF_WIDTH } else { SQUARE });
    let (left, top, width, height) = (x - half_width, y - SQUARE, 2.0 * half_width, 2.0 * SQUARE);
    format!(
        r#"<rect class="{class}" x="{left:.1}" y="{top:.1}" width="{width}" height="{height}" rx="{SQUARE}"/>"#
    )
}

fn arrow(class: &str, from: Square, to: Square) -> String {
    let ((x, y), (to_x, to_y)) = (anchor(from), anchor(to));
    let (right, down) = (to_x - x, to_y - y);
    let turn = format!("translate({x:.1} {y:.1}) rotate({:.1})", down.atan2(right).to_degrees());
    let (tail, tip) = (SQUARE + 3.0, right.hypot(down) - SQUARE - 3.0);
    format!(
        r#"<path class="arrow {class}" transform="{turn}" d="M{tail} 0H{tip:.1}m-5-4 5 4-5 4"/>"#
    )
}

fn scenery(square: Square, lang: Lang) -> String {
    let ((x, y), blue, name) = (centre(square), square.shortcut(), label(square, lang));
    // A tray's name stands on its outer side.
    let x = if is_tray(square) { x + (TRAY_HALF_WIDTH + 34.0).copysign(x) } else { x };
    let tint = if blue.is_some() { "blue" } else { "" };
    let parts = [
        (square != Square::FINISH).then(|| arrow("", square, square.onward())),
        blue.map(|lane| arrow("blue", square, lane)),
        Some(outline(&format!("square {tint}"), square)),
        Some(format!(r#"<text class="name {tint}" x="{x:.1}" y="{y:.1}">{name}</text>"#)),
    ];
    parts.into_iter().flatten().collect()
}

fn centre(square: Square) -> Point {
    let (across, along) = (RING / 4.0, RING / 3.0);
    match square.name() {
        "start" => (-120.0, TRAY_Y),
        "finish" => (44.0, TRAY_Y),
        "L13" => (-3.0 * across, 0.0),
        "L16" => (-2.0 * across, 0.0),
        "L19" => (-across, 0.0),
        "R28" => (3.0 * across, 0.0),
        "R27" => (2.0 * across, 0.0),
        "R26" => (across, 0.0),
        "B22" => (0.0, 2.0 * along),
        "B24" => (0.0, along),
        "C25" => (0.0, 0.0),
        "C30" => (0.0, -along),
        "C35" => (0.0, -2.0 * along),
        _ => {
            // The rim's 40 points make one turn, counter-clockwise from the top.
            let (sin, cos) = (TAU * f32::from(square.points()) / 40.0).sin_cos();
            (-RING * sin, -RING * cos)
        }
    }
}

fn is_tray(square: Square) -> bool {
    square == Square::START || square == Square::FINISH
}

/// Where arrows meet a square. A tray is wide, so they meet it near its neighbour.
fn anchor(square: Square) -> Point {
    match square {
        Square::START => (-84.0, TRAY_Y),
        Square::FINISH => (0.0, TRAY_Y),
        _ => centre(square),
    }
}
