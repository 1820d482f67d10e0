//! Teen Shark's input form.

use teen_shark::{Case, CaseError};

use crate::puzzle::{Field, Flaw, Form, Puzzle};

pub(crate) use tutor::Shark;

impl Puzzle for Shark {
    const FORM: Form = Form {
        name: "shark",
        numbers: 32,
        per_line: 8,
        fields: &[
            Field {
                name: "fish",
                plural: "fish",
                highest: 16,
                unique: true,
                if_zero: "every cell starts with a fish; if yours run 0 to 15, add 1 to each",
            },
            Field {
                name: "direction",
                plural: "directions",
                highest: 8,
                unique: false,
                if_zero: "if your directions run 0 to 7, add 1 to each to make them 1 to 8",
            },
        ],
        expected: "32 numbers: four rows of four `fish direction` pairs",
        lowest_answer: 1,
    };
    const OTHER_FORM: Form = crate::yut::Yut::FORM;

    #[inline]
    fn validate(values: &[u8]) -> Result<Case, Flaw> {
        Case::new(std::array::from_fn(|index| values[index])).map_err(|error| {
            let indexes = match error {
                CaseError::RepeatedFish { first, second, .. } => vec![first, second],
                _ => vec![0],
            };
            Flaw { message: error.to_string(), indexes }
        })
    }
}
