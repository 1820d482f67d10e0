//! A check under way: the program, how it is fed, and the report so far.

use std::ops::ControlFlow;
use std::time::Duration;

use super::output::{self, Reading};
use super::setup::Setup;
use crate::program::{Ending, Program, Run};
use crate::puzzle::Puzzle;
use crate::report::{Event, Report, Stage};
use crate::trial::Trial;

/// The moment at which a stage must end, on the program's clock.
#[derive(Clone, Copy)]
pub(super) struct Deadline(Duration);

impl Deadline {
    pub(super) const NEVER: Self = Self(Duration::MAX);
}

pub(super) struct Session<'a, P: Puzzle, R> {
    pub(super) program: &'a R,
    pub(super) report: &'a mut Report<P>,
    pub(super) setup: Setup,
    /// Whether runs may not overlap.
    pub(super) alone: bool,
    show: &'a mut dyn FnMut(Event, &Report<P>),
    progress: (Stage, u64, Option<u64>),
}

impl<'a, P: Puzzle, R: Program> Session<'a, P, R> {
    pub(super) fn new(
        program: &'a R,
        report: &'a mut Report<P>,
        setup: Setup,
        alone: bool,
        show: &'a mut dyn FnMut(Event, &Report<P>),
    ) -> Self {
        Self { program, report, setup, alone, show, progress: (Stage::Suite, 0, None) }
    }

    pub(super) fn announce(&mut self, event: Event) {
        (self.show)(event, self.report);
    }

    pub(super) fn begin(&mut self, stage: Stage, done: u64, total: Option<u64>) {
        self.progress = (stage, done, total);
        self.announce(Event::Progress { stage, done, total });
    }

    pub(super) fn deadline(&self, time: Duration) -> Deadline {
        Deadline(self.program.clock().saturating_add(time))
    }

    pub(super) fn time_left(&self, deadline: Deadline) -> Duration {
        deadline.0.saturating_sub(self.program.clock())
    }

    pub(super) fn is_past(&self, deadline: Deadline) -> bool {
        self.time_left(deadline).is_zero()
    }

    pub(super) fn is_c_family(&self) -> bool {
        self.report.source.as_ref().is_some_and(|source| source.language.is_c_family())
    }

    /// Makes `tries` that only test a suspicion. If C or C++ has timed out in `seen`, they get the
    /// original limit: it answers well within that if the suspicion is right.
    pub(super) async fn briefly<T>(
        &mut self,
        seen: &Trial<P>,
        tries: impl AsyncFnOnce(&mut Self) -> T,
    ) -> T {
        let hangs = seen.run.ending == Ending::OutOfTime && self.is_c_family();
        self.setup.time_limit = hangs.then_some(P::NAME.facts().time_limit);
        let result = tries(self).await;
        self.setup.time_limit = None;
        result
    }

    /// One run, alone, on these cases.
    pub(super) async fn trial(&mut self, cases: &[P::Case]) -> Result<Trial<P>, R::Error> {
        let run = self.program.run(&self.setup.feed(cases)).await?;
        Ok(self.judge(cases, run))
    }

    /// Hands `take` the trial of each case in order, until it breaks or the deadline has passed.
    pub(super) async fn trials(
        &mut self,
        cases: impl Iterator<Item = P::Case>,
        deadline: Deadline,
        mut take: impl FnMut(&mut Self, Trial<P>) -> ControlFlow<()>,
    ) -> Result<(), R::Error> {
        if self.is_past(deadline) {
            return Ok(());
        }
        let (program, setup, alone) = (self.program, self.setup.clone(), self.alone);
        let mut feeds = cases.map(|case| (case, setup.feed(&[case])));
        let mut take = |case, run| {
            let trial = self.judge(&[case], run);
            take(self, trial)?;
            if self.is_past(deadline) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        if !alone {
            return program.run_each(feeds, take).await;
        }
        while let Some((case, feed)) = feeds.next()
            && take(case, program.run(&feed).await?).is_continue()
        {}
        Ok(())
    }

    fn judge(&mut self, cases: &[P::Case], run: Run) -> Trial<P> {
        let (stage, done, total) = self.progress;
        self.begin(stage, done + 1, total);

        let (&case, earlier) = cases.split_last().expect("a run has a case");
        let expected = P::answer(&case);
        let has_ended = matches!(run.ending, Ending::Success | Ending::Status(_));
        let (reading, is_right) = if !has_ended {
            (None, false)
        } else if earlier.is_empty() {
            let reading = output::answer(&run.stdout);
            (reading, reading.is_some_and(|reading| reading.printed.answer == expected))
        } else {
            let answers = output::answers(&run.stdout, cases.len());
            let last = answers.get(earlier.len());
            (
                last.map(|&printed| Reading { printed, is_ambiguous: false }),
                answers.iter().map(|printed| printed.answer).eq(cases.iter().map(P::answer)),
            )
        };
        // A number that was printed on the way to an exception is no answer.
        let reading =
            reading.filter(|_| is_right || run.ending == Ending::Success || run.stderr.is_empty());
        Trial {
            earlier: earlier.to_vec(),
            case,
            expected,
            answer: reading.map(|reading| reading.printed.answer),
            answer_line: reading.map(|reading| reading.printed.line.to_owned()),
            is_ambiguous: reading.is_some_and(|reading| reading.is_ambiguous),
            is_clipped: false,
            is_right,
            run,
        }
    }
}
