//! What a check is asked to do.

use crate::program::Ending;
use crate::puzzle::Puzzle;
use crate::trial::{Format, Trial};

/// Which cases to run, and in what form.
pub struct Plan<P: Puzzle> {
    /// The cases.
    pub cases: Cases<P>,
    /// The form that the judge uses.
    pub format: Format,
    /// A file in which the judge also supplies the input.
    pub input_file: Option<String>,
    /// Whether the program makes one run at a time.
    pub alone: bool,
}

/// Where the cases come from.
pub enum Cases<P: Puzzle> {
    /// The suite and then random cases, up to the first failure.
    Search {
        /// Cases that failed in earlier checks, to run first.
        earlier: Vec<P::Case>,
        /// Picks the random cases.
        seed: u64,
        /// Exactly how many to run. With `None`: 1,000, or as many as fit in 20 s.
        random: Option<u64>,
    },
    /// Just these, one or more, whether or not they fail.
    Chosen(Vec<P::Case>),
}

impl<P: Puzzle> Plan<P> {
    pub(super) fn is_chosen(&self) -> bool {
        matches!(self.cases, Cases::Chosen(_))
    }

    /// How many bytes to keep of what a run printed, so that a flood fills neither memory nor screen.
    pub(super) fn output_kept(&self, trial: &Trial<P>) -> usize {
        const IN_ALL: usize = 2 << 20;
        const AT_LEAST: usize = 4 << 10;
        match &self.cases {
            Cases::Chosen(cases) if trial.run.ending != Ending::Flooded => {
                (IN_ALL / cases.len()).max(AT_LEAST)
            }
            _ => AT_LEAST,
        }
    }

    pub(super) fn earlier(&self) -> &[P::Case] {
        match &self.cases {
            Cases::Search { earlier, .. } => earlier,
            Cases::Chosen(_) => &[],
        }
    }

    /// The cases before the random ones, and two on which to try out the program's habits.
    pub(super) fn listed(&self) -> (Vec<P::Case>, [P::Case; 2]) {
        match &self.cases {
            Cases::Chosen(cases) => (cases.clone(), [cases[0], cases[cases.len() - 1]]),
            Cases::Search { earlier, .. } => {
                let suite = P::suite().into_iter().filter(|case| !earlier.contains(case));
                let [first, second, ..] = P::samples();
                (earlier.iter().copied().chain(suite).collect(), [first, second])
            }
        }
    }
}
