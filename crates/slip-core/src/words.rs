//! The words for a slip, in English and Korean.
//!
//! Only a program's answers point to a slip, and unlike code can answer alike. So the words state
//! what the program does, and the advice says where to look without presuming what is there.

/// One text in both languages. After a value, a Korean particle is written in both its forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<S = String> {
    /// In English.
    pub english: S,
    /// In Korean.
    pub korean: S,
}

/// All that a learner is told of one slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// What the program does, to follow "Your code" or "내 코드는". It has no full stop.
    pub behaviour: Text,
    /// The rule that this breaks, and where to look.
    pub advice: Advice,
}

/// A rule of the true game, in English and then in Korean.
#[derive(Clone, Copy, Debug)]
pub struct Rule(pub &'static str, pub &'static str);

/// What helps to mend a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The true rule.
    pub rule: Text<&'static str>,
    /// Where such a bug usually sits in the code.
    pub hint: Text<&'static str>,
}

impl Rule {
    /// This rule, with a hint on where code may break it.
    pub const fn hint(self, english: &'static str, korean: &'static str) -> Advice {
        Advice { rule: Text { english: self.0, korean: self.1 }, hint: Text { english, korean } }
    }
}

/// Formats a [`Text`]. Each named argument is a `Text` too, and gives each language its own side.
///
/// ```
/// use slip_core::text;
///
/// let points = 38;
/// let said = text!("{at} scores {points}", "{at}은 {points}점", at = text!("finish", "도착 칸"));
/// assert_eq!([said.english, said.korean], ["finish scores 38", "도착 칸은 38점"]);
/// ```
#[macro_export]
macro_rules! text {
    ($english:literal, $korean:literal $(, $name:ident = $part:expr)* $(,)?) => {{
        let ($($name,)*) = ($($part,)*);
        $crate::Text {
            english: format!($english $(, $name = $name.english)*),
            korean: format!($korean $(, $name = $name.korean)*),
        }
    }};
}

/// Makes [`Words`] of some [`Advice`], and of the behaviour as [`text!`] takes it.
#[macro_export]
macro_rules! words {
    ($advice:expr, $($behaviour:tt)+) => {
        $crate::Words { behaviour: $crate::text!($($behaviour)+), advice: $advice }
    };
}
