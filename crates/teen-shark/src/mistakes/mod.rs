//! The mistakes that real programs are known to make, and what each one prints.

mod catalogue;

use crate::model::{Rules, Slip};
use crate::{Case, Score};

/// One misread rule.
#[derive(Debug)]
pub struct Mistake {
    id: &'static str,
    habit: &'static str,
    rule: &'static str,
    hint: &'static str,
    slips: &'static [Slip],
}

impl Mistake {
    /// Every known mistake.
    pub fn all() -> &'static [Self] {
        &catalogue::MISTAKES
    }

    /// A name that stays the same in every release, such as `four-tries`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What the program does, to follow the words "a program that".
    pub fn habit(&self) -> &'static str {
        self.habit
    }

    /// The true rule.
    pub fn rule(&self) -> &'static str {
        self.rule
    }

    /// Where such a bug usually sits in the code.
    pub fn hint(&self) -> &'static str {
        self.hint
    }

    /// What a program with this one mistake prints.
    pub fn answer(&self, case: &Case) -> Score {
        Rules::with(self.slips).answer(case)
    }
}

/// The slips that make it up. Like all of `model`, they are not stable API.
impl AsRef<[Slip]> for Mistake {
    fn as_ref(&self) -> &[Slip] {
        self.slips
    }
}
