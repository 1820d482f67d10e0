//! Boards side by side in a terminal, with the cells that differ marked.

use teen_shark::Cell;

use crate::lang::Lang;
use crate::layout::side_by_side;
use crate::style::{BAD, FAINT, STRONG, paint};

/// What to draw in each cell, in four columns at most.
pub(crate) type Sketch = [String; 16];

pub(crate) fn compared(
    before: Option<&Sketch>,
    right: &Sketch,
    found: &Sketch,
    differs: impl Fn(Cell) -> bool,
    lang: Lang,
) -> String {
    let draw = |title: &str, sketch: &Sketch, is_marked: bool| {
        let cell = |&cell: &Cell| {
            let content = &sketch[cell.index()];
            if is_marked && differs(cell) {
                paint(BAD, format!("*{content:4}"))
            } else {
                format!(" {content:4}")
            }
        };
        let rows =
            Cell::ALL.chunks(4).map(|row| format!(" {}", row.iter().map(cell).collect::<String>()));
        [format!("  {}", paint(STRONG, title))].into_iter().chain(rows).collect::<Vec<_>>()
    };
    let mut blocks = Vec::new();
    blocks
        .extend(before.map(|sketch| draw(lang.pick("Before the move", "이동 전"), sketch, false)));
    blocks.push(draw(lang.pick("By the rules", "규칙대로라면"), right, false));
    blocks.push(draw(lang.pick("Your program", "내 코드"), found, true));
    let key = lang.pick(
        "Cells are (row, column), from 0. @ is the shark, and * marks a difference.",
        "칸은 0부터 센 (행, 열)입니다. @는 상어, *는 서로 다른 칸입니다.",
    );
    format!("{}\n{}", side_by_side(&blocks), paint(FAINT, key))
}
