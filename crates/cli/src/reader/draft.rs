//! A case whose numbers are still arriving, and the likeliest cause when they go wrong.

use std::marker::PhantomData;

use super::bad_input::{Fault, Span};
use super::grammar::Number;
use crate::puzzle::Puzzle;
use crate::terminal::counted;

pub(super) struct Draft<P> {
    values: Vec<u8>,
    spans: Vec<Span>,
    puzzle: PhantomData<P>,
}

impl<P> Default for Draft<P> {
    fn default() -> Self {
        Self { values: Vec::new(), spans: Vec::new(), puzzle: PhantomData }
    }
}

impl<P: Puzzle> Draft<P> {
    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Adds a line's numbers. They may complete a case, but not run on past it.
    pub(super) fn add(&mut self, numbers: Vec<Number>) -> Result<Option<P::Case>, Fault> {
        for Number { value, span } in numbers {
            self.values.push(value);
            self.spans.push(span);
        }
        let (form, count) = (P::FORM, self.values.len());
        if count > form.numbers {
            return Err(self.root_cause().unwrap_or_else(|| self.overrun()));
        }
        if let Some(index) = (0..count).find(|&index| !form.in_range(index, self.values[index])) {
            return Err(self.root_cause().unwrap_or_else(|| self.out_of_range(index)));
        }
        if count < form.numbers {
            // A repeated fish waits for the whole case, so that the missing one can be named.
            let other_puzzle = self.other_puzzle().filter(|_| !form.could_begin(&self.values));
            return other_puzzle.map_or(Ok(None), Err);
        }
        let case = P::validate(&self.values).map_err(|flaw| {
            let spans = flaw.indexes.iter().map(|&index| self.spans[index].clone());
            Fault::new(flaw.message, spans).help_if(self.odd_row())
        })?;
        self.values.clear();
        self.spans.clear();
        Ok(Some(case))
    }

    /// Fails if `event`, such as the end of the input, cuts a case short.
    pub(super) fn expect_empty(&self, event: &str, place: Option<&Span>) -> Result<(), Fault> {
        let Some(last) = self.spans.last() else { return Ok(()) };
        Err(self.root_cause().unwrap_or_else(|| {
            let message =
                format!("{event} after {} of {} numbers", self.values.len(), P::FORM.numbers);
            let help = self.odd_row().unwrap_or_else(|| format!("expected {}", P::FORM.expected));
            Fault::new(message, [place.cloned().unwrap_or_else(|| last.end())]).help(help)
        }))
    }

    /// A cause that explains any fault better than the fault's own message would.
    fn root_cause(&self) -> Option<Fault> {
        self.other_puzzle().or_else(|| self.lone_number())
    }

    fn other_puzzle(&self) -> Option<Fault> {
        let (other, first_row) = (P::OTHER_FORM, self.rows().next()?.len());
        let fits = |count| count == other.per_line || count == other.numbers;
        let count = if fits(first_row) { first_row } else { other.numbers };
        let is_other = (fits(first_row) || self.values.len() == count)
            && first_row != P::FORM.per_line
            && other.could_begin(&self.values[..count]);
        is_other.then(|| {
            Fault::new(
                format!("this looks like input for `puzzles {}`", other.name),
                [self.spans[0].clone()],
            )
            .help(format!("`puzzles {}` expects {}", P::FORM.name, P::FORM.expected))
        })
    }

    fn lone_number(&self) -> Option<Fault> {
        let mut rows = self.rows();
        let [lone] = rows.next()? else { return None };
        if lone.text().chars().count() >= P::FORM.per_line {
            let message =
                format!("{} is one number, where a case has {}", lone.quoted(), P::FORM.numbers);
            return Some(
                Fault::new(message, [lone.clone()]).help("put spaces between the numbers"),
            );
        }
        // If every line holds one number, the first is nothing special.
        rows.next().is_none_or(|row| row.len() > 1).then(|| {
            let (field, quoted) = (P::FORM.field(0), lone.quoted());
            let message = if P::FORM.in_range(0, self.values[0]) {
                format!("{quoted} stands alone, where a case has {} numbers", P::FORM.numbers)
            } else {
                format!("{quoted} stands alone, and {} are 1 to {}", field.plural, field.highest)
            };
            let help = "if it is a case count, remove it; if it is an answer, remove it or put `->` before it";
            Fault::new(message, [lone.clone()]).help(help)
        })
    }

    fn overrun(&self) -> Fault {
        let (numbers, surplus) = (P::FORM.numbers, &self.spans[P::FORM.numbers]);
        let message = format!(
            "a case ends in the middle of line {}: {} numbers, where {numbers} were expected",
            surplus.line_number(),
            self.values.len(),
        );
        let odd_row = self.odd_row().filter(|_| self.rows().count() > 1);
        let help = "begin each case on a new line, with no list number; put `->` before an answer";
        Fault::new(message, [surplus.clone()]).help(odd_row.unwrap_or_else(|| help.to_owned()))
    }

    fn out_of_range(&self, index: usize) -> Fault {
        let (field, span) = (P::FORM.field(index), &self.spans[index]);
        let message = format!("{} are 1 to {}, not {}", field.plural, field.highest, span.quoted());
        let if_zero = (self.values[index] == 0).then(|| field.if_zero.to_owned());
        Fault::new(message, [span.clone()]).help_if(if_zero.or_else(|| self.odd_row()))
    }

    /// Points out a line that just misses the judge's layout, as it shifts all that follows.
    fn odd_row(&self) -> Option<String> {
        let per_line = P::FORM.per_line;
        let row = self.rows().find(|row| (1..=2).contains(&row.len().abs_diff(per_line)))?;
        let count = counted(row.len(), "number");
        Some(format!(
            "line {} has {count}, where a line usually has {per_line}",
            row[0].line_number()
        ))
    }

    fn rows(&self) -> impl Iterator<Item = &[Span]> {
        self.spans.chunk_by(|a, b| a.line_number() == b.line_number())
    }
}
