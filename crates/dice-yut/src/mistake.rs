//! The mistakes that real programs are known to make, and what each one prints.

use std::sync::LazyLock;

use slip_core::{Advice, Words};

use crate::model::{Merged, Place, Route, Rules, Slip, Zone};
use crate::{Case, Score, Square};

const fn place(name: &str) -> Place {
    Place::anyhow(Square::named(name))
}

/// The ids and their order are released: only append.
const NAMED: [(&str, Slip); 20] = [
    ("home-stretch-unshared", Slip::Unshared(Merged::ALL)),
    (
        "forty-unshared",
        Slip::Blind { on: Merged::FORTY, mover: Some(Route::Rim), holder: None, mutual: true },
    ),
    ("centre-unshared", Slip::Unshared(Merged::CENTRE)),
    ("inner-thirty-unshared", Slip::Unshared(Merged::INNER_THIRTY)),
    ("squares-by-number", Slip::BlocksByNumber),
    ("inner-thirty-blue", Slip::Shortcut { from: Square::named("C30"), to: Square::named("R28") }),
    ("blocked-skips-turn", Slip::BlockedSkipsTurn(Zone::Everywhere)),
    ("blocked-ends-search", Slip::BlockedEndsSearch),
    ("exact-finish-refused", Slip::ExactFinishRefused),
    ("finish-occupied", Slip::HoldsOne(Square::FINISH)),
    ("no-collisions", Slip::NeverBlocks(Zone::Everywhere)),
    ("scores-passed-squares", Slip::ScoresPassedSquares),
    ("finished-piece-moves", Slip::FinishedPieceMoves),
    ("forty-frozen", Slip::Frozen(place("40"))),
    ("finish-scores-forty", Slip::Points { at: place("finish"), points: 40 }),
    ("overshoot-refused", Slip::OvershootRefused),
    ("thirties-confused", Slip::LookAlike { to: place("30"), held: place("C30"), mutual: true }),
    ("blue-when-passing", Slip::TurnsWhenPassing(None)),
    ("blue-never-blocks", Slip::NeverBlocks(Zone::Blue)),
    ("squares-never-freed", Slip::NeverFreed(Zone::Everywhere)),
];

/// One misread rule.
#[derive(Debug)]
pub struct Mistake {
    id: &'static str,
    habit: &'static str,
    advice: Advice,
    slip: Slip,
}

impl Mistake {
    /// Every known mistake.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<[Mistake; NAMED.len()]> = LazyLock::new(|| {
            NAMED.map(|(id, slip)| {
                let Words { behaviour, advice } = slip.words();
                Mistake { id, habit: behaviour.english.leak(), advice, slip }
            })
        });
        &*ALL
    }

    /// A name that stays the same in every release, such as `forty-unshared`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What the program does, to follow the words "a program that".
    pub fn habit(&self) -> &'static str {
        self.habit
    }

    /// The true rule.
    pub fn rule(&self) -> &'static str {
        self.advice.rule.english
    }

    /// Where such a bug usually sits in the code.
    pub fn hint(&self) -> &'static str {
        self.advice.hint.english
    }

    /// What a program with this one mistake prints.
    pub fn answer(&self, case: &Case) -> Score {
        Rules::with(self.as_ref()).answer(case)
    }
}

/// Its slip. Like all of `model`, that is not stable API.
impl AsRef<[Slip]> for Mistake {
    fn as_ref(&self) -> &[Slip] {
        std::slice::from_ref(&self.slip)
    }
}
