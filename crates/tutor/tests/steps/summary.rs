//! A finding in a few words, as `cases.tsv` has it.

use teen_shark::Fish;
use tutor::step::{BestPlay, Finding, Instead, Origin, Wrong, WrongStep};

fn listed(meals: &[Fish]) -> String {
    meals.iter().map(Fish::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn summary(finding: &Finding) -> String {
    match finding {
        Finding::Wrong(step) => {
            let origin = match &step.origin {
                None => String::new(),
                Some(Origin::ThisBranch) => ", as earlier".to_owned(),
                Some(Origin::EarlierBranch(meals)) => format!(", as after {}", listed(meals)),
            };
            let (kind, line, meals) = (step.kind(), step.line.unwrap(), listed(&step.meals));
            format!("{kind} at line {line} after {meals}: {}{origin}", sight(step))
        }
        Finding::AllRight(BestPlay::Unseen(meals)) => format!("never eats {}", listed(meals)),
        Finding::AllRight(_) => "all right".to_owned(),
        Finding::Inconclusive(_) if finding.lacks_boards() => "no board".to_owned(),
        Finding::Inconclusive(_) => "inconclusive".to_owned(),
    }
}

fn sight(step: &WrongStep) -> String {
    let fish = step.fish().map_or(0, Fish::number);
    match step.wrong {
        Wrong::Move(_, Instead::MovedTo(to)) => format!("{fish} goes to {to}"),
        Wrong::Move(_, Instead::MovedOrDisplaced(_, other)) => format!("{fish} swaps with {other}"),
        Wrong::Move(_, Instead::MovedFrom(old)) => format!("{fish} moves from {old}"),
        Wrong::Move(_, Instead::InTwoCells(twice, _)) => format!("{twice} is in two cells"),
        Wrong::Move(_, Instead::Lost(lost)) | Wrong::Vanishes(lost) => format!("{lost} is lost"),
        Wrong::Move(_, Instead::Skipped) => format!("{fish} is skipped"),
        Wrong::Move(_, Instead::OthersFirst) => format!("others change before {fish}"),
        Wrong::EarlyMeal(cell) => format!("the shark eats at {cell} too early"),
        Wrong::MovesAgain(_) => format!("{fish} moves again"),
        Wrong::SecondRound => "all move again".to_owned(),
        Wrong::Facing(_) => format!("{fish} faces wrongly"),
        Wrong::Meal { to, .. } => format!("the shark goes to {to}"),
        Wrong::NotRestored => "the board".to_owned(),
        Wrong::NoPosition => "no position".to_owned(),
    }
}
