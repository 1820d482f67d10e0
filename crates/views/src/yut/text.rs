//! A yut game, drawn for a terminal.

use dice_yut::{Square, Turn};
use tutor::Yut;

use super::words::{blocked, label};
use crate::draw::{Line, Look};
use crate::layout::Column::{Left, Right};
use crate::layout::table;
use crate::style::{BLUE, NOTICE, STRONG, pad, paint};
use crate::{Lang, say};

const BOARD: &str = "
                   ↓            ↑
                   2           40      ←    38
              4                 ↑                36
          6                    C35                   34
      8                        C30                       32
    ↓                           ↑                           ↑
  [10]  →  L13  L16  L19   →   C25   ←   R26  R27  R28  ←  [30]
    ↓                           ↑                           ↑
     12                        B24                       28
         14                    B22                   26
             16                 ↑                24
                  18     →    [20]     →    22";

pub(super) fn explain(line: &Line<Yut>, look: Look) -> String {
    let (lang, score) = (look.lang, line.score);
    let key = lang.pick(
        "A move that begins on a blue square, [10] [20] [30], turns into the cross.\n\
         Letters tell squares apart: L left, B bottom, R right, C centre lane.",
        "파란색 칸 [10] [20] [30]에서 이동을 시작하면 안쪽 지름길로 들어갑니다.\n\
         숫자가 같은 칸은 글자로 구별합니다. L 왼쪽, B 아래, R 오른쪽, C 가운데 경로.",
    );
    let parts = [
        line.heading(lang),
        board(look),
        paint_blue(key),
        turns(line.play.moves(), lang),
        paint(STRONG, say!(lang, "Score: {score}", "점수: {score}")),
    ];
    parts.join("\n\n") + "\n"
}

pub(super) fn board(Look { lang, ascii }: Look) -> String {
    let ends = lang.pick("start       finish", " 시작         도착");
    let mut board = format!("{:17}{ends}{BOARD}", "");
    if ascii {
        for (arrow, plain) in [('↑', "^"), ('↓', "v"), ('←', "<"), ('→', ">")] {
            board = board.replace(arrow, plain);
        }
    }
    paint_blue(&board)
}

fn paint_blue(text: &str) -> String {
    let squares = ["[10]", "[20]", "[30]"];
    squares.iter().fold(text.to_owned(), |text, blue| text.replace(blue, &paint(BLUE, blue)))
}

fn turns(turns: &[Turn], lang: Lang) -> String {
    let columns = [
        Right(lang.pick("turn", "턴")),
        Right(lang.pick("roll", "주사위")),
        Right(lang.pick("piece", "말")),
        Left(lang.pick("from", "출발")),
        Left(lang.pick("to", "도착")),
        Right(lang.pick("points", "점수")),
        Right(lang.pick("total", "합계")),
        Left(lang.pick("pieces 1 to 4 afterwards", "이동 후 1~4번 말의 위치")),
    ];
    let rows: Vec<_> = (1..).zip(turns).map(|(number, turn)| row(number, turn, lang)).collect();
    let mut lines = table(columns, &rows);
    for (line, turn) in lines[1..].iter_mut().zip(turns) {
        line.extend(
            blocked(turn, lang).iter().map(|note| format!("\n      {}", paint(NOTICE, note))),
        );
    }
    lines.join("\n")
}

fn row(number: usize, turn: &Turn, lang: Lang) -> [String; 8] {
    let name = |square: Square| label(square, lang).to_owned();
    [
        number.to_string(),
        turn.roll.to_string(),
        turn.piece.to_string(),
        name(turn.from),
        name(turn.to),
        turn.to.points().to_string(),
        turn.total.to_string(),
        turn.after.map(|square| pad(&name(square), 6)).join(" "),
    ]
}
