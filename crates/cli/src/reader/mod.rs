//! Reads cases as people save and paste them. `docs/input.md` states the rules.
//!
//! Bytes become [`lines`], each line is sorted into a kind ([`grammar`]), and a [`draft`] gathers
//! numbers until they make a case. Input in the judge's exact layout skips all that: see [`clean`].

mod answers;
mod bad_input;
mod clean;
mod draft;
mod grammar;
mod lines;
#[cfg(test)]
mod properties;
mod words;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};

use self::answers::Answers;
pub(crate) use self::bad_input::BadInput;
use self::bad_input::{Fault, Span};
use self::draft::Draft;
use self::grammar::Kind;
use self::lines::Lines;
use crate::puzzle::Puzzle;

/// Cases that could be read without waiting.
pub(crate) struct Batch<Case> {
    pub(crate) cases: Vec<Case>,
    /// How the input ends after them, if it does.
    pub(crate) end: Option<anyhow::Result<()>>,
}

pub(crate) struct Reader<P: Puzzle> {
    name: String,
    lines: Lines,
    draft: Draft<P>,
    found_case: bool,
    ended: bool,
    answers: Answers,
}

impl<P: Puzzle> Reader<P> {
    pub(crate) fn new(name: impl Into<String>, input: impl Read + Send + 'static) -> Self {
        Self {
            name: name.into(),
            lines: Lines::new(Box::new(input)),
            draft: Draft::default(),
            found_case: false,
            ended: false,
            answers: Answers::default(),
        }
    }

    /// Reads a file, or stdin for `-`.
    pub(crate) fn open(path: &Path) -> anyhow::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::new("stdin", io::stdin()));
        }
        let name = path.display().to_string();
        ensure!(!path.is_dir(), "{name} is a folder: name the files in it");
        Ok(Self::new(&name, File::open(path).with_context(|| format!("cannot open {name}"))?))
    }

    /// Waits for one case, and adds those that are already here, up to about `most`.
    pub(crate) fn next_batch(&mut self, most: usize) -> Batch<P::Case> {
        let mut cases = Vec::new();
        let end = match self.read_into(&mut cases, most) {
            Ok(more) => (!more).then_some(Ok(())),
            Err(error) => Some(Err(error)),
        };
        self.ended = end.is_some();
        Batch { cases, end }
    }

    pub(crate) fn read_all(mut self) -> anyhow::Result<Vec<P::Case>> {
        let mut cases = Vec::new();
        while self.read_into(&mut cases, usize::MAX)? {}
        Ok(cases)
    }

    /// Says whether more may follow.
    fn read_into(&mut self, cases: &mut Vec<P::Case>, most: usize) -> anyhow::Result<bool> {
        let before = cases.len();
        while !self.ended {
            let taken = self.take_buffered(cases, most);
            taken.map_err(|fault| fault.in_file(&self.name))?;
            if cases.len() > before {
                return Ok(true);
            }
            if self.lines.is_finished() {
                self.draft
                    .expect_empty("the input ends", None)
                    .map_err(|fault| fault.in_file(&self.name))?;
                if !self.found_case {
                    let what =
                        if self.lines.number() == 0 { "no input" } else { "no case in the input" };
                    bail!("{}: {what}; expected {}", self.name, P::FORM.expected);
                }
                break;
            }
            self.lines.fill().with_context(|| format!("cannot read {}", self.name))?;
        }
        Ok(false)
    }

    fn take_buffered(&mut self, cases: &mut Vec<P::Case>, most: usize) -> Result<(), Fault> {
        while cases.len() < most {
            if self.draft.is_empty()
                && let Some((case, length)) = clean::case::<P>(self.lines.rest())
            {
                self.lines.skip(length, P::FORM.numbers / P::FORM.per_line);
                self.accept(case, cases);
            } else if let Some(line) = self.lines.next_line()? {
                line.pieces().try_for_each(|piece| self.take_piece(&piece, cases))?;
            } else {
                break;
            }
        }
        Ok(())
    }

    fn take_piece(&mut self, piece: &Span, cases: &mut Vec<P::Case>) -> Result<(), Fault> {
        match grammar::classify(piece, &P::FORM)? {
            Kind::Ignored => {}
            Kind::Label => {
                self.draft.expect_empty("a label comes", Some(piece))?;
                self.answers.close();
            }
            Kind::Divider => self.draft.expect_empty("a divider comes", Some(piece))?,
            Kind::Answer { announced } => {
                self.draft.expect_empty("an answer comes", Some(piece))?;
                self.answers.open(announced);
            }
            Kind::Numbers { numbers, answer } => {
                if !self.answers.take(&numbers, &P::FORM)
                    && let Some(case) = self.draft.add(numbers)?
                {
                    self.accept(case, cases);
                }
                if let Some(answer) = answer {
                    self.draft.expect_empty("an answer comes", Some(&answer))?;
                    self.answers.open(0);
                }
            }
        }
        Ok(())
    }

    fn accept(&mut self, case: P::Case, cases: &mut Vec<P::Case>) {
        cases.push(case);
        self.found_case = true;
        self.answers.add_case();
    }
}
