//! Cases from a stream, as soon as each is whole.

use std::io::Read;

use crate::answers::Answers;
use crate::clean;
use crate::count::Count;
use crate::draft::Draft;
use crate::error::{BadInput, Break, Cause, Error};
use crate::form::Form;
use crate::grammar::{self, Remark};
use crate::lines::Lines;
use crate::place::Place;

/// Cases that could be read without waiting.
pub struct Batch<Case, E = Error> {
    /// The cases, in order.
    pub cases: Vec<Case>,
    /// How the input ends after them, if it does.
    pub end: Option<Result<(), E>>,
}

type TakeClean<Case> = dyn Fn(&[u8], &mut Vec<Case>, usize) -> usize + Send;
type MakeCase<Case> = dyn Fn(&[u8]) -> Option<Case> + Send;

/// Reads the cases of one input.
pub struct Reader<R, Case> {
    lines: Lines<R>,
    draft: Draft,
    answers: Answers,
    take_clean: Box<TakeClean<Case>>,
    make_case: Box<MakeCase<Case>>,
    /// How deeply the last numbers were quoted.
    quotes: usize,
    count: Count,
    found: usize,
    ended: bool,
}

impl<R: Read, Case> Reader<R, Case> {
    /// Reads cases of a `form`, and recognises input that was meant for the `other`. `case` must
    /// accept exactly the numbers that the form allows.
    ///
    /// The form is given by a function, so that the fast path is compiled for it.
    pub fn new(
        input: R,
        form: impl Fn() -> &'static Form + Copy + Send + 'static,
        other: &'static Form,
        case: impl Fn(&[u8]) -> Option<Case> + Copy + Send + 'static,
    ) -> Self {
        Self {
            lines: Lines::new(input),
            draft: Draft::new(form(), other),
            answers: Answers::default(),
            take_clean: Box::new(move |bytes, to, most| clean::take(form, case, bytes, to, most)),
            make_case: Box::new(case),
            quotes: 0,
            count: Count::Absent,
            found: 0,
            ended: false,
        }
    }

    /// Lets the cases follow a count of them.
    #[must_use]
    pub fn with_count_allowed(self) -> Self {
        Self { count: Count::Awaited, ..self }
    }

    /// Waits for one case, and adds those that are already here, up to about `most`.
    pub fn next_batch(&mut self, most: usize) -> Batch<Case> {
        let mut cases = Vec::new();
        let read = self.read_into(&mut cases, most);
        self.ended |= read.is_err();
        Batch { cases, end: self.ended.then_some(read) }
    }

    /// Every case, of which there is at least one.
    ///
    /// # Errors
    /// If any of the input is bad, or cannot be read.
    pub fn read_all(mut self) -> Result<Vec<Case>, Error> {
        let mut cases = Vec::new();
        while !self.ended {
            self.read_into(&mut cases, usize::MAX)?;
        }
        Ok(cases)
    }

    fn read_into(&mut self, cases: &mut Vec<Case>, most: usize) -> Result<(), Error> {
        let before = cases.len();
        while !self.ended {
            self.take_clean(cases, most);
            if cases.len() >= most {
                break;
            } else if let Some(line) = self.lines.next_line()? {
                // A byte-order or end-of-file mark shows where files were joined.
                for piece in line.text().split(['\u{FEFF}', '\u{1A}']) {
                    self.take_line(&line.part(piece), cases)?;
                }
            } else if cases.len() > before {
                break;
            } else if self.lines.exhausted {
                self.finish()?;
            } else {
                self.lines.fill()?;
            }
        }
        Ok(())
    }

    fn take_clean(&mut self, cases: &mut Vec<Case>, most: usize) {
        let (form, before) = (self.draft.form, cases.len());
        if self.draft.is_empty()
            && self.count.is_settled()
            && let bytes @ 1.. = (self.take_clean)(self.lines.ahead(), cases, most)
        {
            let count = cases.len() - before;
            self.lines.skip(bytes, count * (form.numbers / form.per_line));
            self.answers.add_cases(count);
            (self.quotes, self.found) = (0, self.found + count);
        }
    }

    fn take_line(&mut self, place: &Place, cases: &mut Vec<Case>) -> Result<(), BadInput> {
        let line = grammar::parse(place, self.draft.is_empty())?;
        if let Some(item) = line.item.filter(|_| !self.draft.takes_item(line.numbers.len())) {
            self.draft.end(item, Some(place))?;
        }
        if !line.numbers.is_empty() {
            // What is quoted more deeply than the case before it may be a reply to that case.
            if line.quotes > self.quotes && self.draft.is_empty() {
                self.answers.open(1);
            }
            if !self.answers.take(&line.numbers, self.draft.form) {
                self.quotes = line.quotes;
                for numbers in self.count.sift(line.numbers, self.draft.form.per_line) {
                    if let Some(values) = self.draft.add(numbers)? {
                        cases.push(
                            (self.make_case)(&values).expect("the form allows these numbers"),
                        );
                        self.answers.add_cases(1);
                        self.found += 1;
                    }
                }
            }
        }
        if let Some(Remark { place, kind, announces }) = line.remark {
            self.draft.end(kind, Some(&place))?;
            match announces {
                Some(count) => self.answers.open(count),
                None if kind == Break::Label => self.answers.close(),
                None => {}
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), BadInput> {
        self.ended = true;
        self.draft.end(Break::End, None)?;
        self.count.confirm(self.found)?;
        let cause = if self.lines.taken == 0 { Cause::Empty } else { Cause::NoCase };
        if self.found > 0 { Ok(()) } else { Err(cause.at([])) }
    }
}
