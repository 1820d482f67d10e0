//! The words for a slip, or for a named mistake.

use slip_core::{Text, Words};

use crate::{Lang, say};

/// One way in which a program may be wrong, in whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// What the program does.
    pub behaviour: String,
    /// The true rule.
    pub rule: &'static str,
    /// Where such a bug usually sits.
    pub code: &'static str,
}

impl Description {
    pub(crate) fn of(Words { behaviour, advice }: Words, lang: Lang) -> Self {
        let Text { english, korean } = behaviour;
        let behaviour = say!(lang, "Your code {english}.", "내 코드는 {korean}.");
        let [rule, code] = [advice.rule, advice.hint].map(|it| lang.pick(it.english, it.korean));
        Self { behaviour, rule, code }
    }
}
