//! The words for a wrong table of directions, or a wrong edge.

use grid_core::Direction;
use slip_core::{Advice, Rule, Words, text, words};

use crate::model::{Mover, Table};

const DIRECTIONS: Rule = Rule(
    "Directions 1 to 8 are up, up-left, left, down-left, down, down-right, right and up-right.",
    "1~8번 방향은 차례로 위, 왼쪽 위, 왼쪽, 왼쪽 아래, 아래, 오른쪽 아래, 오른쪽, 오른쪽 위입니다.",
);
const AXES: Advice = DIRECTIONS.hint(
    "See that the change of row is added to the row, and that x and y mean the same everywhere.",
    "행의 변화량을 행에 더하는지, x와 y의 뜻이 코드 전체에서 같은지 확인하세요.",
);
const BASE: Advice = DIRECTIONS.hint(
    "The input counts directions from 1. If your table counts from 0, subtract 1 exactly once.",
    "입력의 방향은 1부터 셉니다. 방향 배열이 0부터 시작한다면 1을 한 번만 빼세요.",
);
const ENTRIES: Advice = DIRECTIONS.hint(
    "Compare your dx and dy with the directions one by one, signs included.",
    "dx, dy 값을 부호까지 하나씩 방향과 맞춰 보세요.",
);
const EDGE: Advice = Rule(
    "The board is rows 0 to 3 and columns 0 to 3, and nothing leaves it.",
    "보드는 0~3행, 0~3열이고, 그 바깥은 벽입니다.",
)
.hint(
    "See that the test for a wall allows just 0 to 3. In Python, index -1 is the last entry and no error.",
    "범위 검사가 0~3만 허용하는지 확인하세요. 파이썬에서 인덱스 -1은 오류가 아니라 마지막 원소입니다.",
);

pub(super) fn words(mover: Mover, slip: Table) -> Words {
    let who = match mover {
        Mover::Both => text!("fish and shark", "물고기와 상어"),
        Mover::Fish => text!("the fish", "물고기"),
        Mover::Shark => text!("the shark", "상어"),
    };
    match slip {
        Table::Transposed => words!(
            AXES,
            "moves {who} with rows and columns swapped: up is left",
            "{who}를 옮길 때 행과 열을 뒤바꿉니다",
            who = who
        ),
        Table::Clockwise => words!(
            ENTRIES,
            "moves {who} with left and right swapped, as if the directions ran clockwise",
            "{who}를 옮길 때 왼쪽과 오른쪽을 뒤바꿉니다",
            who = who
        ),
        Table::UpsideDown => words!(
            ENTRIES,
            "moves {who} with up and down swapped",
            "{who}를 옮길 때 위와 아래를 뒤바꿉니다",
            who = who
        ),
        Table::OneAhead => words!(
            BASE,
            "moves {who} one direction on: 1 as 2, 2 as 3, and so on",
            "{who}를 옮길 때 1번 방향을 2번으로, 2번을 3번으로 하나씩 밀어서 씁니다",
            who = who
        ),
        Table::OneBehind => words!(
            BASE,
            "moves {who} one direction back: 2 as 1, 3 as 2, and so on",
            "{who}를 옮길 때 2번 방향을 1번으로, 3번을 2번으로 하나씩 당겨서 씁니다",
            who = who
        ),
        Table::Entry(way, other) => match (way.number(), other.map(Direction::number)) {
            (way, Some(other)) => words!(
                ENTRIES,
                "moves {who} in direction {other} when it should be direction {way}",
                "{way}번 방향을 보는 {who}를 {other}번 방향으로 옮깁니다",
                who = who
            ),
            (way, None) => words!(
                ENTRIES,
                "moves {who} nowhere in direction {way}",
                "{way}번 방향을 보는 {who}를 제자리에 둡니다",
                who = who
            ),
        },
        Table::LosesTopAndLeft => words!(
            EDGE,
            "takes row 0 and column 0 for a wall when it moves {who}",
            "{who}를 옮길 때 0행과 0열을 벽으로 취급합니다",
            who = who
        ),
        Table::LosesBottomAndRight => words!(
            EDGE,
            "takes row 3 and column 3 for a wall when it moves {who}",
            "{who}를 옮길 때 3행과 3열을 벽으로 취급합니다",
            who = who
        ),
        Table::Wraps => words!(
            EDGE,
            "lets {who} leave by the top or left and come back opposite",
            "위쪽이나 왼쪽 벽으로 나간 {who}를 반대편으로 보냅니다",
            who = who
        ),
    }
}
