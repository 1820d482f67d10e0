//! The words for fish that move at the wrong time.

use slip_core::{Advice, Rule, Words, words};

use crate::model::Order;

const ROUND: Rule = Rule(
    "After every meal each living fish moves once, lowest number first, from wherever it is by then.",
    "상어가 먹을 때마다, 살아 있는 물고기가 번호 순서대로 그때 있는 칸에서 한 번씩 이동합니다.",
);
const NUMBERS: Advice = ROUND.hint(
    "See that the round takes the fish by number, from 1 to 16, both included.",
    "물고기를 1번부터 16번까지 빠짐없이 번호 순서로 옮기는지 확인하세요.",
);
const FINDING: Advice = ROUND.hint(
    "Find each fish when its turn comes, or update both positions at every swap.",
    "물고기의 위치는 차례가 왔을 때 찾거나, 자리를 바꿀 때마다 둘 다 갱신하세요.",
);
const ONCE: Advice = ROUND.hint(
    "If you search the board for a fish, end that search, both loops of it, once the fish has moved.",
    "보드에서 물고기를 찾아 옮긴다면, 옮긴 뒤에 이중 반복문을 모두 빠져나오는지 확인하세요.",
);
const EATEN: Advice = ROUND.hint(
    "See that a meal marks the fish as eaten in your table of fish too, and that the round skips it.",
    "먹은 물고기를 물고기 정보에도 표시하는지, 이동할 때 그 물고기를 건너뛰는지 확인하세요.",
);
const EVERY_MEAL: Advice = ROUND.hint(
    "See that the fish move after every meal, on the board that the shark then looks at.",
    "먹을 때마다 물고기를 옮기는지, 상어가 그 결과가 반영된 보드를 보는지 확인하세요.",
);

pub(super) fn words(slip: Order) -> Words {
    match slip {
        Order::Never(fish) => words!(
            NUMBERS,
            "never gives fish {fish} its move",
            "{fish}번 물고기의 차례를 건너뜁니다"
        ),
        Order::HighestFirst => {
            words!(NUMBERS, "moves the highest fish first", "번호가 큰 물고기부터 옮깁니다")
        }
        Order::ByCell => words!(
            NUMBERS,
            "moves the fish in row order, not by number",
            "물고기를 번호 순서가 아니라 칸 순서로 옮깁니다"
        ),
        Order::CellsInTurn => words!(
            NUMBERS,
            "goes cell by cell, and moves whichever fish is there by then",
            "칸을 차례로 훑으면서 그때 그 칸에 있는 물고기를 옮깁니다"
        ),
        Order::FoundOnce => words!(
            FINDING,
            "locates the fish once a round, so after a swap it moves the wrong fish",
            "물고기의 위치를 라운드마다 한 번만 찾아서, 자리가 바뀐 뒤에는 엉뚱한 물고기를 옮깁니다"
        ),
        Order::AgainInLaterCell => words!(
            ONCE,
            "moves a fish again when it lands in a later cell",
            "오른쪽 칸이나 아래 행으로 간 물고기를 또 옮깁니다"
        ),
        Order::AgainInLaterRow => words!(
            ONCE,
            "moves a fish again when it lands in a lower row",
            "아래 행으로 간 물고기를 또 옮깁니다"
        ),
        Order::EatenToo(_) => words!(
            EATEN,
            "still gives a move to a fish that was eaten and wiped off the board",
            "이미 먹혀서 보드에서 지운 물고기도 차례가 오면 옮깁니다"
        ),
        Order::FirstRoundSkipped => words!(
            EVERY_MEAL,
            "moves no fish between the first meal and the second",
            "첫 물고기를 먹은 직후에는 물고기를 옮기지 않습니다"
        ),
        Order::FirstRoundOnly => words!(
            EVERY_MEAL,
            "moves the fish only after the first meal",
            "첫 물고기를 먹은 직후에만 물고기를 옮깁니다"
        ),
        Order::NoRounds => words!(
            EVERY_MEAL,
            "lets the shark hunt as if no fish ever moved",
            "물고기가 전혀 이동하지 않은 보드에서 먹이를 고릅니다"
        ),
    }
}
