//! A yut game as frames: one for each turn.

use std::iter;

use dice_yut::{Obstacle, Piece, Square, Turn};
use tutor::Yut;

use super::board::{arrow, outline, put};
use super::words::{blocked, label, place};
use crate::draw::Line;
use crate::page::{Branch, Frame};
use crate::{Lang, say};

pub(super) fn game(line: &Line<Yut>, lang: Lang) -> Branch {
    let mut frames = vec![start(lang)];
    frames[0].sentences.push(line.worth(lang));
    frames.extend((1..).zip(line.play.moves()).map(|(number, one)| turn(number, one, lang)));
    frames.push(Frame::end(line.score, line.best, lang));
    Branch { frames, ..Branch::default() }
}

pub(super) fn start(lang: Lang) -> Frame {
    Frame {
        title: say!(lang, "Start", "처음 상태"),
        sentences: vec![say!(
            lang,
            "A move that begins on a blue square takes the blue arrow.",
            "파란색 칸에서 이동을 시작하면 파란색 화살표를 따라갑니다."
        )],
        moves: Piece::ALL.map(|piece| put(piece, Square::START)).into(),
        ..Frame::default()
    }
}

fn turn(number: usize, turn: &Turn, lang: Lang) -> Frame {
    let (Turn { roll, piece, .. }, points) = (turn, turn.to.points());
    let (from, to, end) = (place(turn.from, lang), place(turn.to, lang), label(turn.to, lang));
    let moved = if turn.from.shortcut().is_some() {
        say!(
            lang,
            "Piece {piece} takes the shortcut from {from} to {to} and scores {points}.",
            "{piece}번 말이 {from}에서 지름길을 타고 {to}(으)로 가서 {points}점을 얻습니다."
        )
    } else {
        say!(
            lang,
            "Piece {piece} goes from {from} to {to} and scores {points}.",
            "{piece}번 말이 {from}에서 {to}(으)로 가서 {points}점을 얻습니다."
        )
    };
    let taken = turn.stuck.iter().filter_map(|&(_, obstacle)| match obstacle {
        Obstacle::Occupied { square, .. } => Some(outline("blocked", square)),
        Obstacle::Finished => None,
    });
    let mut frame = Frame {
        title: say!(
            lang,
            "Turn {number}: roll {roll}, piece {piece} to {end}",
            "{number}턴: 주사위 {roll}, {piece}번 말 → {end}"
        ),
        sentences: iter::once(moved).chain(blocked(turn, lang)).collect(),
        score: turn.total.get().into(),
        ..walk(*piece, &path(turn.from, roll.number()))
    };
    frame.marks.splice(0..0, taken);
    frame
}

/// The squares of a true move, from first to last.
pub(super) fn path(from: Square, steps: u8) -> Vec<Square> {
    let first = from.shortcut().unwrap_or(from.onward());
    let rest = iter::successors(Some(first), |square| Some(square.onward()));
    let mut path: Vec<_> = iter::once(from).chain(rest.take(steps.into())).collect();
    path.dedup();
    path
}

/// A frame with no words, in which a piece walks any path.
pub(super) fn walk(piece: Piece, path: &[Square]) -> Frame {
    let trail = path.windows(2).map(|pair| arrow("trail", pair[0], pair[1]));
    let ends = [("left", path.first()), ("moved", path.last())];
    let ends = ends.into_iter().filter_map(|(class, square)| Some(outline(class, *square?)));
    Frame {
        moves: path.iter().skip(1).map(|&square| put(piece, square)).collect(),
        marks: trail.chain(ends).collect(),
        ..Frame::default()
    }
}
