//! Dice Yut's rules, in our own words.

use dice_yut::{best_play, cases};

use super::board::picture;
use super::text::board;
use crate::block::Block;
use crate::draw::Look;
use crate::layout::{indented, listed};
use crate::rules::Statement;
use crate::say;

pub(super) fn statement(look: Look) -> Statement {
    let lang = look.lang;
    let heading = lang
        .pick("Dice Yut (Baekjoon 17825): 2 s, 512 MB", "주사위 윷놀이 (백준 17825): 2초, 512 MB");
    let squares = lang.pick(
        "A square's number is its points. The letters are ours: two different squares carry each \
         of 16, 22, 24, 26, 28 and 30, so the lanes are named L (left), B (bottom), R (right) and \
         C (centre). There is only one C25, C30, C35 and 40, whichever way a piece comes.",
        "칸에 적힌 숫자가 그 칸의 점수입니다. 16, 22, 24, 26, 28, 30은 서로 다른 두 칸에 적혀 \
         있어서, 여기서는 안쪽 경로에 L(왼쪽), B(아래), R(오른쪽), C(가운데)를 붙여 구별합니다. C25, \
         C30, C35, 40은 어느 경로로 오든 같은 칸입니다.",
    );
    let setting = lang.pick(
        "Four pieces wait on start, and ten rolls of 1 to 5 are given. For each roll, in order:",
        "말 네 개가 시작 칸에 있고, 1부터 5까지 나오는 주사위를 열 번 굴립니다. 굴릴 때마다 \
         다음과 같이 합니다.",
    );
    let steps = Block::Numbered(vec![
        lang.pick(
            "Pick a piece that has not finished, and move it that many squares. No turn may be \
             skipped.",
            "도착 칸에 있지 않은 말 하나를 골라 주사위에서 나온 수만큼 이동합니다. 턴을 건너뛸 수는 없습니다.",
        ),
        lang.pick(
            "A move that begins on a blue square, [10], [20] or [30], turns into the cross. A \
             move that only passes one stays on the ring. C30 is not blue.",
            "파란색 칸 [10], [20], [30]에서 이동을 시작하면 안쪽 지름길로 들어갑니다. 지나가기만 \
             할 때는 바깥 경로를 그대로 따라갑니다. C30은 파란색 칸이 아닙니다.",
        ),
        lang.pick(
            "A piece may not be picked if its move would end on another piece. It may pass over \
             one. Start and finish hold any number.",
            "이동을 마치는 칸에 다른 말이 있으면 그 말은 고를 수 없습니다. 다른 말을 지나가는 것은 \
             괜찮고, 시작 칸과 도착 칸에는 말이 여럿 있어도 됩니다.",
        ),
        lang.pick(
            "A piece that gets to finish stays there, even with steps to spare.",
            "도착 칸에 닿은 말은 갈 칸이 남아 있어도 거기서 이동을 마칩니다.",
        ),
        lang.pick(
            "The square where the move ends is scored. Finish scores nothing.",
            "이동을 마친 칸의 숫자를 점수에 더합니다. 도착 칸은 0점입니다.",
        ),
    ]);
    let task = lang.pick(
        "Print the highest possible score. The input is one line with the ten rolls:",
        "얻을 수 있는 점수의 최댓값을 출력하세요. 입력은 주사위에서 나올 수 열 개가 적힌 한 줄입니다.",
    );
    let [sample, ..] = cases::samples();
    let play = best_play(&sample);
    let (pieces, score) = (listed(play.moves().iter().map(|turn| turn.piece)), play.score());
    let blocks = vec![
        Block::Title(heading.to_owned()),
        Block::Figure { text: board(look), html: picture(lang) },
        Block::Prose(squares.to_owned()),
        Block::Prose(setting.to_owned()),
        steps,
        Block::Prose(task.to_owned()),
        Block::Quote(indented(&sample.to_string())),
        Block::Prose(say!(
            lang,
            "The answer is {score}, by picking pieces {pieces}.",
            "말을 {pieces}번 순서로 고르면 되므로 답은 {score}입니다."
        )),
    ];
    Statement { blocks, explain: "--explain" }
}
