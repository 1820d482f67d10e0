//! The words for a fish that is blocked wrongly.

use slip_core::{Advice, Rule, Words, words};

use crate::model::Block;

const BLOCKING: Rule = Rule(
    "Only a wall and the cell that the shark is in now block a fish.",
    "물고기를 막는 것은 벽과 상어가 지금 있는 칸뿐입니다.",
);
const UNSEEN: Advice = BLOCKING.hint(
    "See that the shark's cell is recorded before the fish move, and that their test looks for it as it is recorded.",
    "물고기를 옮기기 전에 상어의 칸을 기록하는지, 이동 조건에서 바로 그 값을 검사하는지 확인하세요.",
);
const POSITION: Advice = BLOCKING.hint(
    "See which position of the shark the fish's test reads, and that it is updated before they move.",
    "물고기의 이동 조건이 상어의 어느 좌표를 읽는지, 그 좌표를 먼저 갱신하는지 확인하세요.",
);
const EITHER: Advice = BLOCKING.hint(
    "A cell is free if its row differs from the shark's or its column does. Look for an `and` in place of that `or`.",
    "행이나 열 중 하나만 상어와 달라도 갈 수 있습니다. or 자리에 and를 쓰지 않았는지 확인하세요.",
);
const CLEARING: Advice = BLOCKING.hint(
    "See that the cell which the shark leaves is cleared, and no other, and that no value means both shark and empty.",
    "상어가 떠난 바로 그 칸을 비우는지, 상어와 빈 칸을 서로 다른 값으로 나타내는지 확인하세요.",
);

pub(super) fn words(slip: Block) -> Words {
    match slip {
        Block::Nowhere => words!(
            UNSEEN,
            "lets fish swim into the shark's cell",
            "물고기를 상어가 있는 칸으로도 옮깁니다"
        ),
        Block::NowhereAndErases(_) => words!(
            UNSEEN,
            "lets a fish swim into the shark's cell, and wipes it off the board when the shark leaves",
            "물고기를 상어가 있는 칸으로도 옮기고, 상어가 떠날 때 그 물고기를 보드에서 지웁니다"
        ),
        Block::Pushed => words!(
            UNSEEN,
            "lets a fish swap cells with the shark",
            "물고기와 상어의 자리를 바꿉니다"
        ),
        Block::Origin => words!(
            POSITION,
            "keeps fish out of (0, 0), wherever the shark is",
            "상어가 어디에 있든, 상어의 칸 대신 (0, 0)을 막습니다"
        ),
        Block::Previous => words!(
            POSITION,
            "keeps fish out of the cell that the shark came from, in place of the one that it is in",
            "상어가 지금 있는 칸 대신 직전에 있던 칸을 막습니다"
        ),
        Block::Transposed => words!(
            POSITION,
            "swaps the shark's row and column: for a shark at (1, 2) it keeps fish out of (2, 1)",
            "상어의 행과 열을 뒤바꿔, 상어가 (1, 2)에 있으면 (2, 1)을 막습니다"
        ),
        Block::RowAndColumn => words!(
            EITHER,
            "keeps fish out of the shark's whole row and column",
            "상어가 있는 행과 열 전체를 막습니다"
        ),
        Block::Trail => words!(
            CLEARING,
            "leaves a wall for fish in every cell that the shark has been in",
            "상어가 머물렀던 칸을 모두 벽으로 남깁니다"
        ),
        Block::UnmarksBehindPrey => words!(
            CLEARING,
            "leaves a wall for fish in a cell that the shark leaves by a move of 2 or 3 cells",
            "상어가 두 칸이나 세 칸을 이동하면, 떠난 칸을 벽으로 남깁니다"
        ),
        Block::ClearsBehindPrey(_) => words!(
            CLEARING,
            "clears the cell just before the prey, fish and all, in place of the cell that the shark left",
            "상어가 떠난 칸 대신 먹이 바로 전 칸을 비워서, 거기 있던 물고기까지 지웁니다"
        ),
        Block::Empty => words!(
            CLEARING,
            "treats an empty cell as a wall for fish",
            "물고기를 옮길 때 빈 칸을 벽으로 취급합니다"
        ),
    }
}
