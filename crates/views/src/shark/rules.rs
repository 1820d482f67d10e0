//! Teen Shark's rules, in our own words.

use teen_shark::{Direction, best_play, cases};

use super::sea::picture;
use super::text::board;
use super::words::arrow;
use crate::block::Block;
use crate::draw::Look;
use crate::layout::{indented, listed};
use crate::rules::Statement;
use crate::say;

pub(super) fn statement(look: Look) -> Statement {
    let lang = look.lang;
    let heading = lang
        .pick("Teen Shark (Baekjoon 19236): 1 s, 512 MB", "청소년 상어 (백준 19236): 1초, 512 MB");
    let setting = lang.pick(
        "Sixteen fish, numbered 1 to 16, fill a sea of 4 by 4 cells. A cell is (row, column), \
         from (0, 0) at the top left. Each fish faces one of eight directions:",
        "4행 4열의 보드에 1번부터 16번까지의 물고기가 한 칸에 한 마리씩 있습니다. 칸은 (행, 열)로 \
         나타내며 왼쪽 위가 (0, 0)입니다. 물고기는 저마다 여덟 방향 중 하나를 봅니다.",
    );
    let steps = Block::Numbered(vec![
        lang.pick(
            "The shark enters (0, 0), eats the fish there and faces as that fish did.",
            "상어가 (0, 0)에 들어가 그 칸의 물고기를 먹고, 그 물고기가 보던 방향을 봅니다.",
        ),
        lang.pick(
            "The fish move, one at a time from the lowest number up. A fish steps to the cell \
             ahead. If a wall or the shark is in the way, it first turns counter-clockwise, 45 \
             degrees at a time, until neither is, and it keeps the new direction. It may enter \
             an empty cell. If the cell holds a fish, the two swap places; being swapped neither \
             turns a fish nor uses up its move.",
            "물고기가 번호가 작은 것부터 한 마리씩, 보는 방향으로 한 칸 이동합니다. 앞이 벽이거나 \
             상어가 있으면 갈 수 있을 때까지 반시계 방향으로 45도씩 회전하고, 바뀐 방향은 그대로 \
             유지합니다. 빈 칸으로도 갈 수 있습니다. 다른 물고기가 있으면 서로 자리를 바꾸는데, \
             밀려난 물고기의 방향과 차례는 그대로입니다.",
        ),
        lang.pick(
            "The shark eats any one fish in the line ahead of it, at any distance, and faces as \
             that fish did. It passes over fish and empty cells, cannot stop on an empty cell, \
             and leaves its old cell empty. Then back to 2.",
            "상어가 보는 방향에 있는 물고기 중 하나를 거리와 상관없이 골라 먹고, 그 물고기가 보던 방향을 \
             봅니다. 도중의 물고기와 빈 칸은 그냥 지나가며, 빈 칸에 멈출 수는 없습니다. 상어가 \
             떠난 칸은 빈 칸이 됩니다. 그다음 2번으로 돌아갑니다.",
        ),
        lang.pick(
            "If no fish is ahead of the shark, the game ends.",
            "상어 앞에 먹을 물고기가 없으면 게임이 끝납니다.",
        ),
    ]);
    let task = lang.pick(
        "Print the highest possible sum of the eaten fish, the first included. The input is four \
         rows of four `fish direction` pairs:",
        "처음 먹은 물고기를 포함해, 먹은 물고기 번호의 합의 최댓값을 출력하세요. 입력은 네 줄이고, \
         줄마다 `번호 방향` 네 쌍이 주어집니다.",
    );
    let [sample, ..] = cases::samples();
    let play = best_play(&sample);
    let (eaten, score) = (listed(play.moves().iter().map(|meal| meal.fish)), play.score());
    let blocks = vec![
        Block::Title(heading.to_owned()),
        Block::Prose(setting.to_owned()),
        Block::Quote(indented(&compass(look))),
        steps,
        Block::Prose(task.to_owned()),
        Block::Quote(indented(&sample.to_string())),
        Block::Prose(say!(
            lang,
            "That is this sea:",
            "이 입력을 그림으로 나타내면 다음과 같습니다."
        )),
        Block::Figure { text: board(play.start(), None, look), html: picture(play.start()) },
        Block::Prose(say!(
            lang,
            "The answer is {score}: the shark eats {eaten}.",
            "상어가 {eaten}번 물고기를 차례로 먹으면 되므로 답은 {score}입니다."
        )),
    ];
    Statement { blocks, explain: "--explain=moves" }
}

fn compass(Look { ascii, .. }: Look) -> String {
    let point = |number| match Direction::new(number) {
        Some(way) => format!("{number} {:2}", arrow(way, ascii)),
        None => " ".repeat(4),
    };
    let rows = [[2, 1, 8], [3, 0, 7], [4, 5, 6]];
    rows.map(|row| row.map(point).join("  ").trim_end().to_owned()).join("\n")
}
