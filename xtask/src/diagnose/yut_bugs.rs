//! Yut programs that are wrong in ways that no slip models. Many come close to one that does.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use dice_yut::{Case, Square};
use tutor::Yut;

use super::subject::Subject;

/// A square's place in [`Square::all`].
type Index = usize;
type Pieces = [Index; 4];

const START: Index = 0;
const FINISH: Index = 32;

/// By square: its points, and where each roll ends.
static BOARD: LazyLock<Vec<(u16, [Index; 5])>> = LazyLock::new(|| {
    let landing = |from: Square, roll| {
        let to = (0..roll).fold(from.shortcut().unwrap_or(from.onward()), |at, _| at.onward());
        Square::all().take_while(|&square| square != to).count()
    };
    Square::all()
        .map(|from| (from.points().into(), std::array::from_fn(|roll| landing(from, roll))))
        .collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bug {
    /// It goes on only from the best-scoring of a turn's positions that share a key.
    Memo(Key),
    /// It gives up when this many points a roll would not beat the best.
    Prunes(u16),
    /// It gives up when it is this far behind the best score that it has seen at the same turn.
    Lags(u16),
    /// From this turn on it tries only the move that scores most.
    GreedyFrom(usize),
    /// A move to this square is not taken back.
    NotUndoneOn(Index),
    /// A move at this turn is not taken back.
    NotUndoneAt(usize),
    /// The points of a move to this square are not taken back.
    PointsKept(Index),
    /// The first piece does not see the second.
    Overlooks(usize, usize),
    /// Nothing blocks at this turn.
    UncheckedAt(usize),
    /// Only the piece that moved last blocks.
    SeesOnlyLast,
    /// No piece moves more than this many times running.
    Streak(usize),
    /// No piece leaves start after this turn.
    EntersBy(usize),
    /// This square scores only once a game.
    ScoresOnce(Index),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Sum,
    Xor,
    Points,
    FirstPieces(usize),
    Packed { base: usize },
}

pub(super) fn all() -> Vec<Subject<Yut>> {
    let keys = [Key::Sum, Key::Xor, Key::Points].into_iter().chain((1..4).map(Key::FirstPieces));
    let mut bugs: Vec<_> =
        keys.chain([2, 3, 4, 5, 10].map(|base| Key::Packed { base })).map(Bug::Memo).collect();
    bugs.extend((20..34).step_by(2).map(Bug::Prunes));
    bugs.extend((10..50).step_by(5).map(Bug::Lags));
    bugs.extend((0..9).map(Bug::GreedyFrom).chain((2..9).map(Bug::EntersBy)));
    bugs.extend([3, 5, 10, 15, 22, 25, 28, 29, 30, 31, FINISH].map(Bug::NotUndoneOn));
    bugs.extend((1..10).map(Bug::NotUndoneAt).chain((1..9).map(Bug::UncheckedAt)));
    bugs.extend([1, 3, 5, 8, 12, 15, 19, 22, 26, 29].map(Bug::PointsKept));
    bugs.extend(
        [(0, 1), (1, 0), (1, 2), (2, 1), (2, 0)].map(|(mover, other)| Bug::Overlooks(mover, other)),
    );
    bugs.extend((2..9).map(Bug::Streak).chain([Bug::SeesOnlyLast]));
    bugs.extend([2, 5, 10, 28, 29, 30, 31].map(Bug::ScoresOnce));
    let subject = |bug| Subject::unmodelled(format!("{bug:?}"), move |case| answer(bug, case));
    bugs.into_iter().map(subject).collect()
}

fn answer(bug: Bug, case: &Case) -> u16 {
    let (rolls, pieces) = (case.numbers(), [START; 4]);
    let mut search = Search { bug, rolls, pieces, line: Vec::new(), memo: HashMap::new(), best: 0 };
    search.play(0);
    search.best
}

struct Search {
    bug: Bug,
    rolls: [u8; 10],
    pieces: Pieces,
    /// Each move so far: the piece, and where it ended.
    line: Vec<(usize, Index)>,
    memo: HashMap<(usize, usize), u16>,
    best: u16,
}

impl Search {
    fn play(&mut self, mut score: u16) {
        let turn = self.line.len();
        if turn == self.rolls.len() {
            self.best = self.best.max(score);
            return;
        }
        if self.gives_up(turn, score) {
            return;
        }
        let roll = usize::from(self.rolls[turn] - 1);
        let landing = |from: Index| BOARD[from].1[roll];
        let greedy = matches!(self.bug, Bug::GreedyFrom(first) if turn >= first).then(|| {
            let allowed = (0..4).filter(|&piece| self.allows(piece, landing(self.pieces[piece])));
            allowed.min_by_key(|&piece| Reverse(BOARD[landing(self.pieces[piece])].0))
        });
        for piece in (0..4).filter(|&piece| greedy.is_none_or(|best| best == Some(piece))) {
            let (from, to) = (self.pieces[piece], landing(self.pieces[piece]));
            if !self.allows(piece, to) {
                continue;
            }
            let spent =
                self.bug == Bug::ScoresOnce(to) && self.line.iter().any(|made| made.1 == to);
            let points = if spent { 0 } else { BOARD[to].0 };
            self.pieces[piece] = to;
            self.line.push((piece, to));
            self.play(score.saturating_add(points));
            self.line.pop();
            if self.bug != Bug::NotUndoneOn(to) && self.bug != Bug::NotUndoneAt(turn) {
                self.pieces[piece] = from;
            }
            if self.bug == Bug::PointsKept(to) {
                score += points;
            }
        }
    }

    fn allows(&self, piece: usize, to: Index) -> bool {
        let (from, turn) = (self.pieces[piece], self.line.len());
        let sees = |other| match self.bug {
            Bug::SeesOnlyLast => self.line.last().is_some_and(|made| made.0 == other),
            bug => bug != Bug::Overlooks(piece, other) && bug != Bug::UncheckedAt(turn),
        };
        let blocked = to != FINISH && (0..4).any(|other| self.pieces[other] == to && sees(other));
        let barred = match self.bug {
            Bug::Streak(most) => {
                self.line.iter().rev().take_while(|made| made.0 == piece).count() >= most
            }
            Bug::EntersBy(last) => from == START && turn > last,
            _ => false,
        };
        let has_twin = from == START && self.pieces[..piece].contains(&START);
        from != FINISH && !has_twin && !blocked && !barred
    }

    fn gives_up(&mut self, turn: usize, score: u16) -> bool {
        let (key, slack) = match self.bug {
            Bug::Prunes(points) => return score + points * (10 - turn as u16) <= self.best,
            Bug::Memo(key) => (key.of(self.pieces), 0),
            Bug::Lags(points) => (0, points),
            _ => return false,
        };
        let best = self.memo.entry((turn, key)).or_default();
        let behind = turn > 0 && score + slack <= *best;
        *best = score.max(*best);
        behind
    }
}

impl Key {
    fn of(self, pieces: Pieces) -> usize {
        let pack = |digits: &[usize], base| digits.iter().fold(0, |key, digit| key * base + digit);
        match self {
            Self::Sum => pack(&pieces, 1),
            Self::Xor => pieces.iter().fold(0, |key, square| key ^ square),
            Self::Points => pack(&pieces.map(|square| BOARD[square].0.into()), 41),
            Self::FirstPieces(count) => pack(&pieces[..count], 33),
            Self::Packed { base } => pack(&pieces, base),
        }
    }
}
