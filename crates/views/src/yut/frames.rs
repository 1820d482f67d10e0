//! A yut game as frames: one for each turn.

use std::iter;

use dice_yut::{Obstacle, Roll, Square, Turn};
use tutor::Yut;

use super::board::{Stage, outline, trail};
use super::words::{blocked, label, place};
use crate::draw::Line;
use crate::page::{Branch, Frame};
use crate::{Lang, say};

pub(super) fn game(line: &Line<Yut>, lang: Lang) -> Branch {
    let mut stage = Stage::new(4);
    let mut frames = vec![start(&stage, lang)];
    frames[0].sentences.push(line.worth(lang));
    frames.extend(
        (1..).zip(line.play.moves()).map(|(number, one)| turn(number, one, &mut stage, lang)),
    );
    frames.push(Frame::end(line.score, line.best, lang));
    Branch { frames, ..Branch::default() }
}

pub(super) fn start(stage: &Stage, lang: Lang) -> Frame {
    Frame {
        title: say!(lang, "Start", "처음 상태"),
        sentences: vec![say!(
            lang,
            "A move that begins on a blue square takes the blue arrow.",
            "파란색 칸에서 이동을 시작하면 파란색 화살표를 따라갑니다."
        )],
        moves: stage.all(),
        ..Frame::default()
    }
}

fn turn(number: usize, turn: &Turn, stage: &mut Stage, lang: Lang) -> Frame {
    let (Turn { roll, piece, .. }, points) = (turn, turn.to.points());
    let (from, to) = (place(turn.from, lang), place(turn.to, lang));
    let moved = if turn.from.shortcut().is_some() {
        say!(
            lang,
            "Piece {piece} takes the shortcut from {from} to {to} and scores {points}.",
            "{piece}번 말이 {from}에서 지름길을 타고 {to}(으)로 가서 {points}점을 얻습니다."
        )
    } else {
        goes(piece.number(), [turn.from, turn.to], points.into(), lang)
    };
    let taken = turn.stuck.iter().filter_map(|&(_, obstacle)| match obstacle {
        Obstacle::Occupied { square, .. } => Some(outline("blocked", square)),
        Obstacle::Finished => None,
    });
    let path = path(turn.from, *roll);
    Frame {
        title: title(number, *roll, piece.number(), turn.to, lang),
        sentences: iter::once(moved).chain(blocked(turn, lang)).collect(),
        score: turn.total.get().into(),
        moves: stage.walk(piece.number(), &path),
        marks: taken.chain(trail(&path)).collect(),
        ..Frame::default()
    }
}

pub(super) fn title(number: usize, roll: Roll, piece: u8, to: Square, lang: Lang) -> String {
    let to = label(to, lang);
    say!(
        lang,
        "Turn {number}: roll {roll}, piece {piece} to {to}",
        "{number}턴: 주사위 {roll}, {piece}번 말 → {to}"
    )
}

pub(super) fn goes(piece: u8, ends: [Square; 2], points: u16, lang: Lang) -> String {
    let [from, to] = ends.map(|square| place(square, lang));
    say!(
        lang,
        "Piece {piece} goes from {from} to {to} and scores {points}.",
        "{piece}번 말이 {from}에서 {to}(으)로 가서 {points}점을 얻습니다."
    )
}

/// The squares of a true move, from first to last.
pub(super) fn path(from: Square, roll: Roll) -> Vec<Square> {
    let first = from.shortcut().unwrap_or(from.onward());
    let rest = iter::successors(Some(first), |square| Some(square.onward()));
    let mut path: Vec<_> = iter::once(from).chain(rest.take(roll.number().into())).collect();
    path.dedup();
    path
}
