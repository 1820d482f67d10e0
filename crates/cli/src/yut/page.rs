//! Yut's best play as a page: the ring and cross, and a frame for each turn.

use dice_yut::{Case, Obstacle, Piece, Play, Square, Turn};

use crate::page::{Frame, Page, Pose};

/// From the centre square to the rim.
const RING: f32 = 230.0;
const SQUARE: f32 = 20.0;
const TRAY_Y: f32 = -312.0;

type Point = (f32, f32);

pub(super) fn draw(case: &Case, play: &Play) -> Page {
    let start = Frame {
        title: "Start".to_owned(),
        detail:
            "Four pieces wait on start. A move that begins on a blue square takes the blue arrow."
                .to_owned(),
        poses: poses([Square::START; 4]),
        ..Frame::default()
    };
    let turns = (1..).zip(play.moves()).map(|(number, turn)| Frame {
        title: format!("Turn {number}: roll {}, piece {} to {}", turn.roll, turn.piece, turn.to),
        detail: describe(turn),
        score: turn.total.get(),
        poses: poses(turn.after),
        marks: marks(turn),
        minor: false,
    });
    let sprites = Piece::ALL.map(|piece| {
        format!(
            r#"<circle class="piece piece-{piece}" r="13"/><text class="on-piece">{piece}</text>"#
        )
    });
    Page {
        title: "Dice Yut",
        input: case.to_string(),
        view_box: "-262 -356 532 616",
        scenery: scenery(),
        sprites: sprites.into(),
        minor_steps: None,
        frames: [start].into_iter().chain(turns).collect(),
    }
}

fn describe(turn: &Turn) -> String {
    let Turn { piece, from, to, .. } = turn;
    let way = if from.shortcut().is_some() { " by the shortcut" } else { "" };
    let moved = format!("Piece {piece} goes from {from} to {to}{way} and scores {}.", to.points());
    let stuck = super::stuck_pieces(turn);
    let stuck: Vec<_> =
        stuck.iter().map(|(pieces, reason)| format!("{pieces} ({reason})")).collect();
    if stuck.is_empty() { moved } else { format!("{moved} Could not move: {}.", stuck.join("; ")) }
}

fn centre(square: Square) -> Point {
    let (across, along) = (RING / 4.0, RING / 3.0);
    match square.name() {
        "start" => (-140.0, TRAY_Y),
        "finish" => (30.0, TRAY_Y),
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
        _ => on_ring(square.points() / 2),
    }
}

/// The rim's twenty steps make one turn, counter-clockwise from the top.
fn on_ring(step: u8) -> Point {
    // Sines of 0°, 18° … 90°. Calling `sin` would load the maths library at every start.
    const SINES: [f32; 6] = [0.0, 0.309, 0.588, 0.809, 0.951, 1.0];
    let within = usize::from(step % 5);
    let first_quarter = (-RING * SINES[within], -RING * SINES[5 - within]);
    (0..step / 5).fold(first_quarter, |(x, y), _| (y, -x))
}

fn is_tray(square: Square) -> bool {
    square == Square::START || square == Square::FINISH
}

/// Where arrows meet a square. A tray is wide, so they meet it near its neighbour.
fn anchor(square: Square) -> Point {
    match square {
        Square::START => (-100.0, TRAY_Y),
        Square::FINISH => (0.0, TRAY_Y),
        _ => centre(square),
    }
}

/// A piece sits on its square's shoulder, to leave the number readable.
fn poses(squares: [Square; 4]) -> Vec<Pose> {
    let poses = squares.into_iter().zip([-45.0, -15.0, 15.0, 45.0]).map(|(square, slot)| {
        let ((x, y), (right, down)) =
            (centre(square), if is_tray(square) { (slot, 0.0) } else { (16.0, -21.0) });
        Pose { x: (x + right).round() as i32, y: (y + down).round() as i32, ..Pose::default() }
    });
    poses.collect()
}

fn marks(turn: &Turn) -> String {
    let first_step = turn.from.shortcut().unwrap_or(turn.from.onward());
    let steps = std::iter::successors(Some(first_step), |square| Some(square.onward()));
    let path: Vec<_> =
        [turn.from].into_iter().chain(steps.take(turn.roll.number().into())).collect();
    let trail = path
        .windows(2)
        .filter(|pair| pair[0] != pair[1])
        .map(|pair| arrow("trail", pair[0], pair[1]));
    let blocked = turn.stuck.iter().filter_map(|&(_, obstacle)| match obstacle {
        Obstacle::Occupied { square, .. } => Some(outline("blocked", square)),
        Obstacle::Finished => None,
    });
    trail.chain(blocked).chain([outline("left", turn.from), outline("moved", turn.to)]).collect()
}

fn outline(class: &str, square: Square) -> String {
    let ((x, y), half_width) = (centre(square), if is_tray(square) { 66.0 } else { SQUARE });
    let (left, top, width, height) = (x - half_width, y - SQUARE, 2.0 * half_width, 2.0 * SQUARE);
    format!(
        r#"<rect class="{class}" x="{left:.1}" y="{top:.1}" width="{width}" height="{height}" rx="{SQUARE}"/>"#
    )
}

fn arrow(class: &str, from: Square, to: Square) -> String {
    let ((x, y), (to_x, to_y)) = (anchor(from), anchor(to));
    let (right, down) = (to_x - x, to_y - y);
    let length = (right * right + down * down).sqrt();
    let (cos, sin) = (right / length, down / length);
    let turn = format!("matrix({cos:.3} {sin:.3} {:.3} {cos:.3} {x:.1} {y:.1})", -sin);
    let (tail, tip) = (SQUARE + 3.0, length - SQUARE - 3.0);
    format!(
        r#"<path class="arrow {class}" transform="{turn}" d="M{tail} 0H{tip:.1}m-5-4 5 4-5 4"/>"#
    )
}

fn scenery() -> String {
    let parts = Square::all().flat_map(|square| {
        let ((x, y), blue) = (centre(square), square.shortcut());
        let label_y = if is_tray(square) { y - SQUARE - 12.0 } else { y };
        let tint = if blue.is_some() { "blue" } else { "" };
        [
            (square != Square::FINISH).then(|| arrow("", square, square.onward())),
            blue.map(|lane| arrow("blue", square, lane)),
            Some(outline(&format!("square {tint}"), square)),
            Some(format!(
                r#"<text class="name {tint}" x="{x:.1}" y="{label_y:.1}">{square}</text>"#
            )),
        ]
    });
    parts.flatten().collect()
}
