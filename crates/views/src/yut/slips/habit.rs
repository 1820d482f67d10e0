//! What a program with each of yut's slips does.

use dice_yut::model::{Approach, Slip, Zone, landing};
use dice_yut::{Roll, Square};

use super::names::{blue_square, place, route, square, zone};
use crate::layout::listed;
use crate::{Lang, say};

#[allow(clippy::too_many_lines, reason = "one exhaustive match, so that no slip lacks its words")]
pub(super) fn of(slip: Slip, lang: Lang) -> String {
    match slip {
        Slip::Points { at, points } => {
            let (right, at) = (at.square.points(), place(at, lang));
            say!(
                lang,
                "Your {at} scores {points}, not {right}.",
                "{at}을 {right}점이 아니라 {points}점으로 계산합니다."
            )
        }
        Slip::PointsSwapped(one, other) => {
            let (ones, others) = (one.points(), other.points());
            let (one, other) = (square(one, lang), square(other, lang));
            say!(
                lang,
                "Your {one} scores {others} and your {other} scores {ones}: the two are swapped.",
                "{one}을 {others}점으로, {other}을 {ones}점으로 서로 바꿔 계산합니다."
            )
        }
        Slip::PointsShifted { route: by, ahead } => {
            let which =
                if ahead { lang.pick("after", "다음") } else { lang.pick("before", "이전") };
            match by.map(|by| route(Some(by), lang)) {
                Some(by) => say!(
                    lang,
                    "Along {by}, each square scores the number of the one {which} it.",
                    "{by}에서는 칸마다 바로 {which} 칸의 수를 점수로 더합니다."
                ),
                None => say!(
                    lang,
                    "Each numbered square scores the number of the one {which} it.",
                    "숫자가 적힌 칸마다 바로 {which} 칸의 수를 점수로 더합니다."
                ),
            }
        }
        Slip::ScoresPassedSquares => say!(
            lang,
            "A move scores every square that it passes.",
            "지나가는 칸의 점수까지 모두 더합니다."
        ),
        Slip::Successor { from: Square::FINISH, to } => {
            let to = square(to, lang);
            say!(
                lang,
                "A piece that reaches finish with steps to spare goes on to {to}.",
                "도착 칸에 닿고도 눈이 남은 말이 {to}으로 계속 갑니다."
            )
        }
        Slip::Successor { from, to } if from.shortcut().is_some() => {
            let [right, from, to] = [from.onward(), from, to].map(|at| square(at, lang));
            say!(
                lang,
                "A piece that passes over {from} goes on to {to}, not {right}.",
                "{from}을 지나가는 말이 {right}이 아니라 {to}으로 갑니다."
            )
        }
        Slip::Successor { from, to } => {
            let [right, from, to] = [from.onward(), from, to].map(|at| square(at, lang));
            say!(
                lang,
                "Your {from} leads to {to}, not {right}.",
                "{from} 다음이 {right}이 아니라 {to}입니다."
            )
        }
        Slip::Shortcut { from, to } => {
            let [right, from, to] =
                [landing(from, Roll::ALL[0]), from, to].map(|at| square(at, lang));
            say!(
                lang,
                "A move that begins on {from} takes its first step to {to}, not {right}.",
                "{from}에서 이동을 시작한 말이 {right}이 아니라 {to}으로 들어갑니다."
            )
        }
        Slip::NotBlue(blue) => {
            let blue = square(blue, lang);
            say!(
                lang,
                "A move that begins on {blue} stays on the ring, and misses the shortcut.",
                "{blue}에서 이동을 시작한 말이 지름길로 들어가지 않고 바깥 길로 갑니다."
            )
        }
        Slip::TurnsWhenPassing(blue) => {
            let blue = square(blue, lang);
            say!(
                lang,
                "A piece that only passes over {blue} takes its shortcut.",
                "{blue}을 지나가기만 하는 말도 지름길로 들어갑니다."
            )
        }
        Slip::LeftOut(at) => {
            let at = place(at, lang);
            say!(
                lang,
                "Your board has no {at}, so a move that reaches it goes one square further.",
                "판에서 {at}이 빠져 있어서, 그 칸에 닿는 말이 한 칸 더 갑니다."
            )
        }
        Slip::ShortcutFallsShort(from) => {
            let from = blue_square(from, lang);
            say!(
                lang,
                "A move that begins on {from} goes one square too few.",
                "{from}에서 이동을 시작한 말이 한 칸 덜 갑니다."
            )
        }
        Slip::ShortcutOvershoots(from) => {
            let from = blue_square(from, lang);
            say!(
                lang,
                "A move that begins on {from} goes one square too far.",
                "{from}에서 이동을 시작한 말이 한 칸 더 갑니다."
            )
        }
        Slip::StopsOnForty(Approach::Either) => say!(
            lang,
            "A piece that should pass over square 40 and finish stops on 40.",
            "40번 칸을 지나 도착해야 할 말이 40번 칸에 멈춥니다."
        ),
        Slip::StopsOnForty(Approach::Rim) => say!(
            lang,
            "A piece that should pass over square 40 from the ring and finish stops on 40.",
            "바깥 길에서 40번 칸을 지나 도착해야 할 말이 40번 칸에 멈춥니다."
        ),
        Slip::StopsOnForty(Approach::Centre) => say!(
            lang,
            "A piece that should pass over square 40 from the centre lane and finish stops on 40.",
            "가운데 길에서 40번 칸을 지나 도착해야 할 말이 40번 칸에 멈춥니다."
        ),
        Slip::Landing { from, roll, to } => {
            let [right, from, to] = [landing(from, roll), from, to].map(|at| square(at, lang));
            let roll = roll.number();
            say!(
                lang,
                "A roll of {roll} from {from} lands on {to}, not {right}.",
                "{from}에서 {roll}이(가) 나오면 {right}이 아니라 {to}에 멈춥니다."
            )
        }
        Slip::Refused { from, roll } => {
            let (from, roll) = (square(from, lang), roll.number());
            say!(
                lang,
                "A piece on {from} never takes a roll of {roll}.",
                "{roll}이(가) 나오면 {from}에 있는 말은 고르지 않습니다."
            )
        }
        Slip::Frozen(at) => {
            let at = place(at, lang);
            say!(
                lang,
                "A piece on {at} can never move.",
                "{at}에 있는 말은 더 이상 움직이지 못합니다."
            )
        }
        Slip::BlocksByNumber => say!(
            lang,
            "Any two squares with the same number block each other.",
            "숫자만 같으면 서로 다른 칸의 말끼리도 서로 막습니다."
        ),
        Slip::BlocksByIndex { from_start: true } => say!(
            lang,
            "Pieces on different routes block each other when they are equally far from start.",
            "길이 달라도 시작 칸에서 같은 칸 수만큼 간 말끼리 서로 막습니다."
        ),
        Slip::BlocksByIndex { from_start: false } => say!(
            lang,
            "Pieces on different routes block each other when they are equally far along them, a \
             shortcut being counted from its blue square.",
            "길이 달라도 각자의 길에서 순번이 같은 말끼리 서로 막습니다. 지름길의 순번은 파란색 \
             칸부터 셉니다."
        ),
        Slip::LookAlike { to, held, mutual: true } => {
            let (to, held) = (place(to, lang), place(held, lang));
            say!(
                lang,
                "Your {to} and {held} block each other, as if they were one square.",
                "{to}과 {held}을 같은 칸으로 취급해서, 두 칸의 말이 서로 막습니다."
            )
        }
        Slip::LookAlike { to, held, mutual: false } => {
            let (to, held) = (place(to, lang), place(held, lang));
            say!(
                lang,
                "A piece on {held} blocks a move to {to}, which is another square.",
                "{held}에 말이 있으면, 다른 칸인 {to}으로도 가지 못합니다."
            )
        }
        Slip::Confused { numbers, itself } => {
            let numbers = listed(numbers.numbers());
            let confused = say!(
                lang,
                "Two squares with the same number ({numbers}) block each other, as if they were \
                 one square.",
                "숫자가 {numbers}인 칸은, 서로 다른 칸이어도 숫자가 같으면 말끼리 서로 막습니다."
            );
            if itself { format!("{confused} {}", of(Slip::BlocksItself, lang)) } else { confused }
        }
        Slip::BlocksItself => say!(
            lang,
            "A piece blocks itself on its way from the blue 30 to C30.",
            "파란색 30에서 C30으로 가는 말이 자기 자신에게 막힙니다."
        ),
        Slip::HoldsOne(at) => {
            let at = square(at, lang);
            say!(lang, "Your {at} holds only one piece.", "{at}에 말이 하나만 있을 수 있습니다.")
        }
        Slip::FortyBlocksFinish => say!(
            lang,
            "A piece on square 40 keeps the others from finishing.",
            "40번 칸에 말이 있으면 다른 말이 도착 칸으로 가지 못합니다."
        ),
        Slip::BlockedOnTheWay => {
            say!(lang, "A piece may not pass over another.", "말이 다른 말을 지나가지 못합니다.")
        }
        Slip::NeverBlocks(at) => {
            let at = zone(at, lang);
            say!(
                lang,
                "A move may end on {at} although another piece is there.",
                "{at}에 다른 말이 있어도 그 칸에서 이동을 마칠 수 있습니다."
            )
        }
        Slip::LastRollUnchecked => say!(
            lang,
            "The last roll may end on a square although another piece is there.",
            "마지막 턴에는 다른 말이 있는 칸에서도 이동을 마칠 수 있습니다."
        ),
        Slip::Unshared(on) => {
            let on = listed(on.squares());
            say!(
                lang,
                "On {on}, pieces that came by different routes do not block each other.",
                "{on}에서, 서로 다른 길로 온 말끼리는 막지 않습니다."
            )
        }
        Slip::Blind { on, mover, holder, mutual: true } => {
            let (on, one, other) = (
                listed(on.squares()),
                route(mover.or(holder), lang),
                route(mover.and(holder), lang),
            );
            say!(
                lang,
                "On {on}, pieces that came by {one} and by {other} do not block each other.",
                "{on}에서, {one}로 온 말과 {other}로 온 말이 서로 막지 않습니다."
            )
        }
        Slip::Blind { on, mover: Some(mover), holder, mutual: false } => {
            let (on, mover, holder) =
                (listed(on.squares()), route(Some(mover), lang), route(holder, lang));
            say!(
                lang,
                "On {on}, a piece that comes by {mover} is not blocked by one that came by \
                 {holder}.",
                "{on}에서, {mover}로 오는 말이 {holder}로 와 있는 말에 막히지 않습니다."
            )
        }
        Slip::Blind { on, mover: None, holder, mutual: false } => {
            let (on, holder) = (listed(on.squares()), route(holder, lang));
            say!(
                lang,
                "On {on}, a piece that came by {holder} does not block those that come by other \
                 routes.",
                "{on}에서, {holder}로 와 있는 말이 다른 길로 오는 말을 막지 않습니다."
            )
        }
        Slip::NeverFreed(at) => {
            let at = zone(at, lang);
            say!(
                lang,
                "After a piece has left {at}, that square stays blocked.",
                "말이 {at}을 떠난 뒤에도 그 칸이 계속 막혀 있습니다."
            )
        }
        Slip::BlocksByStepsLeft => say!(
            lang,
            "A piece on another shortcut blocks a move if it is as far from finish.",
            "다른 지름길에 있는 말이라도 도착 칸까지 남은 칸 수가 같으면 이동을 막습니다."
        ),
        Slip::BlockedMovesUnscored => say!(
            lang,
            "A blocked piece may be picked: it moves all the same, and scores nothing.",
            "막힌 말을 골라서, 점수 없이 그 칸으로 옮길 수 있습니다."
        ),
        Slip::FinishedHoldsForty => say!(
            lang,
            "A piece that has finished counts as standing on 40, and blocks moves to it.",
            "이미 도착한 말이 40에 서 있는 것으로 처리되어, 40으로 가는 이동을 막습니다."
        ),
        Slip::NotFreedOnFinishing => say!(
            lang,
            "The square from which a piece finishes stays blocked.",
            "말이 도착 칸으로 가면서 떠난 칸이 계속 막혀 있습니다."
        ),
        Slip::UndoKeepsMark => say!(
            lang,
            "When the search takes a move back, the square that it ended on stays blocked.",
            "백트래킹으로 이동을 취소해도, 말이 갔던 칸이 계속 막혀 있습니다."
        ),
        Slip::UndoLosesMark => say!(
            lang,
            "When the search takes a move back, the square that the piece returns to no longer \
             blocks.",
            "백트래킹으로 이동을 취소하면, 말이 돌아온 칸이 다른 말을 막지 않습니다."
        ),
        Slip::FinishedPieceMoves => say!(
            lang,
            "A piece that has finished may be picked, and uses up the roll.",
            "이미 도착한 말을 골라서 주사위 눈을 그냥 써 버릴 수 있습니다."
        ),
        Slip::FinishedPieceReturns => say!(
            lang,
            "A piece that has finished may be picked: it uses up the roll, and goes back to \
             start.",
            "이미 도착한 말을 고를 수 있고, 그 말은 주사위 눈을 쓰고 시작 칸으로 돌아갑니다."
        ),
        Slip::FinishedPieceRestarts => say!(
            lang,
            "A piece that has finished plays again from start.",
            "이미 도착한 말이 시작 칸에서 다시 출발합니다."
        ),
        Slip::FinishRefused { spare: 0 } => say!(
            lang,
            "A piece may overshoot finish, but not land exactly on it.",
            "도착 칸을 넘어가는 이동은 되지만, 도착 칸에 딱 맞게 멈추는 이동은 하지 않습니다."
        ),
        Slip::FinishRefused { spare } => say!(
            lang,
            "A move is refused if it overshoots finish by exactly {spare}.",
            "도착 칸을 정확히 {spare}칸 넘어가는 이동은 하지 않습니다."
        ),
        Slip::OvershootRefused => say!(
            lang,
            "A piece may finish only with the exact roll.",
            "눈이 딱 맞을 때만 말이 도착 칸에 들어갑니다."
        ),
        Slip::NeverFinishes => {
            say!(lang, "No piece may move to finish.", "도착 칸으로 가는 이동은 하지 않습니다.")
        }
        Slip::BlockedSkipsTurn(Zone::Everywhere) => say!(
            lang,
            "A blocked piece may be picked: it stays, and uses up the roll.",
            "막힌 말을 골라서, 제자리에 둔 채 주사위 눈을 써 버릴 수 있습니다."
        ),
        Slip::BlockedSkipsTurn(at) => {
            let at = zone(at, lang);
            say!(
                lang,
                "A piece whose move to {at} is blocked may be picked: it stays, and uses up the \
                 roll.",
                "{at}으로 가려다 막힌 말을 골라서, 제자리에 둔 채 주사위 눈을 써 버릴 수 \
                 있습니다."
            )
        }
        Slip::MayPass => {
            say!(lang, "A roll may be left unused.", "말을 움직이지 않고 턴을 넘길 수 있습니다.")
        }
        Slip::BlockedEndsSearch => say!(
            lang,
            "Once one piece is blocked, the later pieces are not tried.",
            "막힌 말이 하나 나오면 그 뒤의 말은 시도하지 않습니다."
        ),
        Slip::FinishedEndsSearch => say!(
            lang,
            "Once one piece has finished, the later pieces are not tried.",
            "도착한 말이 하나 나오면 그 뒤의 말은 시도하지 않습니다."
        ),
        Slip::DeadEndScores => say!(
            lang,
            "A game that stops before the tenth roll still counts.",
            "열 번째 눈을 쓰기 전에 멈춘 게임의 점수도 답으로 칩니다."
        ),
        Slip::Pieces(1) => say!(lang, "Only one piece ever moves.", "말을 하나만 움직입니다."),
        Slip::Pieces(count) => say!(
            lang,
            "Your game has {count} pieces, not 4.",
            "말을 4개가 아니라 {count}개 씁니다."
        ),
        Slip::ScoreBits(bits) => {
            let most = (1_u32 << bits) - 1;
            say!(lang, "No answer is above {most}.", "답이 {most}을(를) 넘지 못합니다.")
        }
        Slip::RollsReversed => say!(
            lang,
            "The rolls are played last to first.",
            "주사위 눈을 마지막 것부터 거꾸로 씁니다."
        ),
        Slip::RollsSorted => {
            say!(lang, "The rolls are played lowest first.", "주사위 눈을 작은 것부터 씁니다.")
        }
        Slip::RollsSwapped { turn } => {
            let next = turn + 1;
            say!(
                lang,
                "The rolls of turns {turn} and {next} change places.",
                "{turn}턴과 {next}턴의 주사위 눈을 바꿔 씁니다."
            )
        }
        Slip::RollRepeated { turn } => say!(
            lang,
            "The roll of turn {turn} is played twice.",
            "{turn}턴의 주사위 눈을 두 번 씁니다."
        ),
        Slip::RollLost { turn } => say!(
            lang,
            "The roll of turn {turn} is never played.",
            "{turn}턴의 주사위 눈을 쓰지 않습니다."
        ),
    }
}
