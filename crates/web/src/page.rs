//! The quick questions that the page asks between checks.

use std::path::Path;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use tutor::{Language, Shark, Yut};
use views::{Draw, Lang, Line, say};
use wasm_bindgen::prelude::*;

use crate::guess::{Choice, guess};
use crate::host::{received, sent};
use crate::input;
use crate::words::Words;

/// Far more than any solution. It keeps syntax trees within the room that `xtask site` links in.
pub(crate) const MOST_SOURCE_BYTES: usize = 100_000;

/// The puzzle and the reader's language.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Context {
    pub(crate) puzzle: PuzzleName,
    pub(crate) locale: Locale,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PuzzleName {
    Shark,
    Yut,
}

/// A language that the page speaks.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    /// English.
    En,
    /// Korean.
    Ko,
}

impl From<Locale> for Lang {
    fn from(locale: Locale) -> Self {
        match locale {
            Locale::En => Self::En,
            Locale::Ko => Self::Ko,
        }
    }
}

/// The page's own words.
///
/// # Errors
/// If the argument is not of its declared type, as in each function here.
#[wasm_bindgen]
pub fn words(locale: &Ts<Locale>) -> Result<Ts<Words>, JsError> {
    Ok(sent(&Words::new(received(locale)?.into())))
}

/// The language that a text seems to be in.
#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(text: &str) -> Ts<Choice> {
    sent(&if text.len() > MOST_SOURCE_BYTES { Choice::Other } else { guess(text) })
}

/// A source from a file or an example.
#[derive(Serialize, Tsify)]
pub struct Opened {
    text: String,
    /// What its name stands for.
    language: Option<Choice>,
}

/// Reads a file as the binary would, in whatever encoding it was saved.
#[wasm_bindgen]
pub fn open(name: &str, bytes: &[u8]) -> Ts<Opened> {
    let language = Language::of(Path::new(name)).map(Choice::of);
    sent(&Opened { text: reader::decode(bytes), language })
}

/// What a learner can start from.
#[derive(Serialize, Tsify)]
pub struct Examples {
    input: String,
    /// Wrong programs.
    #[tsify(type = "[Choice, string][]")]
    programs: Vec<(Choice, &'static str)>,
}

/// A puzzle's first sample and its wrong programs.
///
/// # Errors
/// As for [`words`].
#[wasm_bindgen]
pub fn examples(context: &Ts<Context>) -> Result<Ts<Examples>, JsError> {
    use tutor::Puzzle;
    Ok(sent(&match received(context)?.puzzle {
        PuzzleName::Shark => Examples {
            input: Shark::samples()[0].to_string(),
            programs: vec![
                (Choice::Python, include_str!("../../../examples/shark_wrong.py")),
                (Choice::Cpp, include_str!("../../../examples/shark_wrong.cpp")),
            ],
        },
        PuzzleName::Yut => Examples {
            input: Yut::samples()[0].to_string(),
            programs: vec![(Choice::Python, include_str!("../../../examples/yut_wrong.py"))],
        },
    }))
}

/// A puzzle's rules, as HTML.
///
/// # Errors
/// As for [`words`].
#[wasm_bindgen]
pub fn rules(context: &Ts<Context>) -> Result<String, JsError> {
    let Context { puzzle, locale } = received(context)?;
    Ok(match puzzle {
        PuzzleName::Shark => views::rules::html::<Shark>(locale.into()),
        PuzzleName::Yut => views::rules::html::<Yut>(locale.into()),
    })
}

/// What an input comes to.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answered {
    /// It is valid.
    Solved {
        /// The answer, in a sentence.
        text: String,
        /// The best play, to step through.
        html: String,
    },
    /// It is not.
    BadInput {
        /// Why, in lines that need a fixed-width font.
        text: String,
    },
}

/// The answer and the best play of a pasted input.
///
/// # Errors
/// As for [`words`].
#[wasm_bindgen]
pub fn answer(context: &Ts<Context>, input: &str) -> Result<Ts<Answered>, JsError> {
    let Context { puzzle, locale } = received(context)?;
    Ok(sent(&match puzzle {
        PuzzleName::Shark => answered::<Shark>(input, locale.into()),
        PuzzleName::Yut => answered::<Yut>(input, locale.into()),
    }))
}

fn answered<P: Draw>(input: &str, lang: Lang) -> Answered {
    let cases = match input::cases::<P>(input, lang) {
        Ok(cases) => cases,
        Err(text) => return Answered::BadInput { text },
    };
    let answers: Vec<_> = P::answers(&cases).map(|answer| answer.to_string()).collect();
    let answers = answers.join(", ");
    let text = if cases.len() == 1 {
        say!(lang, "The answer is {answers}.", "정답은 {answers}입니다.")
    } else {
        say!(
            lang,
            "The answers are {answers}. Below is the first case.",
            "정답은 차례로 {answers}입니다. 아래는 첫 번째 케이스입니다."
        )
    };
    Answered::Solved { text, html: Line::<P>::best(&cases[0]).html(lang) }
}
