//! The rules that slips break, and where in the code each usually sits.

use slip_core::{Advice, Rule};

const SCORING: Rule = Rule(
    "A move scores the number on the square where it ends. Finish scores nothing.",
    "이동을 마친 칸에 적힌 수만 점수에 더합니다. 도착 칸은 0점입니다.",
);
pub(super) const POINTS: Advice = SCORING.hint(
    "Look at where that square's score comes from, such as its entry in a table.",
    "점수 배열 등에서 그 칸의 점수를 정하는 곳을 확인하세요.",
);
pub(super) const FINISH_POINTS: Advice = SCORING.hint(
    "See what a move past the end scores: it may be cut back to the route's last square.",
    "경로 끝을 넘어간 이동의 점수를 확인하세요. 마지막 칸의 점수를 더하고 있을 수 있습니다.",
);
pub(super) const POINTS_ORDER: Advice = SCORING.hint(
    "See that the scores are listed in the order of the squares, and from the same index.",
    "점수의 순서와 시작 인덱스가 칸의 순서와 맞는지 확인하세요.",
);
pub(super) const LAST_STEP: Advice = SCORING.hint(
    "Add the score once, after the move's last step.",
    "점수는 이동을 모두 마친 뒤에 한 번만 더하세요.",
);

pub(super) const PATH: Advice = Rule(
    "A piece follows the arrows for exactly as many squares as the roll.",
    "말은 화살표를 따라 주사위의 수만큼 이동합니다.",
)
.hint(
    "Look at what follows that square, in your table of moves or the list of its route.",
    "이동 배열이나 경로 배열에서 그 칸과 그다음 칸을 확인하세요.",
);

const SHORTCUTS: Rule = Rule(
    "A move takes a shortcut if, and only if, it begins on a blue square: the ring's 10, 20 or 30. C30 is not blue.",
    "파란색 칸(바깥 경로의 10, 20, 30점)에서 출발할 때만 지름길로 갑니다. 가운데 30점 칸은 파란색이 아닙니다.",
);
pub(super) const BLUE: Advice = SHORTCUTS.hint(
    "See where each shortcut begins, and that a blue square is told by which square it is, not by its score.",
    "지름길마다 첫 칸이 맞는지, 파란색 칸을 점수가 아니라 위치로 판단하는지 확인하세요.",
);
pub(super) const PASSING: Advice = SHORTCUTS.hint(
    "See what follows a blue square in your table for the ring, and that any test for blue is made only before the first step.",
    "바깥 경로에서 파란색 칸의 다음 칸이 맞는지, 파란색 칸 검사를 출발할 때만 하는지 확인하세요.",
);
pub(super) const FIRST_STEP: Advice = SHORTCUTS.hint(
    "Entering the shortcut is the move's first step. See that it is counted exactly once.",
    "지름길로 들어가는 것이 첫 한 칸입니다. 그 한 칸을 정확히 한 번 세는지 확인하세요.",
);

pub(super) const FINISHING: Advice = Rule(
    "A piece that reaches finish stops there, with or without steps to spare. Square 40 is not finish.",
    "도착 칸에 닿은 말은 갈 칸이 남았든 딱 맞든 거기서 이동을 마칩니다. 40점 칸은 도착 칸이 아닙니다.",
)
.hint(
    "Look at the end of each route: every move past square 40 must finish, and none is out of range.",
    "경로의 끝을 처리하는 곳을 확인하세요. 40점 칸을 넘어가는 이동은 범위 밖이 아니라 모두 도착입니다.",
);

const PICKING: Rule = Rule(
    "Any of the four pieces may be picked, unless it is on finish or its move would end on another piece.",
    "이미 도착했거나 이동을 마칠 칸에 다른 말이 있는 경우만 아니면, 말 4개 중 어느 것이든 고를 수 있습니다.",
);
pub(super) const REFUSAL: Advice = PICKING.hint(
    "Look at that square's entry in your table of moves, and at the test for a finished piece: >= where > belongs, say.",
    "이동 배열에서 그 칸의 값과, 도착한 말을 가리는 조건(>와 >=)을 확인하세요.",
);
pub(super) const CONTINUE: Advice = PICKING.hint(
    "In the loop over pieces, one that cannot move needs continue, not return or break.",
    "말을 고르는 반복문에서 움직일 수 없는 말은 return이나 break가 아니라 continue로 넘기세요.",
);
pub(super) const PIECES: Advice = PICKING.hint(
    "Look at the bounds of the loop over pieces, and at anything that skips a piece or leaves the loop.",
    "말을 고르는 반복문의 범위와, 말을 건너뛰거나 반복문을 빠져나오는 조건을 확인하세요.",
);

const EVERY_ROLL: Rule = Rule(
    "Each of the ten rolls must move a piece that is neither finished nor blocked. There is no passing.",
    "열 번 모두, 도착하지 않았고 막히지도 않은 말을 움직여야 합니다. 턴을 넘길 수는 없습니다.",
);
pub(super) const FINISHED: Advice = EVERY_ROLL.hint(
    "See that every piece on finish is skipped, and that a game counts only once all ten rolls have moved a piece.",
    "도착한 말을 모두 건너뛰는지, 열 번 모두 말을 움직인 진행의 점수만 기록하는지 확인하세요.",
);
pub(super) const EXACT_FINISH: Advice = EVERY_ROLL.hint(
    "See that the test for a finished piece also holds one square past 40: look for > where >= belongs.",
    "40점 칸 바로 다음에 멈춘 말도 도착한 말로 판단하는지 확인하세요. >= 자리에 >를 썼을 수 있습니다.",
);
pub(super) const DROP: Advice = EVERY_ROLL.hint(
    "When a piece cannot move, drop that choice: neither go on to the next roll nor record the score.",
    "말이 움직일 수 없는 경우는 버리세요. 다음 턴으로 넘어가거나 점수를 기록하면 안 됩니다.",
);

pub(super) const SAME_SQUARE: Advice = Rule(
    "Only another piece on the very same square blocks a move. Two squares carry each of 16, 22, 24, 26, 28 and 30.",
    "바로 그 칸에 다른 말이 있을 때만 막힙니다. 16, 22, 24, 26, 28, 30점 칸은 각각 두 개입니다.",
)
.hint(
    "See what the test for another piece compares. A score or an index is not enough: give each square an id of its own.",
    "다른 말을 검사할 때 무엇을 비교하는지 보세요. 점수나 인덱스로는 부족하니 칸마다 고유한 번호를 붙이세요.",
);
pub(super) const MERGING: Advice = Rule(
    "The routes merge: there is one C25, one C30, one C35 and one 40, and each holds one piece.",
    "경로는 합쳐집니다. 가운데 25, 30, 35점 칸과 40점 칸은 어느 경로로 오든 같은 칸입니다.",
)
.hint(
    "See that the test for another piece takes these for one square, whichever route reaches them.",
    "다른 말을 검사할 때, 어느 경로로 왔든 이 칸들을 같은 칸으로 보는지 확인하세요.",
);

const BLOCKING: Rule = Rule(
    "A move may pass over another piece, but not end on one. Start and finish hold any number.",
    "다른 말을 지나갈 수는 있지만, 그 칸에서 이동을 마칠 수는 없습니다. 시작 칸과 도착 칸은 예외입니다.",
);
pub(super) const ENDS: Advice = BLOCKING.hint(
    "Leave start and finish out of the test for another piece, and keep finish apart from square 40.",
    "다른 말을 검사할 때 시작 칸과 도착 칸은 빼고, 도착 칸은 40점 칸과 구별하세요.",
);
pub(super) const LANDING_ONLY: Advice = BLOCKING.hint(
    "Test for another piece once, after the move's last step.",
    "다른 말이 있는지는 이동을 모두 마친 칸에서만 검사하세요.",
);
pub(super) const UNCHECKED: Advice = BLOCKING.hint(
    "See that every move goes through the test for another piece, and that the test knows where each piece is.",
    "모든 이동이 다른 말 검사를 거치는지, 그 검사가 말의 현재 위치를 보는지 확인하세요.",
);
pub(super) const BLUE_UNCHECKED: Advice = BLOCKING.hint(
    "If a piece on a blue square is stored as the start of its shortcut, convert the mover too before the test for another piece.",
    "파란색 칸의 말을 지름길의 첫 위치로 저장한다면, 움직이는 말도 그렇게 바꾼 뒤에 다른 말을 검사하세요.",
);

pub(super) const MARKS: Advice = Rule(
    "A square is blocked for exactly as long as a piece stands on it.",
    "칸은 말이 서 있는 동안에만 막힙니다.",
)
.hint(
    "If you mark held squares, every move must clear the old mark and set the new one, and backtracking must undo both.",
    "방문 표시를 쓴다면 이동할 때마다 떠난 칸은 지우고 새 칸은 표시한 뒤, 백트래킹할 때 둘 다 복구하세요.",
);

pub(super) const WIDTH: Advice =
    Rule("A score can be as high as 284.", "점수는 284점까지 나올 수 있습니다.")
        .hint("Look at the type of the score.", "점수의 자료형을 확인하세요.");

pub(super) const ROLLS: Advice = Rule(
    "The ten rolls are played once each, in the order given.",
    "주사위 열 개는 주어진 순서대로 한 번씩 씁니다.",
)
.hint(
    "Look at how the rolls are read, at the index of the current one, and at the depth where the search ends.",
    "주사위를 읽는 부분, 이번 턴의 인덱스, 탐색을 끝내는 깊이를 확인하세요.",
);
