//! The best play of a program with wrong rules, beside the true one.

use dice_yut::Case;
use dice_yut::model::{Departure, Move, Replay};
use tutor::{Answer, Yut};

use super::board::{Stage, board, trail};
use super::frames::{goes, path, start, title};
use super::words::place;
use crate::draw::{Draw, Line};
use crate::page::{Branch, Frame, Player, Plays, Side};
use crate::{Lang, say};

pub(super) fn plays(case: &Case, replay: &Replay, lang: Lang) -> Plays {
    let line = Line::<Yut>::best(case);
    let pieces = replay.moves.iter().filter_map(|made| made.piece).fold(4, u8::max);
    let (mut stage, goal) = (Stage::new(pieces), Answer(replay.score.get().into()));
    let mut frames = vec![start(&stage, lang)];
    frames.extend(
        (1..).zip(&replay.moves).map(|(number, made)| turn(number, made, &mut stage, lang)),
    );
    frames.push(Frame::end(goal, line.best, lang));
    let found =
        Player { board: board(pieces, lang), game: Branch { frames, ..Branch::default() }, goal };

    // The first frame is the start.
    let wrong = replay.departure.map(|departure| match departure {
        Departure::Illegal { turn, .. } | Departure::Miscounted { turn, .. } => {
            (Side::Found, turn + 1)
        }
        Departure::Missed { turn, .. } | Departure::Undervalued { turn, .. } => {
            (Side::Right, turn + 1)
        }
    });
    Plays::new(Yut::player(&line, lang), found, wrong, lang)
}

fn turn(number: usize, made: &Move, stage: &mut Stage, lang: Lang) -> Frame {
    let (Move { roll, points, .. }, score) = (*made, made.total.into());
    let Some(piece) = made.piece else {
        return Frame {
            title: say!(
                lang,
                "Turn {number}: roll {roll}, no move",
                "{number}턴: 주사위 {roll}, 이동 없음"
            ),
            sentences: vec![say!(
                lang,
                "No piece takes this roll.",
                "이번 턴에는 어느 말도 움직이지 않습니다."
            )],
            score,
            ..Frame::default()
        };
    };
    // Only the end of a wrong move is known, not its way there.
    let mut path = path(made.from, roll);
    if path.last() != Some(&made.to) {
        path = vec![made.from, made.to];
        path.dedup();
    }
    let to = place(made.to, lang);
    let sentence = if made.from == made.to {
        say!(
            lang,
            "Piece {piece} stays on {to} and scores {points}.",
            "{piece}번 말이 {to}에 그대로 있고 {points}점을 얻습니다."
        )
    } else {
        goes(piece, [made.from, made.to], points, lang)
    };
    Frame {
        title: title(number, roll, piece, made.to, lang),
        sentences: vec![sentence],
        score,
        moves: stage.walk(piece, &path),
        marks: trail(&path).collect(),
        ..Frame::default()
    }
}

#[cfg(test)]
mod tests {
    use dice_yut::model::{Rules, Slip};

    use super::*;

    #[test]
    fn every_family_of_slips_can_be_drawn() {
        let mut slips = Slip::all();
        slips.dedup_by_key(|slip| slip.family());
        for (slip, case) in
            slips.iter().flat_map(|slip| dice_yut::cases::samples().map(|case| (slip, case)))
        {
            let replay = Rules::with(&[*slip]).replay(&case);
            let Plays { right, found } = plays(&case, &replay, Lang::En);
            let marks = [&right, &found].map(|player| player.game.flagged());
            assert_eq!(marks.iter().flatten().count(), replay.departure.iter().count(), "{slip:?}");
            assert_eq!(found.game.frames.last().unwrap().score, i64::from(replay.score.get()));
        }
    }
}
