//! Tells the answers under a title such as `Output` from the next case.

use crate::form::Form;
use crate::grammar::Number;

/// No answer of either puzzle is longer.
const MOST_DIGITS: usize = 3;

#[derive(Default)]
pub(crate) struct Answers {
    /// Cases whose answers have not been seen.
    due: usize,
    /// While a title is in force, how many answers it announces.
    announced: Option<usize>,
}

impl Answers {
    pub(crate) fn add_cases(&mut self, count: usize) {
        self.due = self.due.saturating_add(count);
        self.close();
    }

    /// Notes a title. One that announces none has given the answer itself.
    pub(crate) fn open(&mut self, announced: usize) {
        self.announced = Some(announced);
        if announced == 0 {
            self.due = 0;
        }
    }

    pub(crate) fn close(&mut self) {
        self.announced = None;
    }

    /// Takes a line of numbers if they are answers. If not, they end the section.
    pub(crate) fn take(&mut self, numbers: &[Number], form: &Form) -> bool {
        let Some(announced) = self.announced.take() else { return false };
        // A small answer looks like the start of a case, so it needs more in its favour.
        let is_answer = |number: &Number| {
            if form.in_range(0, number.value) {
                numbers.len() == 1 && announced > 0 && number.value >= form.lowest_answer
            } else {
                number.place.text().chars().count() <= MOST_DIGITS
            }
        };
        let taken = numbers.len() <= self.due && numbers.iter().all(is_answer);
        if taken {
            self.due -= numbers.len();
            self.announced = Some(announced.saturating_sub(numbers.len()));
        }
        taken
    }
}
