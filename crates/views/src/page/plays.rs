//! The true best play and a program's, to compare.

use super::player::Player;
use crate::Lang;

/// Two plays of one case, with the first wrong move marked.
pub struct Plays {
    pub(crate) right: Player,
    pub(crate) found: Player,
}

/// One of the two plays.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Right,
    Found,
}

impl Plays {
    /// `wrong` is the frame at which the program first leaves the rules.
    pub(crate) fn new(
        mut right: Player,
        mut found: Player,
        wrong: Option<(Side, usize)>,
        lang: Lang,
    ) -> Self {
        match wrong {
            Some((Side::Found, index)) => found.game.flag(
                index,
                lang.pick("This is the first wrong step.", "여기가 처음으로 틀리는 곳입니다."),
            ),
            Some((Side::Right, index)) => right.game.flag(
                index,
                lang.pick(
                    "This is the first step of this play that the program gets wrong.",
                    "프로그램은 이 진행을 여기서 처음으로 잘못 처리합니다.",
                ),
            ),
            None => {}
        }
        Self { right, found }
    }
}
