//! The two languages, and the way that a sentence is written in both.

use crate::particles;

/// The language that a person reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// English.
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// Both languages.
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    /// Its two-letter code.
    pub const fn code(self) -> &'static str {
        self.pick("en", "ko")
    }

    /// One of two fixed texts.
    pub const fn pick<'a>(self, english: &'a str, korean: &'a str) -> &'a str {
        match self {
            Self::En => english,
            Self::Ko => korean,
        }
    }

    /// The sentence in this language, with its particles settled. [`say!`](crate::say) calls it.
    pub fn say(self, english: impl FnOnce() -> String, korean: impl FnOnce() -> String) -> String {
        match self {
            Self::En => english(),
            Self::Ko => particles::settle(&korean()),
        }
    }
}

/// Formats a whole sentence in the reader's language. Both are required, so a missing translation
/// does not compile.
///
/// After a value, write a particle in both forms, as Korean forms do: `이(가)`, `을(를)`, `은(는)`,
/// `과(와)`, `(으)로`, `(이)라`, `(이)나`. The one that fits the value is kept.
///
/// ```
/// use views::{Lang, say};
///
/// let eats = |lang: Lang, fish: u8| say!(lang, "It eats {fish}.", "물고기 {fish}을(를) 먹습니다.");
/// assert_eq!(eats(Lang::En, 7), "It eats 7.");
/// assert_eq!(eats(Lang::Ko, 7), "물고기 7을 먹습니다.");
/// assert_eq!(eats(Lang::Ko, 2), "물고기 2를 먹습니다.");
/// ```
#[macro_export]
macro_rules! say {
    ($lang:expr, $english:literal, $korean:literal $(,)?) => {
        $crate::Lang::say($lang, || format!($english), || format!($korean))
    };
}
