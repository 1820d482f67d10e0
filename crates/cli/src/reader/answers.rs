//! Tells the answers under a heading such as `Output` from the next case.

use super::grammar::Number;
use crate::puzzle::Form;

/// No answer of either puzzle is longer.
const MOST_DIGITS: usize = 3;

#[derive(Default)]
pub(super) struct Answers {
    /// Cases whose answers have not been seen.
    due: u64,
    /// While a heading is in force, how many answers it announces.
    announced: Option<u64>,
}

impl Answers {
    pub(super) fn add_case(&mut self) {
        self.due += 1;
        self.close();
    }

    /// Notes a heading. One that announces none has given the answer itself.
    pub(super) fn open(&mut self, announced: u64) {
        self.announced = Some(announced);
        if announced == 0 {
            self.due = 0;
        }
    }

    pub(super) fn close(&mut self) {
        self.announced = None;
    }

    /// Takes a line of numbers if they are answers. If not, they end the section.
    pub(super) fn take(&mut self, numbers: &[Number], form: &Form) -> bool {
        let Some(announced) = self.announced.take() else { return false };
        let count = numbers.len() as u64;
        // A small answer looks like the start of a case, so it needs more in its favour.
        let is_answer = |number: &Number| {
            if form.in_range(0, number.value) {
                count == 1 && announced > 0 && number.value >= form.lowest_answer
            } else {
                number.span.text().chars().count() <= MOST_DIGITS
            }
        };
        let taken = count <= self.due && numbers.iter().all(is_answer);
        if taken {
            self.due -= count;
            self.announced = Some(announced.saturating_sub(count));
        }
        taken
    }
}
