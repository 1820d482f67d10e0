//! A case whose numbers are still arriving, and the likeliest cause when they go wrong.

use std::mem;

use crate::error::{BadInput, Break, Cause, OddRow};
use crate::form::Form;
use crate::grammar::Number;
use crate::place::Place;

pub(crate) struct Draft {
    pub(crate) form: &'static Form,
    other: &'static Form,
    values: Vec<u8>,
    places: Vec<Place>,
}

impl Draft {
    pub(crate) fn new(form: &'static Form, other: &'static Form) -> Self {
        Self { form, other, values: Vec::new(), places: Vec::new() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Whether a list's item of `count` numbers can go on with this case: the items are whole
    /// rows, or each is one cell or roll. Anything else would join short cases into one.
    pub(crate) fn takes_item(&self, count: usize) -> bool {
        let mut items = self.rows().map(<[_]>::len).chain([count]);
        self.values.len().is_multiple_of(self.form.per_line)
            || items.all(|count| count <= self.form.fields.len())
    }

    /// Adds a line's numbers. They may complete a case, but not run on past it.
    pub(crate) fn add(&mut self, numbers: Vec<Number>) -> Result<Option<Vec<u8>>, BadInput> {
        self.values.extend(numbers.iter().map(|number| number.value));
        self.places.extend(numbers.into_iter().map(|number| number.place));
        let (form, count) = (self.form, self.values.len());
        if count > form.numbers {
            return Err(self.refuse(Cause::Overrun { count }, &self.places[form.numbers]));
        }
        if let Some(index) = (0..count).find(|&index| !form.in_range(index, self.values[index])) {
            let is_zero = self.values[index] == 0;
            let cause = if is_zero { Cause::Zero { index } } else { Cause::TooHigh { index } };
            return Err(self.refuse(cause, &self.places[index]));
        }
        match form.repeat(&self.values) {
            Some(pair) if count == form.numbers => Err(self.repeated(pair)),
            // A repeat waits for the whole case, so that the missing value can be named.
            Some(_) => self.other_form().map_or(Ok(None), Err),
            None if count < form.numbers => Ok(None),
            None => {
                self.places.clear();
                Ok(Some(mem::take(&mut self.values)))
            }
        }
    }

    /// Fails if a case is under way. Without a `place`, it points after the last number.
    pub(crate) fn end(&self, by: Break, place: Option<&Place>) -> Result<(), BadInput> {
        let Some(last) = self.places.last() else { return Ok(()) };
        let cause = Cause::CutShort { by, count: self.values.len() };
        Err(self.refuse(cause, place.unwrap_or(&last.just_after())))
    }

    /// `cause`, unless something that came before it explains more.
    fn refuse(&self, cause: Cause, place: &Place) -> BadInput {
        let earlier = self.other_form().or_else(|| self.lone_number());
        earlier.unwrap_or_else(|| BadInput { odd_row: self.odd_row(), ..cause.at([place.clone()]) })
    }

    fn repeated(&self, pair @ [first, _]: [usize; 2]) -> BadInput {
        let stride = self.form.fields.len();
        let present: Vec<_> = self.values[first % stride..].iter().step_by(stride).collect();
        let missing = (1..=u8::MAX).find(|value| !present.contains(&value)).unwrap_or_default();
        let cause = Cause::Repeated { value: self.values[first], missing };
        BadInput { odd_row: self.odd_row(), ..cause.at(pair.map(|at| self.places[at].clone())) }
    }

    fn other_form(&self) -> Option<BadInput> {
        let (other, first_row) = (self.other, self.rows().next()?.len());
        let fits = first_row == other.per_line || first_row == other.numbers;
        let count = if fits { first_row } else { other.numbers };
        let is_other = (fits || self.values.len() == count)
            && first_row != self.form.per_line
            && other.could_begin(&self.values[..count]);
        is_other.then(|| Cause::OtherForm.at([self.places[0].clone()]))
    }

    fn lone_number(&self) -> Option<BadInput> {
        let mut rows = self.rows();
        let [lone] = rows.next()? else { return None };
        if lone.text().chars().count() >= self.form.per_line {
            return Some(Cause::RunTogether.at([lone.clone()]));
        }
        // If every line holds one number, the first is nothing special.
        rows.next().is_none_or(|row| row.len() > 1).then(|| Cause::Lone.at([lone.clone()]))
    }

    fn odd_row(&self) -> Option<OddRow> {
        let is_odd = |row: &&[Place]| (1..=2).contains(&row.len().abs_diff(self.form.per_line));
        self.rows().find(is_odd).map(|row| OddRow { line: row[0].line(), count: row.len() })
    }

    fn rows(&self) -> impl Iterator<Item = &[Place]> {
        self.places.chunk_by(|a, b| a.line() == b.line())
    }
}
