//! The words for a shark that hunts or scores wrongly.

use slip_core::{Advice, Rule, Words, words};

use crate::model::{Hunt, Scoring};

const HUNTING: Rule = Rule(
    "The shark goes to any fish 1 to 3 cells ahead, over fish and empty cells alike, and takes its direction.",
    "상어는 중간의 물고기나 빈 칸을 지나 1~3칸 앞의 물고기를 먹고, 그 물고기의 방향을 갖습니다.",
);
const EMPTY: Advice = HUNTING.hint(
    "In the shark's loop over distances, a cell with no living fish must be passed over: continue, not break.",
    "상어의 거리 반복문에서 물고기가 없는 칸은 건너뛰어야 합니다. break가 아니라 continue입니다.",
);
const REACH: Advice = HUNTING.hint(
    "See that the shark's loop covers distances 1, 2 and 3, each measured from the shark's own cell.",
    "상어의 반복문이 거리 1, 2, 3을 모두 도는지, 거리를 매번 상어의 칸에서 재는지 확인하세요.",
);
const HEADING: Advice = HUNTING.hint(
    "See that a meal passes the eaten fish's direction on to the shark.",
    "먹은 물고기의 방향을 상어에게 넘겨주는지 확인하세요.",
);
const EVERY_PREY: Advice = Rule(
    "Any choice of prey may lead to the best total.",
    "어느 물고기를 먹는 쪽이 최선인지는 끝까지 가 봐야 압니다.",
)
.hint(
    "Search on from each fish in reach, and take the best result.",
    "먹을 수 있는 물고기마다 탐색해서 가장 큰 결과를 고르세요.",
);

pub(super) fn hunt(slip: Hunt) -> Words {
    match slip {
        Hunt::StopsAtEmpty => words!(
            EMPTY,
            "does not let the shark look past an empty cell",
            "빈 칸 너머의 물고기를 먹는 경우를 빠뜨립니다"
        ),
        Hunt::LandsOnEmpty => {
            words!(EMPTY, "lets the shark stop on an empty cell", "상어를 빈 칸으로도 옮깁니다")
        }
        Hunt::Reach(reach) => words!(
            REACH,
            "never moves the shark further than distance {reach}",
            "상어를 한 번에 {reach}칸까지만 옮깁니다"
        ),
        Hunt::OnlyNearest => words!(
            EVERY_PREY,
            "always eats the nearest fish ahead",
            "가장 가까운 물고기를 먹는 경우만 탐색합니다"
        ),
        Hunt::OnlyBiggest => words!(
            EVERY_PREY,
            "always eats the biggest fish ahead",
            "번호가 가장 큰 물고기를 먹는 경우만 탐색합니다"
        ),
        Hunt::KeepsDirection => words!(
            HEADING,
            "keeps the shark facing as its first fish did",
            "상어의 방향을 처음 먹은 물고기의 방향으로 끝까지 둡니다"
        ),
    }
}

const SUM: Rule = Rule(
    "The score is the sum of the numbers of all eaten fish, each once, from the first to the last.",
    "점수는 처음부터 마지막까지 먹은 물고기의 번호를 한 번씩 더한 값입니다.",
);
const ADDING: Advice = SUM.hint(
    "Look at the line that adds a fish to the score.",
    "먹은 물고기의 번호를 점수에 더하는 줄을 확인하세요.",
);
const FIRST: Advice = SUM.hint(
    "Look at the score with which the search begins, and at whether the search adds the first fish itself.",
    "탐색을 시작할 때의 점수와, 탐색 안에서도 첫 물고기를 더하는지 확인하세요.",
);
const RECORDING: Advice = Rule(
    "The game ends whenever no fish is ahead, even with empty cells left, and its last meal counts.",
    "상어 앞에 물고기가 없으면 빈 칸이 남아 있어도 게임이 끝나고, 마지막 물고기까지 점수에 듭니다.",
)
.hint(
    "Update the best score at every meal, after that meal is added.",
    "먹을 때마다, 그 물고기를 더한 뒤에 최댓값을 갱신하세요.",
);

pub(super) fn scoring(slip: Scoring) -> Words {
    match slip {
        Scoring::OneLess => words!(
            ADDING,
            "scores each fish one less than its number",
            "모든 물고기를 번호보다 1점 적게 계산합니다"
        ),
        Scoring::NotSummed => words!(
            ADDING,
            "prints the biggest fish eaten, not the sum",
            "먹은 물고기의 합이 아니라 그중 가장 큰 번호를 출력합니다"
        ),
        Scoring::FirstOmitted => words!(
            FIRST,
            "leaves the first fish out of the sum",
            "처음 먹은 물고기를 점수에 더하지 않습니다"
        ),
        Scoring::FirstTwice => {
            words!(FIRST, "counts the first fish twice", "처음 먹은 물고기를 두 번 더합니다")
        }
        Scoring::LastOmitted => words!(
            RECORDING,
            "leaves the last fish out of the sum",
            "마지막에 먹은 물고기를 점수에 더하지 않습니다"
        ),
        Scoring::OnlyAtWall => words!(
            RECORDING,
            "records a score only where a wall is within the shark's reach",
            "상어 앞 세 칸 안에 벽이 있을 때만 점수를 기록합니다"
        ),
        Scoring::OnlyFacingWall => words!(
            RECORDING,
            "records a score only where the shark is right against a wall",
            "상어 바로 앞이 벽일 때만 점수를 기록합니다"
        ),
    }
}
