//! Yut's best play, drawn for a terminal.

use dice_yut::{Play, Turn};

use crate::puzzle::Look;
use crate::terminal::{BLUE, FAINT, NOTICE, STRONG, paint};

const BOARD: &str = "
                 start       finish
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
                  18     →    [20]     →    22

A move that begins on a blue square, [10] [20] [30], turns into the cross.
Letters tell squares apart: L left, B bottom, R right, C centre lane.
";

pub(super) fn explain(play: &Play, look: Look) -> String {
    let mut lines = vec![
        paint(STRONG, format!("Dice Yut: the best play scores {}.", play.score())),
        board(look),
        paint(FAINT, "turn  roll  piece  from   to      points  total  could not move"),
    ];
    lines.extend((1..).zip(play.moves()).map(|(number, turn)| row(number, turn)));
    lines.extend([String::new(), paint(STRONG, format!("Score: {}", play.score()))]);
    lines.join("\n") + "\n"
}

fn board(look: Look) -> String {
    let mut board = BOARD.to_owned();
    if look.ascii {
        for (arrow, ascii) in [('↑', "^"), ('↓', "v"), ('←', "<"), ('→', ">")] {
            board = board.replace(arrow, ascii);
        }
    }
    ["[10]", "[20]", "[30]"]
        .iter()
        .fold(board, |board, blue| board.replace(blue, &paint(BLUE, blue)))
}

fn row(number: u8, turn: &Turn) -> String {
    let Turn { roll, piece, from, to, total, .. } = turn;
    let cells =
        format!("{number:4}  {roll:4}  {piece:5}  {from:5}  {to:6}  {:6}  {total:5}", to.points());
    let stuck = super::stuck_pieces(turn);
    let notes: Vec<_> = stuck
        .iter()
        .map(|(pieces, reason)| paint(NOTICE, format!("  {pieces}: {reason}")))
        .collect();
    let next_line = format!("\n{}", " ".repeat(cells.len()));
    cells + &notes.join(&next_line)
}
