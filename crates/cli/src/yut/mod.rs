//! Dice Yut's input form.

use dice_yut::Case;

use crate::puzzle::{Field, Flaw, Form, Puzzle};

pub(crate) use tutor::Yut;

impl Puzzle for Yut {
    const FORM: Form = Form {
        name: "yut",
        numbers: 10,
        per_line: 10,
        fields: &[Field {
            name: "roll",
            plural: "rolls",
            highest: 5,
            unique: false,
            if_zero: "if your rolls run 0 to 4, add 1 to each",
        }],
        expected: "10 numbers: the rolls, each 1 to 5",
        lowest_answer: 113,
    };
    const OTHER_FORM: Form = crate::shark::Shark::FORM;

    #[inline]
    fn validate(values: &[u8]) -> Result<Case, Flaw> {
        Case::new(std::array::from_fn(|index| values[index]))
            .map_err(|error| Flaw { message: error.to_string(), indexes: vec![0] })
    }
}
