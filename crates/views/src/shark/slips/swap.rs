//! What a program does that writes a fish's move down wrongly.

use teen_shark::model::Swap;

use crate::{Lang, say};

pub(super) fn habit(slip: Swap, lang: Lang) -> String {
    match slip {
        Swap::TurnNotKept => say!(
            lang,
            "A fish that turns and moves gets its old direction back.",
            "회전해서 이동한 물고기의 방향이 회전하기 전 그대로입니다."
        ),
        Swap::TurnNotKeptIntoEmpty => say!(
            lang,
            "A fish that turns and enters an empty cell gets its old direction back.",
            "회전해서 빈 칸으로 이동한 물고기의 방향이 회전하기 전 그대로입니다."
        ),
        Swap::TurnNotKeptOnSwap => say!(
            lang,
            "A fish that turns and swaps with another gets its old direction back.",
            "회전해서 다른 물고기와 자리를 바꾼 물고기의 방향이 회전하기 전 그대로입니다."
        ),
        Swap::TurnNotKeptBy(fish) => say!(
            lang,
            "When fish {fish} turns and moves, it gets its old direction back.",
            "{fish}번 물고기는 회전해서 이동해도 방향이 회전하기 전 그대로입니다."
        ),
        Swap::TradesDirections => say!(
            lang,
            "Two fish that swap cells trade their directions too.",
            "자리를 바꾸는 두 물고기가 방향까지 서로 바꿉니다."
        ),
        Swap::NumbersOnly => say!(
            lang,
            "Only a fish's number moves, and its direction stays in the old cell.",
            "물고기의 번호만 이동하고 방향은 원래 칸에 남습니다."
        ),
        Swap::TurnsBoth => say!(
            lang,
            "A displaced fish takes the direction of the fish that displaced it.",
            "자리를 내준 물고기가 이동해 온 물고기의 방향을 따라갑니다."
        ),
        Swap::Erases => say!(
            lang,
            "A displaced fish is wiped off the board, and not put in the mover's old cell.",
            "자리를 내준 물고기가 상대가 있던 칸에 놓이지 않고 보드에서 지워집니다."
        ),
        Swap::DisplacedStale => say!(
            lang,
            "A displaced fish later moves from the cell that it had before the swap.",
            "자리를 내준 물고기가 나중에 자리를 바꾸기 전의 칸에서 이동합니다."
        ),
        Swap::MoverStale => say!(
            lang,
            "A fish's recorded position does not follow its own move.",
            "물고기가 이동해도 그 물고기의 위치 기록이 바뀌지 않습니다."
        ),
        Swap::StaleIntoEmpty => say!(
            lang,
            "A fish's recorded position does not follow it into an empty cell.",
            "물고기가 빈 칸으로 이동할 때는 위치 기록이 바뀌지 않습니다."
        ),
        Swap::StaysBehind => say!(
            lang,
            "A fish that enters an empty cell also stays in its old one.",
            "빈 칸으로 이동한 물고기가 원래 칸에도 남습니다."
        ),
        Swap::WaitsAtEmpty => say!(
            lang,
            "A fish that faces an empty cell stays where it is.",
            "앞이 빈 칸이면 물고기가 이동하지 않고 제자리에 있습니다."
        ),
        Swap::TradesWithZero => say!(
            lang,
            "A fish that enters an empty cell trades recorded positions with a fish 0 that does \
             not exist.",
            "빈 칸으로 이동하는 물고기가 있지도 않은 0번 물고기와 위치 기록을 맞바꿉니다."
        ),
        Swap::TakesDirectionOfEmpty => say!(
            lang,
            "A fish that enters an empty cell takes the direction that was left there.",
            "빈 칸으로 이동한 물고기가 그 칸에 남아 있던 방향을 갖게 됩니다."
        ),
    }
}
