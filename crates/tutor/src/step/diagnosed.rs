//! Holds a step against an exact diagnosis, which rests on far more runs than the step's one.

use teen_shark::Cell;
use teen_shark::model::{self, Slip};

use super::board::Board;
use super::finding::{Origin, Wrong, WrongStep};
use crate::cause::Diagnosis;
use crate::shark::Shark;

/// The step, if the diagnosed rules produce its board too.
pub(super) fn reconcile(mut step: WrongStep, diagnosis: &Diagnosis<Shark>) -> Option<WrongStep> {
    // A fish can stand or face as it once did by chance.
    let suspects = diagnosis.causes.iter().flat_map(|it| it.alike.iter().chain([&it.suspect]));
    let fails_to_restore = suspects.flat_map(|it| &it.slips).any(|it| matches!(it, Slip::Undo(..)));
    step.origin.take_if(|origin| matches!(origin, Origin::EarlierBranch(_)) && !fails_to_restore);

    let mut boards = diagnosis.rules.meals(&step.case).into_iter().flat_map(|meal| {
        let swims = meal.swims.into_iter().map(move |swim| board(&swim.after, meal.cell));
        [board(&meal.before, meal.cell).after_meal(meal.cell)].into_iter().chain(swims)
    });
    let is_produced = boards.any(|board| is_found(&board, &step));
    (is_produced && (step.wrong != Wrong::NotRestored || fails_to_restore)).then_some(step)
}

fn is_found(board: &Board, WrongStep { wrong, right, found, .. }: &WrongStep) -> bool {
    let is_alike = match *wrong {
        Wrong::Facing(cell) => board.direction_at(cell) == found.direction_at(cell),
        Wrong::Meal { to, .. } => board.shark == Some(to),
        _ => true,
    };
    is_alike && right.tidied(board).fish == right.tidied(found).fish
}

fn board(board: &model::Board, shark: Cell) -> Board {
    Board {
        fish: Cell::ALL.map(|cell| Some(board.fish_at(cell)?.0)),
        directions: Cell::ALL.map(|cell| board.fish_at(cell)?.1),
        shark: Some(shark),
    }
}
