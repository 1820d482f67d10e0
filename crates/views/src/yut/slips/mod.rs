//! The words for yut's slips.

mod advice;
mod habit;
mod names;
mod replay;

use dice_yut::model::Slip;

pub(crate) use self::replay::compare;
use crate::finding::Finding;
use crate::{Look, say};

/// The words for a named mistake or a slip.
pub(crate) fn finding(slips: &[Slip], Look { lang, .. }: Look) -> Finding {
    let habit = match slips {
        [Slip::TurnsWhenPassing(_), Slip::TurnsWhenPassing(_), Slip::TurnsWhenPassing(_)] => say!(
            lang,
            "A piece that only passes over a blue square takes its shortcut.",
            "파란색 칸을 지나가기만 하는 말도 지름길로 들어갑니다."
        ),
        _ => slips.iter().map(|&slip| habit::of(slip, lang)).collect::<Vec<_>>().join(" "),
    };
    Finding::new(habit, (advice::rule(slips[0], lang), advice::code(slips[0], lang)))
}
