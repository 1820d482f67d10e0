//! The words for a fish's move that is written down wrongly.

use slip_core::{Advice, Rule, Words, words};

use crate::model::Swap;

const SWAPPING: Rule = Rule(
    "A fish trades places with the fish or empty cell ahead. It keeps the direction that it leaves in, and the other fish its own.",
    "물고기는 앞의 물고기나 빈 칸과 자리를 바꿉니다. 자신은 이동한 방향을, 상대는 원래 방향을 유지합니다.",
);
const TURN: Advice = SWAPPING.hint(
    "See that the new direction is stored with the fish that moves, in every case.",
    "어느 경우든 바뀐 방향을 이동하는 물고기에 저장하는지 확인하세요.",
);
const SWAP: Advice = SWAPPING.hint(
    "Look at the swap: each fish's number and direction must travel together, and neither fish be overwritten.",
    "자리를 바꾸는 코드를 확인하세요. 번호와 방향은 함께 옮기고, 어느 쪽도 덮어쓰면 안 됩니다.",
);
const POSITIONS: Advice = SWAPPING.hint(
    "Where two fish swap, see that the recorded positions of both are updated.",
    "두 물고기가 자리를 바꿀 때 둘의 위치 기록을 모두 갱신하는지 확인하세요.",
);
const EMPTY: Advice = SWAPPING.hint(
    "A move to an empty cell must take the fish's direction along, record its position and clear its old cell.",
    "빈 칸으로 갈 때도 방향을 함께 옮기고, 위치를 기록하고, 원래 칸을 비우는지 확인하세요.",
);
const EATEN: Advice = Rule(
    "An eaten fish is gone for good.",
    "먹힌 물고기는 다시 나타나지 않습니다.",
)
.hint(
    "See that a meal empties its cell, or that a swap takes an eaten fish's cell for an empty one.",
    "먹은 칸을 비우는지, 또는 자리를 바꿀 때 먹힌 물고기의 칸을 빈 칸으로 다루는지 확인하세요.",
);

pub(super) fn words(slip: Swap) -> Words {
    match slip {
        Swap::TurnNotKept => words!(
            TURN,
            "moves a turned fish but keeps its old direction",
            "회전해서 이동한 물고기의 방향을 회전하기 전 그대로 둡니다"
        ),
        Swap::TurnNotKeptIntoEmpty => words!(
            TURN,
            "keeps the old direction of a fish that turns and enters an empty cell",
            "회전해서 빈 칸으로 간 물고기의 방향을 회전하기 전 그대로 둡니다"
        ),
        Swap::TurnNotKeptOnSwap => words!(
            TURN,
            "keeps the old direction of a fish that turns and swaps with another",
            "회전해서 다른 물고기와 자리를 바꾼 물고기의 방향을 회전하기 전 그대로 둡니다"
        ),
        Swap::TradesDirections => words!(
            SWAP,
            "trades the directions of two fish that swap cells",
            "자리를 바꾸는 두 물고기의 방향까지 맞바꿉니다"
        ),
        Swap::NumbersOnly => words!(
            SWAP,
            "moves only a fish's number, and leaves its direction in the old cell",
            "물고기의 번호만 옮기고 방향은 원래 칸에 남깁니다"
        ),
        Swap::Erases => words!(
            SWAP,
            "wipes a displaced fish off the board",
            "자리를 내준 물고기를 보드에서 지웁니다"
        ),
        Swap::DisplacedStale => words!(
            POSITIONS,
            "does not update the position of a displaced fish",
            "자리를 내준 물고기의 위치 기록을 갱신하지 않습니다"
        ),
        Swap::MoverStale => words!(
            POSITIONS,
            "does not update the position of the fish that moves",
            "이동한 물고기의 위치 기록을 갱신하지 않습니다"
        ),
        Swap::StaleIntoEmpty => words!(
            EMPTY,
            "does not update the position of a fish that enters an empty cell",
            "빈 칸으로 간 물고기의 위치 기록을 갱신하지 않습니다"
        ),
        Swap::StaysBehind => words!(
            EMPTY,
            "leaves a fish in its old cell too when it enters an empty one",
            "빈 칸으로 간 물고기를 원래 칸에도 남깁니다"
        ),
        Swap::WaitsAtEmpty => words!(
            EMPTY,
            "does not move a fish that faces an empty cell",
            "앞이 빈 칸인 물고기를 제자리에 둡니다"
        ),
        Swap::TradesWithZero => words!(
            EMPTY,
            "takes an empty cell for a fish 0, and trades recorded positions with it",
            "빈 칸을 0번 물고기로 취급해서 위치 기록을 맞바꿉니다"
        ),
        Swap::TakesDirectionOfEmpty => words!(
            EMPTY,
            "gives a fish that enters an empty cell the direction that was left there",
            "빈 칸으로 간 물고기에게 그 칸에 남아 있던 방향을 줍니다"
        ),
        Swap::RevivesEaten => words!(
            EATEN,
            "brings an eaten fish back when another fish swaps with it",
            "먹힌 물고기를 다른 물고기와 자리를 바꾸면서 되살립니다"
        ),
    }
}
