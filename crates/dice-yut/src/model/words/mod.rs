//! What to tell a learner about each slip.

mod advice;
mod names;

use slip_core::{Words, text, words};

pub use self::names::square as square_name;
use self::names::{blue, listed, origin, place, route, square, zone};
use super::{Approach, Slip, Zone};
use crate::{Roll, Square};

impl Slip {
    /// What a program with this slip does, and how to mend it.
    #[allow(
        clippy::too_many_lines,
        reason = "one exhaustive match, so that no slip lacks its words"
    )]
    pub fn words(self) -> Words {
        #[allow(clippy::wildcard_imports, reason = "each of them is used here, and only here")]
        use advice::*;
        match self {
            Self::Points { at, points } => words!(
                if at.square == Square::FINISH { FINISH_POINTS } else { POINTS },
                "scores {at} as {points}",
                "{at}을 {points}점으로 계산합니다",
                at = place(at)
            ),
            Self::PointsSwapped(one, other) => words!(
                POINTS_ORDER,
                "swaps the scores of {one} and {other}",
                "{one}과 {other}의 점수를 서로 바꿔 계산합니다",
                one = square(one),
                other = square(other)
            ),
            Self::PointsShifted { route: by, ahead } => words!(
                POINTS_ORDER,
                "scores each square of {by} as the one {which} it",
                "{by}의 칸마다 바로 {which} 칸의 점수를 더합니다",
                by = if by.is_some() { route(by) } else { text!("the board", "보드") },
                which = if ahead { text!("after", "다음") } else { text!("before", "이전") }
            ),
            Self::ScoresPassedSquares => words!(
                LAST_STEP,
                "scores every square that it passes",
                "지나가는 칸의 점수까지 모두 더합니다"
            ),

            Self::Successor { from: Square::FINISH, to } => words!(
                FINISHING,
                "sends a piece that reaches finish with steps to spare on to {to}",
                "도착 칸에 닿고도 갈 칸이 남은 말을 {to}으로 계속 보냅니다",
                to = square(to)
            ),
            Self::Successor { from, to } => words!(
                PATH,
                "has {to} after {from}, in place of {right}",
                "{from} 다음을 {right}이 아니라 {to}으로 잇습니다",
                from = square(from),
                to = square(to),
                right = square(from.onward())
            ),
            Self::Shortcut { from, to } => words!(
                BLUE,
                "takes a move that begins on {from} first to {to}, not {right}",
                "{from}에서 출발하는 말을 {right}이 아니라 {to} 쪽으로 보냅니다",
                from = square(from),
                to = square(to),
                right = square(from.landing(Roll::ALL[0]))
            ),
            Self::NotBlue(at) => words!(
                BLUE,
                "keeps a move that begins on {at} on the ring",
                "{at}에서 출발하는 말을 지름길이 아니라 바깥 경로로 보냅니다",
                at = square(at)
            ),
            Self::TurnsWhenPassing(at) => words!(
                PASSING,
                "takes the shortcut whenever a piece passes over {at}",
                "{at}을 지나가기만 하는 말도 지름길로 보냅니다",
                at = blue(at)
            ),
            Self::LeftOut(at) => words!(
                PATH,
                "leaves out {at}, so a move that reaches it goes one square further",
                "{at}을 빠뜨려서, 거기에 닿는 말을 한 칸 더 보냅니다",
                at = place(at)
            ),
            Self::ShortcutFallsShort(from) => words!(
                FIRST_STEP,
                "moves a piece from {from} one square too few",
                "{from}에서 출발하는 말을 한 칸 덜 보냅니다",
                from = blue(from)
            ),
            Self::ShortcutOvershoots(from) => words!(
                FIRST_STEP,
                "moves a piece from {from} one square too far",
                "{from}에서 출발하는 말을 한 칸 더 보냅니다",
                from = blue(from)
            ),
            Self::Landing { from, roll, to } => words!(
                PATH,
                "ends a roll of {roll} from {from} on {to}, not {right}",
                "{from}에서 주사위 {roll}이(가) 나오면 {right}이 아니라 {to}으로 보냅니다",
                from = square(from),
                to = square(to),
                right = square(from.landing(roll))
            ),
            Self::Refused { from, roll } => words!(
                REFUSAL,
                "never gives a roll of {roll} to a piece on {from}",
                "주사위 {roll}이(가) 나올 때 {from}의 말을 움직이는 경우를 빠뜨립니다",
                from = square(from)
            ),
            Self::Frozen(at) => words!(
                REFUSAL,
                "never moves a piece that is on {at}",
                "{at}에 있는 말을 더 움직이지 않습니다",
                at = place(at)
            ),

            Self::StopsOnForty(side) => words!(
                FINISHING,
                "stops a piece on square 40 that should pass it{side} and finish",
                "{side}40점 칸을 지나 도착해야 할 말을 40점 칸에 세웁니다",
                side = match side {
                    Approach::Either => text!("", ""),
                    Approach::Rim => text!(" from the ring", "바깥 경로에서 "),
                    Approach::Centre => text!(" from the centre lane", "가운데 경로에서 "),
                }
            ),
            Self::ExactFinishRefused => words!(
                FINISHING,
                "lets a piece overshoot finish, but not land exactly on it",
                "도착 칸에 딱 맞게 들어가는 경우를 빠뜨립니다"
            ),
            Self::OvershootRefused => words!(
                FINISHING,
                "lets a piece finish only with the exact roll",
                "주사위가 딱 맞을 때만 말을 도착시킵니다"
            ),
            Self::NeverFinishes => words!(
                FINISHING,
                "never moves a piece to finish",
                "말을 도착시키는 경우를 빠뜨립니다"
            ),
            Self::FinishedPieceMoves => words!(
                FINISHED,
                "lets a finished piece use up a roll",
                "이미 도착한 말을 골라서 턴을 넘깁니다"
            ),
            Self::FinishedPieceReturns => words!(
                FINISHED,
                "lets a finished piece use up a roll and go back to start",
                "이미 도착한 말을 골라서 시작 칸으로 돌려보내고 턴을 넘깁니다"
            ),
            Self::FinishedPieceRestarts => words!(
                FINISHED,
                "plays a finished piece again from start",
                "이미 도착한 말을 시작 칸에서 다시 출발시킵니다"
            ),
            Self::ExactFinishMoves => words!(
                EXACT_FINISH,
                "lets a piece that landed exactly on finish use up one more roll",
                "도착 칸에 딱 맞게 들어간 말을 한 번 더 골라서 턴을 넘깁니다"
            ),

            Self::BlocksByNumber => words!(
                SAME_SQUARE,
                "lets any two squares with the same number block each other",
                "점수만 같으면 서로 다른 칸도 같은 칸으로 보고 이동을 막습니다"
            ),
            Self::BlocksByIndex { from_start: true } => words!(
                SAME_SQUARE,
                "lets pieces on different routes block each other when they are equally far from start",
                "경로가 달라도 시작 칸에서 간 거리가 같으면 같은 칸으로 보고 이동을 막습니다"
            ),
            Self::BlocksByIndex { from_start: false } => words!(
                SAME_SQUARE,
                "lets pieces on different routes block each other when they are equally far along them, counting from the blue squares",
                "경로가 달라도 파란색 칸부터 센 순번이 같으면 같은 칸으로 보고 이동을 막습니다"
            ),
            Self::BlocksByStepsLeft => words!(
                SAME_SQUARE,
                "lets pieces on different shortcuts block each other when they are equally far from finish",
                "지름길이 달라도 도착 칸까지 남은 거리가 같으면 같은 칸으로 보고 이동을 막습니다"
            ),
            Self::LookAlike { to, held, mutual: true } => words!(
                SAME_SQUARE,
                "lets {to} and {held} block each other",
                "{to}과 {held}을 같은 칸으로 보고 이동을 막습니다",
                to = place(to),
                held = place(held)
            ),
            Self::LookAlike { to, held, mutual: false } => words!(
                SAME_SQUARE,
                "lets a piece on {held} block a move to {to}",
                "{held}에 말이 있으면 {to}으로 가는 이동도 막습니다",
                to = place(to),
                held = place(held)
            ),
            Self::Confused { numbers, itself } => {
                let numbers = listed(numbers.numbers());
                words!(
                    SAME_SQUARE,
                    "lets two squares with the same number ({numbers}) block each other{more}",
                    "점수가 같은 두 칸({numbers}점)을 같은 칸으로 보고{more} 이동을 막습니다",
                    more = if itself {
                        text!(", and a piece block itself", ", 자기 자신까지 검사해서")
                    } else {
                        text!("", "")
                    }
                )
            }
            Self::BlocksItself => words!(
                SAME_SQUARE,
                "lets a piece block itself on its way from the blue 30 to C30",
                "파란색 30점 칸에서 가운데 30점 칸으로 가는 말을 자기 자신과 겹친다고 막습니다"
            ),
            Self::HoldsOne(at) => words!(
                ENDS,
                "allows only one piece on {at}",
                "{at}에 말을 하나만 허용합니다",
                at = square(at)
            ),
            Self::FortyBlocksFinish => words!(
                ENDS,
                "lets a piece on square 40 keep the others from finishing",
                "40점 칸에 말이 있으면 다른 말의 도착을 막습니다"
            ),
            Self::FinishedHoldsForty => words!(
                ENDS,
                "lets a finished piece block moves to square 40",
                "도착한 말이 있으면 40점 칸으로 가는 이동을 막습니다"
            ),
            Self::BlockedOnTheWay => words!(
                LANDING_ONLY,
                "does not let a piece pass over another",
                "다른 말을 지나가는 이동까지 막습니다"
            ),

            Self::NeverBlocks(at) => words!(
                if at == Zone::Blue { BLUE_UNCHECKED } else { UNCHECKED },
                "lets two pieces share {at}",
                "{at}에 다른 말이 있어도 이동을 막지 않습니다",
                at = zone(at)
            ),
            Self::Unblocked { from, roll } => words!(
                UNCHECKED,
                "never blocks a roll of {roll} from {from}, even with a piece on {to}",
                "{from}에서 주사위 {roll}이(가) 나오면 {to}에 다른 말이 있어도 막지 않습니다",
                from = square(from),
                to = square(from.landing(roll))
            ),
            Self::UnblockedFrom { from, to } => words!(
                if to == Zone::Blue { BLUE_UNCHECKED } else { UNCHECKED },
                "lets a piece from {from} join another on {to}",
                "{from}에서 출발한 말은 {to}에 다른 말이 있어도 막지 않습니다",
                from = origin(from),
                to = zone(to)
            ),
            Self::LastRollUnchecked => words!(
                UNCHECKED,
                "lets the last roll end on another piece",
                "마지막 턴에는 다른 말이 있는 칸으로 가는 이동을 막지 않습니다"
            ),
            Self::Unshared(on) => {
                let on = listed(on.squares());
                words!(
                    MERGING,
                    "gives each route its own {on}",
                    "{on} 칸에서 서로 다른 경로로 온 말끼리는 막지 않습니다"
                )
            }
            Self::Blind { on, mover, holder, mutual } => {
                let (on, mover, holder) = (listed(on.squares()), route(mover), route(holder));
                if mutual {
                    words!(
                        MERGING,
                        "lets pieces from {mover} and from {holder} share {on}",
                        "{on} 칸에서 {mover}로 온 말과 {holder}로 온 말끼리는 막지 않습니다",
                        mover = mover,
                        holder = holder
                    )
                } else {
                    words!(
                        MERGING,
                        "lets a piece from {mover} join one from {holder} on {on}",
                        "{on} 칸에 {holder}로 온 말이 있어도 {mover}로 오는 말을 막지 않습니다",
                        mover = mover,
                        holder = holder
                    )
                }
            }

            Self::NeverFreed(at) => words!(
                MARKS,
                "keeps {at} blocked after its piece has left",
                "말이 {at}을 떠난 뒤에도 그 칸을 계속 막습니다",
                at = zone(at)
            ),
            Self::NotFreedOnFinishing => words!(
                MARKS,
                "keeps the square from which a piece finishes blocked",
                "말이 도착하면서 떠난 칸을 계속 막습니다"
            ),
            Self::UndoKeepsMark => words!(
                MARKS,
                "keeps a move's new square blocked after it takes the move back",
                "백트래킹할 때 말이 갔던 칸의 방문 표시를 지우지 않습니다"
            ),
            Self::UndoLosesMark => words!(
                MARKS,
                "does not block a piece's old square again when it takes a move back",
                "백트래킹할 때 원래 칸의 방문 표시를 복구하지 않습니다"
            ),

            Self::BlockedSkipsTurn(Zone::Everywhere) => words!(
                DROP,
                "lets a blocked piece use up the roll",
                "막힌 말을 골라서 제자리에 둔 채 턴을 넘깁니다"
            ),
            Self::BlockedSkipsTurn(at) => words!(
                DROP,
                "lets a piece whose move to {at} is blocked use up the roll",
                "{at}으로 가려다 막힌 말을 제자리에 둔 채 턴을 넘깁니다",
                at = zone(at)
            ),
            Self::BlockedMovesUnscored => words!(
                DROP,
                "moves a blocked piece all the same, for no points",
                "막힌 말도 점수 없이 그 칸으로 옮깁니다"
            ),
            Self::MayPass => {
                words!(DROP, "may leave a roll unused", "말을 움직이지 않고 턴을 넘기기도 합니다")
            }
            Self::DeadEndScores => words!(
                DROP,
                "counts a game that stops before the tenth roll",
                "열 턴을 채우지 못한 진행의 점수도 답에 넣습니다"
            ),
            Self::BlockedEndsSearch => words!(
                CONTINUE,
                "stops trying pieces at the first blocked one",
                "막힌 말이 나오면 그 뒤의 말을 움직이는 경우를 빠뜨립니다"
            ),
            Self::FinishedEndsSearch => words!(
                CONTINUE,
                "stops trying pieces at the first finished one",
                "도착한 말이 나오면 그 뒤의 말을 움직이는 경우를 빠뜨립니다"
            ),
            Self::OnePiece => words!(
                PIECES,
                "moves only one piece, and scores nothing more once that has finished",
                "말을 하나만 움직이고, 그 말이 도착하면 점수를 더 얻지 않습니다"
            ),
            Self::Pieces(1) => {
                words!(PIECES, "only ever moves one piece", "말을 하나만 움직입니다")
            }
            Self::Pieces(count) => words!(
                PIECES,
                "plays with {count} pieces, not 4",
                "말을 4개가 아니라 {count}개 씁니다"
            ),
            Self::ScoreBits(bits) => {
                let most = (1_u32 << bits) - 1;
                words!(WIDTH, "gives no answer above {most}", "{most}점을 넘는 답을 내지 못합니다")
            }
            Self::RollsReversed => words!(
                ROLLS,
                "plays the rolls last to first",
                "주사위를 마지막 것부터 거꾸로 씁니다"
            ),
            Self::FirstRollLost => {
                words!(ROLLS, "never plays the first roll", "첫 번째 주사위를 쓰지 않습니다")
            }
            Self::LastRollLost => {
                words!(ROLLS, "never plays the last roll", "마지막 주사위를 쓰지 않습니다")
            }
        }
    }
}
