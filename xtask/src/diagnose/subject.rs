//! One wrong program, and how inference does on it.

use std::time::Duration;

use cpu_time::ThreadTime;
use tutor::cause::{Cause, Diagnosis, Suspect, infer};
use tutor::{Answer, Puzzle};

/// The random cases that follow the stored ones, as in a check.
const RANDOM_CASES: u64 = 1000;
/// A diagnosis that names other slips than the program's must match it on the stored cases and on
/// this many more. The unmodelled programs are slow, and get fewer.
const HELD_OUT: u64 = 20_000;
const HELD_OUT_UNMODELLED: u64 = 2000;

type Program<Case> = Box<dyn Fn(&Case) -> Answer + Send + Sync>;

pub(super) struct Subject<P: Puzzle> {
    name: String,
    /// What it has wrong. Nothing, if no slip is that.
    truth: Vec<Suspect<P::Slip>>,
    program: Program<P::Case>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// Exact: it names all that the program has wrong, or rules that answer as the program does.
    Right,
    /// Exact, and the program has every cause named, but also a slip that no compared case showed.
    Incomplete,
    /// Exact, and neither of those.
    False,
    /// A guess that would have been right or incomplete.
    RightGuess,
    OtherGuess,
    Nothing,
}

pub(super) struct Outcome {
    pub(super) finding: Finding,
    /// After the first wrong answer.
    pub(super) runs: usize,
    /// Of the search, without the program's own.
    pub(super) time: Duration,
    pub(super) story: String,
}

impl<P: Puzzle> Subject<P> {
    pub(super) fn modelled(truth: Vec<Suspect<P::Slip>>) -> Self {
        let slips: Vec<_> = truth.iter().flat_map(|suspect| suspect.slips.clone()).collect();
        let rules = P::rules(&slips);
        let program = Box::new(move |case: &P::Case| P::answer_under(&rules, case).0);
        Self { name: format!("{slips:?}"), truth, program }
    }

    pub(super) fn unmodelled(
        name: String,
        program: impl Fn(&P::Case) -> u16 + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            truth: Vec::new(),
            program: Box::new(move |case| Answer(program(case).into())),
        }
    }

    /// Whether it is right on all of `cases`.
    pub(super) fn passes(&self, cases: &[P::Case]) -> bool {
        cases.iter().all(|case| (self.program)(case) == P::answer(case))
    }

    /// Checks it up to its first wrong answer, and infers from there. `None` if it passes.
    pub(super) fn diagnose(&self) -> Option<Outcome> {
        let mut seen = Vec::new();
        cases::<P>(0, RANDOM_CASES).find(|case| {
            let given = (self.program)(case);
            seen.push((*case, Some(given)));
            given != P::answer(case)
        })?;

        let (began, mut runs, mut running) = (ThreadTime::now(), 0, Duration::ZERO);
        let diagnosis = pollster::block_on(infer::<P>(
            &seen,
            async |cases: &[P::Case]| {
                let began = ThreadTime::now();
                let answers = cases.iter().map(|case| Some((self.program)(case))).collect();
                runs += cases.len();
                running += began.elapsed();
                answers
            },
            &|| false,
        ));
        let time = began.elapsed().saturating_sub(running);

        let causes = diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes);
        let told: Vec<_> = causes.map(|cause| &cause.suspect.slips).collect();
        let tally = diagnosis.as_ref().map(|diagnosis| (diagnosis.matched, diagnosis.compared));
        let story = format!("{} is told {told:?}, matched and compared {tally:?}", self.name);
        let finding = diagnosis.map_or(Finding::Nothing, |diagnosis| self.judge(&diagnosis));
        Some(Outcome { finding, runs, time, story })
    }

    fn judge(&self, diagnosis: &Diagnosis<P>) -> Finding {
        let names = |cause: &Cause<_>, truth: &Suspect<_>| {
            cause.suspect == *truth || cause.alike.contains(truth)
        };
        let causes = &diagnosis.causes;
        let all_real =
            causes.iter().all(|cause| self.truth.iter().any(|truth| names(cause, truth)));
        let all_told =
            self.truth.iter().all(|truth| causes.iter().any(|cause| names(cause, truth)));
        let held_out = if self.truth.is_empty() { HELD_OUT_UNMODELLED } else { HELD_OUT };
        let right = all_real && all_told
            || cases::<P>(1, held_out).all(|case| diagnosis.answer(&case) == (self.program)(&case));
        match (diagnosis.exact, right, all_real) {
            (true, true, _) => Finding::Right,
            (true, false, true) => Finding::Incomplete,
            (true, false, false) => Finding::False,
            (false, false, false) => Finding::OtherGuess,
            (false, ..) => Finding::RightGuess,
        }
    }
}

/// The stored cases, and then `random` ones as a check draws them.
fn cases<P: Puzzle>(seed: u64, random: u64) -> impl Iterator<Item = P::Case> {
    let stored = P::suite().into_iter().chain(P::rare_cases());
    stored.chain((0..random).map(move |index| P::random(seed, index)))
}
