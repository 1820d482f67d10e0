//! The true board beside the program's.

use teen_shark::Cell;
use tutor::step::{Board, WrongStep};

use crate::lang::Lang;
use crate::shark::sketch::{Sketch, compared};
use crate::shark::words::arrow;

pub(crate) fn boards(step: &WrongStep, lang: Lang) -> String {
    let sketch = |board: &Board| -> Sketch {
        Cell::ALL.map(|cell| {
            let pointer = board.direction_at(cell).map_or("", |way| arrow(way, false));
            match board.fish_at(cell) {
                Some(fish) => format!("{fish:2}{pointer}"),
                None => if board.shark == Some(cell) { " @" } else { " ." }.to_owned(),
            }
        })
    };
    compared(None, &sketch(&step.right), &sketch(&step.found), |cell| step.differs_at(cell), lang)
}
