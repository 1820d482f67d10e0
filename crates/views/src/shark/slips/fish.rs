//! What a program does whose fish turn, stop or take turns wrongly.

use teen_shark::model::{Block, Order, Turn};

use super::named;
use crate::{Lang, Look, say};

pub(super) fn turn(slip: Turn, look: Look) -> String {
    let lang = look.lang;
    match slip {
        Turn::Clockwise => {
            say!(lang, "A blocked fish turns clockwise.", "막힌 물고기가 시계 방향으로 회전합니다.")
        }
        Turn::BeforeLooking => say!(
            lang,
            "A fish turns once before it first looks ahead.",
            "물고기가 앞을 확인하기 전에 먼저 한 번 회전합니다."
        ),
        Turn::AddsUp => say!(
            lang,
            "A blocked fish turns by 45 degrees, then by 90 more, then by 135 more.",
            "막힌 물고기가 45도, 그다음에는 90도, 그다음에는 135도씩 더 회전합니다."
        ),
        Turn::Tries(1) => say!(
            lang,
            "A blocked fish does not turn, and stays as it was.",
            "막힌 물고기가 회전하지 않고 그대로 있습니다."
        ),
        Turn::Tries(tries) => say!(
            lang,
            "A fish tries only {tries} directions, and then stays as it was.",
            "물고기가 방향을 {tries}개만 시도하고, 모두 막혀 있으면 그대로 있습니다."
        ),
        Turn::Skips(way) => {
            let (way, next) = (named(way, look), named(way.turned(), look));
            say!(
                lang,
                "A fish that turns from {way} skips {next}.",
                "물고기가 {way}에서 회전할 때 {next}을 건너뜁니다."
            )
        }
        Turn::Sticks(way) => {
            let (way, next) = (named(way, look), named(way.turned(), look));
            say!(
                lang,
                "A blocked fish never turns from {way} to {next}, and stays as it was.",
                "막힌 물고기가 {way}에서 {next}으로 회전하지 못하고 그대로 있습니다."
            )
        }
        Turn::ToZero(way) => {
            let way = named(way, look);
            say!(
                lang,
                "A fish turns from {way} to a direction 0 that leads nowhere.",
                "물고기가 {way}에서 회전하면 아무 데도 가지 않는 0번 방향이 됩니다."
            )
        }
    }
}

pub(super) fn block(slip: Block, look: Look) -> String {
    let lang = look.lang;
    match slip {
        Block::Nowhere => say!(
            lang,
            "Fish swim into the shark's cell: the shark does not block them.",
            "상어가 물고기를 막지 않아서, 물고기가 상어가 있는 칸으로 들어갑니다."
        ),
        Block::NowhereAndErases(_) => say!(
            lang,
            "Fish swim into the shark's cell, and are wiped off the board when the shark leaves \
             it.",
            "물고기가 상어가 있는 칸으로 들어가고, 상어가 그 칸을 떠날 때 보드에서 지워집니다."
        ),
        Block::NotAt(cell) => say!(
            lang,
            "While the shark is at {cell}, fish swim into its cell.",
            "상어가 {cell}에 있을 때는 물고기가 상어가 있는 칸으로 들어갑니다."
        ),
        Block::Origin => say!(
            lang,
            "Fish avoid (0, 0) in place of the shark's cell, wherever the shark is.",
            "상어가 어디에 있든, 물고기가 상어가 있는 칸 대신 (0, 0)을 피합니다."
        ),
        Block::Previous => say!(
            lang,
            "Fish avoid the cell that the shark came from, in place of the one that it is in.",
            "물고기가 상어가 지금 있는 칸 대신 직전에 있던 칸을 피합니다."
        ),
        Block::Transposed => say!(
            lang,
            "Fish avoid the shark with its row and column swapped: (2, 1) for a shark at (1, 2).",
            "물고기가 상어의 행과 열을 뒤바꾼 칸을 피합니다. 상어가 (1, 2)에 있으면 (2, 1)을 \
             피합니다."
        ),
        Block::AlsoPrevious => say!(
            lang,
            "The cell that the shark has just left still blocks fish for one round.",
            "상어가 방금 떠난 칸이 한 라운드 동안 물고기를 계속 막습니다."
        ),
        Block::Trail => say!(
            lang,
            "Every cell that the shark has been in stays a wall for fish.",
            "상어가 머물렀던 칸이 모두 벽으로 남아 물고기를 막습니다."
        ),
        Block::LongJump => say!(
            lang,
            "A cell that the shark leaves by a move of 2 or 3 cells stays a wall for fish.",
            "상어가 두 칸이나 세 칸을 이동하며 떠난 칸이 벽으로 남아 물고기를 막습니다."
        ),
        Block::UnmarksBehindPrey => say!(
            lang,
            "The shark's mark is cleared from the cell just behind its prey, so the cell that it \
             leaves by a move of 2 or 3 cells stays a wall for fish.",
            "상어의 표시를 먹이 바로 전 칸에서 지워서, 두 칸이나 세 칸을 이동하며 떠난 칸이 벽으로 \
             남아 물고기를 막습니다."
        ),
        Block::ClearsBehindPrey(_) => say!(
            lang,
            "After a move of 2 or 3 cells, the cell just behind the prey is cleared in place of \
             the shark's old one: a fish there is wiped off the board, and the old cell stays a wall.",
            "상어가 두 칸이나 세 칸을 이동하면 원래 칸 대신 먹이 바로 전 칸을 비웁니다. 그 칸의 \
             물고기는 보드에서 지워지고, 원래 칸은 벽으로 남습니다."
        ),
        Block::RowAndColumn => say!(
            lang,
            "Fish avoid the shark's whole row and whole column.",
            "물고기가 상어가 있는 행과 열 전체를 피합니다."
        ),
        Block::Empty => {
            say!(lang, "Fish treat an empty cell as a wall.", "물고기가 빈 칸을 벽으로 취급합니다.")
        }
        Block::EmptyAt(cell) => say!(
            lang,
            "Fish treat {cell} as a wall while it is empty.",
            "물고기가 {cell}이(가) 비어 있으면 벽으로 취급합니다."
        ),
        Block::Always(cell) => say!(
            lang,
            "No fish ever swims into {cell}, even with the shark elsewhere.",
            "상어가 다른 칸에 있어도 물고기가 {cell}(으)로는 이동하지 않습니다."
        ),
        Block::Fish(fish) => say!(
            lang,
            "Fish {fish} blocks the others, as the shark does.",
            "{fish}번 물고기가 상어처럼 다른 물고기를 막습니다."
        ),
        Block::Step(cell, way) => {
            let way = named(way, look);
            say!(
                lang,
                "No fish ever leaves {cell} in {way}.",
                "물고기가 {cell}에서 {way}으로는 이동하지 않습니다."
            )
        }
    }
}

pub(super) fn order(slip: Order, lang: Lang) -> String {
    match slip {
        Order::AfterNext(fish) => {
            let next = fish.number() + 1;
            say!(
                lang,
                "Fish {next} moves before fish {fish}.",
                "{next}번 물고기가 {fish}번 물고기보다 먼저 이동합니다."
            )
        }
        Order::Never(fish) => say!(
            lang,
            "Fish {fish} never gets its move.",
            "{fish}번 물고기는 이동할 차례가 오지 않습니다."
        ),
        Order::Twice(fish) => say!(
            lang,
            "Fish {fish} moves twice in each round.",
            "{fish}번 물고기가 라운드마다 두 번 이동합니다."
        ),
        Order::HighestFirst => say!(
            lang,
            "The fish move from the highest number down.",
            "번호가 큰 물고기부터 이동합니다."
        ),
        Order::ByCell => say!(
            lang,
            "The fish move in row order, not by number.",
            "물고기가 번호 순서가 아니라 칸 순서로 이동합니다."
        ),
        Order::CellsInTurn => say!(
            lang,
            "The round goes cell by cell, and moves whichever fish is there by then.",
            "칸을 차례로 훑으면서 그때 그 칸에 있는 물고기를 이동시킵니다."
        ),
        Order::FoundOnce => say!(
            lang,
            "The fish are located once a round, so after a swap another fish moves in place of \
             the displaced one.",
            "물고기의 위치를 라운드마다 한 번만 찾아서, 자리가 바뀐 물고기 대신 다른 물고기가 \
             이동합니다."
        ),
        Order::AgainInLaterCell => say!(
            lang,
            "A fish that moves to a later cell in row order moves again.",
            "칸 순서로 뒤쪽 칸에 간 물고기가 또 이동합니다."
        ),
        Order::AgainInLaterRow => say!(
            lang,
            "A fish that moves to a lower row moves again.",
            "아래 행으로 내려간 물고기가 또 이동합니다."
        ),
        Order::EatenToo => say!(
            lang,
            "Eaten fish go on moving, and come back onto the board.",
            "먹힌 물고기가 계속 이동해서 보드에 다시 나타납니다."
        ),
        Order::FirstRoundSkipped => say!(
            lang,
            "The fish do not move between the first meal and the second.",
            "상어가 첫 물고기를 먹은 직후에는 물고기가 이동하지 않습니다."
        ),
        Order::Rounds(0) => say!(lang, "The fish never move.", "물고기가 전혀 이동하지 않습니다."),
        Order::Rounds(rounds) => say!(
            lang,
            "The fish stop moving after round {rounds}.",
            "{rounds}라운드가 지나면 물고기가 더 이동하지 않습니다."
        ),
    }
}
