//! What a check tells its caller, as it goes and at the end.

use std::time::Duration;

use crate::cause::Diagnosis;
use crate::error_summary::ErrorSummary;
use crate::note::Note;
use crate::place::Place;
use crate::program::Ending;
use crate::puzzle::Puzzle;
use crate::source::Source;
use crate::step::{Finding, WrongStep};
use crate::tendency::Tendency;
use crate::trial::{Format, Trial};
use crate::verdict::Verdict;

/// What a check has found. It holds true at every moment, so an interrupted check keeps it.
pub struct Report<P: Puzzle> {
    /// The source, unless the program came as an executable or a command.
    pub source: Option<Source>,
    /// The compiler's message, if it refused the source.
    pub compile_error: Option<String>,
    /// The form in which the program takes its input, which may not be the judge's.
    pub fed: Format,
    /// How many cases were judged, up to the first failure.
    pub cases: u64,
    /// How many of those were answered rightly.
    pub right: u64,
    /// The longest that one of them took.
    pub slowest: Duration,
    /// The longest that a right answer took.
    pub slowest_right: Duration,
    /// The first run that failed, and failed again alone.
    pub failure: Option<Trial<P>>,
    /// A simpler case that fails in the same way.
    pub shrunk: Option<Trial<P>>,
    /// A right answer in the wrong form, or with a bad exit status.
    pub form_fault: Option<Trial<P>>,
    /// Every run, where the user chose the cases.
    pub chosen: Vec<Trial<P>>,
    /// The rules that the program seems to play.
    pub diagnosis: Option<Diagnosis<P>>,
    /// How far the search for a cause got, if there was one.
    pub searched: Option<Searched>,
    /// What its wrong answers have in common.
    pub tendency: Option<Tendency>,
    /// Where in the source to look: two places at most.
    pub places: Vec<Place>,
    /// How many of the rare stored cases ran, if time ended before all had.
    pub rare_cases_cut: Option<Coverage>,
    /// What the boards of a shark program show.
    pub step: Option<Finding>,
    /// All else that was noticed.
    pub notes: Vec<Note>,
}

impl<P: Puzzle> Report<P> {
    /// The report on a program that has not run yet.
    pub fn new(source: Option<Source>) -> Self {
        Self {
            notes: source.iter().flat_map(|source| source.notes.clone()).collect(),
            source,
            compile_error: None,
            fed: Format::Baekjoon,
            cases: 0,
            right: 0,
            slowest: Duration::ZERO,
            slowest_right: Duration::ZERO,
            failure: None,
            shrunk: None,
            form_fault: None,
            chosen: Vec::new(),
            diagnosis: None,
            searched: None,
            tendency: None,
            places: Vec::new(),
            rare_cases_cut: None,
            step: None,
        }
    }

    /// The verdict on all that has run.
    pub fn verdict(&self) -> Verdict {
        if self.compile_error.is_some() {
            return Verdict::CompileError;
        }
        match self.counterexample().map(Trial::verdict) {
            Some(verdict) if verdict != Verdict::Accepted => verdict,
            _ if self.notes.iter().any(Note::is_wrong_form) => Verdict::PresentationError,
            _ => Verdict::Accepted,
        }
    }

    /// The simplest run that shows the verdict.
    pub fn counterexample(&self) -> Option<&Trial<P>> {
        self.shrunk.as_ref().or(self.failure.as_ref()).or(self.form_fault.as_ref())
    }

    /// Whether something was found that accounts for the failure, or is likely to.
    pub fn is_explained(&self) -> bool {
        self.has_exact_cause()
            || self.wrong_step().is_some()
            || self.notes.iter().any(Note::explains_failure)
    }

    /// The diagnosis, unless it is a guess and something that was seen explains more.
    pub fn likely_diagnosis(&self) -> Option<&Diagnosis<P>> {
        self.diagnosis.as_ref().filter(|diagnosis| diagnosis.exact || !self.is_explained())
    }

    /// The first wrong step, if one was found.
    pub fn wrong_step(&self) -> Option<&WrongStep> {
        match &self.step {
            Some(Finding::Wrong(step)) => Some(step),
            _ => None,
        }
    }

    /// Whether the cause is known for sure.
    pub fn has_exact_cause(&self) -> bool {
        self.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.exact)
    }

    /// Adds a note, unless one of its kind is there.
    pub(crate) fn note(&mut self, note: impl Into<Note>) {
        let note = note.into();
        if self.notes.iter().all(|other| other.id() != note.id()) {
            self.notes.push(note);
        }
    }

    /// The exception that a trial died of.
    pub fn exception(&self, trial: &Trial<P>) -> Option<ErrorSummary> {
        let died = matches!(trial.run.ending, Ending::Status(_) | Ending::Crash(_));
        ErrorSummary::of(&trial.run.stderr, self.source_name()).filter(|_| died)
    }

    pub(crate) fn source_name(&self) -> Option<&str> {
        self.source.as_ref().map(|source| source.name.as_str())
    }
}

/// How a search for a cause ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Searched {
    /// It had all the runs that it asked for.
    Wholly,
    /// Time ran out first.
    Partly,
}

/// How many of some cases were run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coverage {
    /// Those that ran.
    pub run: u64,
    /// All of them.
    pub total: u64,
}

/// Something that the user should hear of before the check ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A stage has begun, or has run one more case.
    Progress {
        /// What the check is doing.
        stage: Stage,
        /// How many runs of this stage are done.
        done: u64,
        /// The most that it will make, where that is known.
        total: Option<u64>,
    },
    /// A right answer came later than the original limit allows.
    Slow,
    /// The cases that failed in earlier checks are all right now.
    EarlierFailuresPass,
    /// The report has its failure.
    Failed,
}

/// A part of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Earlier failures, the samples and the stored cases, or those that the user chose.
    Suite,
    /// Several cases to a run.
    Several,
    /// The stored cases for mistakes that show on few inputs.
    Rare,
    /// Seeded random cases.
    Random,
    /// Running a failure again.
    Confirm,
    /// Looking for the cause.
    Cause,
    /// Looking for a simpler failure.
    Shrink,
}
