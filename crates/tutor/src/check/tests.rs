//! Whole checks, against programs that are only functions.

use std::cell::Cell;
use std::convert::Infallible;
use std::fmt::Display;
use std::ops::ControlFlow;
use std::time::Duration;

use super::{Cases, Plan, check};
use crate::{
    Ending, Event, Feed, Format, Gist, InputFile, Language, Note, Program, Puzzle, Report, Run,
    Shark, Source, Yut,
};

/// The function is told whether other runs are going on. Each run takes a millisecond.
struct Function<F> {
    function: F,
    runs: Cell<u32>,
}

impl<F: Fn(&[u8], bool) -> Run> Function<F> {
    fn call(&self, feed: &Feed, crowded: bool) -> Run {
        self.runs.set(self.runs.get() + 1);
        let numbers: Vec<_> =
            feed.text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        (self.function)(&numbers, crowded)
    }
}

impl<F: Fn(&[u8], bool) -> Run> Program for Function<F> {
    type Error = Infallible;

    fn run(&self, feed: &Feed) -> Result<Run, Infallible> {
        Ok(self.call(feed, false))
    }

    fn clock(&self) -> Duration {
        Duration::from_millis(self.runs.get().into())
    }

    fn run_each<Tag>(
        &self,
        mut feeds: impl Iterator<Item = (Tag, Feed)>,
        mut take: impl FnMut(Tag, Run) -> ControlFlow<()>,
    ) -> Result<(), Infallible> {
        _ = feeds.try_for_each(|(tag, feed)| take(tag, self.call(&feed, true)));
        Ok(())
    }
}

fn plan<P: Puzzle>() -> Plan<P> {
    let cases = Cases::Search { earlier: Vec::new(), seed: 1, random: Some(5) };
    Plan { cases, format: Format::Baekjoon, input_file: None, alone: false }
}

fn checked<P: Puzzle>(
    plan: &Plan<P>,
    function: impl Fn(&[u8], bool) -> Run,
) -> (Report<P>, Vec<Event>) {
    let (mut report, mut events) = (Report::new(None), Vec::new());
    let Ok(()) =
        check(&Function { function, runs: Cell::new(0) }, plan, &mut report, &mut |event, _| {
            events.extend((!matches!(event, Event::Progress { .. })).then_some(event));
        });
    (report, events)
}

/// The verdict and the notes' ids.
fn summary<P: Puzzle>(report: &Report<P>) -> String {
    let notes = report.notes.iter().map(Note::id);
    [report.verdict().code()].into_iter().chain(notes).collect::<Vec<_>>().join(" ")
}

fn says(text: impl Display) -> Run {
    Run { stdout: format!("{text}\n"), ..Run::default() }
}

/// The right answer, or 0 for numbers that are no case.
fn solve<P: Puzzle>(numbers: &[u8]) -> i64 {
    P::case(numbers).map_or(0, |case| P::answer(&case).0)
}

/// Reads a count and that many yut cases. `keeps_best` forgets to reset between them.
fn counting(keeps_best: bool) -> impl Fn(&[u8], bool) -> Run {
    move |numbers, _| {
        let mut best = 0;
        let lines = (1..=numbers[0]).zip(numbers[1..].chunks(10)).map(|(number, rolls)| {
            best = solve::<Yut>(rolls).max(if keeps_best { best } else { 0 });
            ["#", &number.to_string(), " ", &best.to_string(), "\n"].concat()
        });
        says(lines.collect::<String>())
    }
}

#[test]
fn a_failure_with_no_cause_is_shrunk_on_the_program() {
    let (report, events) = checked::<Yut>(&plan(), |rolls, _| {
        says(solve::<Yut>(rolls) + i64::from(rolls.get(3).is_some_and(|&roll| roll > 2)))
    });
    assert_eq!((summary(&report).as_str(), &events[..]), ("WA", &[Event::Failed][..]));
    assert_eq!(report.shrunk.unwrap().case.numbers(), [1, 1, 1, 3, 1, 1, 1, 1, 1, 1]);
    assert!(report.searched && report.account.is_none());
}

#[test]
fn a_named_mistake_is_diagnosed_and_shrunk_on_its_rules() {
    let mistake = teen_shark::Mistake::all().iter().find(|it| it.id() == "four-tries").unwrap();
    let (report, _) = checked::<Shark>(&plan(), |numbers, _| {
        says(Shark::case(numbers).map_or(0, |case| mistake.answer(&case).get()))
    });
    assert!(report.has_exact_cause());
    assert_eq!(report.account.unwrap().mistake(), Some("four-tries"));
    let meals = |case| teen_shark::best_play(&case).moves().len();
    assert!(meals(report.shrunk.unwrap().case) < meals(report.failure.unwrap().case));
}

#[test]
fn a_count_of_cases_is_seen_through_in_either_direction() {
    let swea = Plan { format: Format::Swea, ..plan() };
    assert_eq!(
        summary(&checked::<Yut>(&plan(), counting(false)).0),
        "PE reads-case-count case-label"
    );
    assert_eq!(summary(&checked::<Yut>(&swea, counting(false)).0), "AC");
    let plain = |rolls: &[u8], _| says(solve::<Yut>(rolls));
    assert_eq!(summary(&checked::<Yut>(&swea, plain).0), "PE no-case-count no-case-label");
    let unlabelled = |numbers: &[u8], _| says(solve::<Yut>(&numbers[1..]));
    assert_eq!(summary(&checked::<Yut>(&plan(), unlabelled).0), "PE reads-case-count");
}

#[test]
fn state_that_is_not_reset_shows_on_two_cases() {
    let (report, _) = checked::<Yut>(&Plan { format: Format::Swea, ..plan() }, counting(true));
    assert_eq!(summary(&report), "WA state-not-reset");
    assert_eq!(report.failure.unwrap().cases(), Yut::samples()[..2]);
}

#[test]
fn a_failure_only_beside_other_jobs_is_no_verdict() {
    for ending in [Ending::OutOfTime, Ending::Status(1)] {
        let (report, events) = checked::<Yut>(&plan(), |rolls, crowded| {
            if crowded { Run { ending, ..Run::default() } } else { says(solve::<Yut>(rolls)) }
        });
        assert_eq!((summary(&report).as_str(), events.len()), ("AC only-beside-other-jobs", 0));
        assert_eq!(report.cases, Yut::suite().len() as u64 + 5);
    }
}

#[test]
fn unstable_answers_get_no_cause() {
    for period in [2, 3, 7] {
        let runs = Cell::new(0);
        let (report, _) = checked::<Yut>(&plan(), |rolls, _| {
            runs.set(runs.get() + 1);
            says(solve::<Yut>(rolls) + i64::from(runs.get() % period == 0))
        });
        assert_eq!(summary(&report), "WA unstable", "{period}");
        assert!(report.account.is_none() && !report.failure.unwrap().is_right);
    }
}

#[test]
fn symptoms_are_named() {
    let summary = |function: &dyn Fn(&[u8]) -> Run| {
        summary(&checked::<Shark>(&plan(), |numbers, _| function(numbers)).0)
    };
    assert_eq!(summary(&|_| says(33)), "WA constant-answer");
    assert_eq!(summary(&|numbers| says(solve::<Shark>(numbers) * 1000 + 1)), "WA out-of-range");
    assert_eq!(summary(&|numbers| says(solve::<Yut>(&numbers[..10]).max(1))), "WA other-puzzle");
    assert_eq!(summary(&|_| says("")), "WA no-answer");
    let bad_exit =
        |numbers: &[u8]| Run { ending: Ending::Status(3), ..says(solve::<Shark>(numbers)) };
    assert_eq!(summary(&bad_exit), "RE exit-status");
}

#[test]
fn the_run_that_is_shown_has_the_status_that_is_noted() {
    let (report, _) = checked::<Yut>(&plan(), |rolls, _| Run {
        ending: Ending::Status(rolls[0].into()),
        ..says(solve::<Yut>(rolls))
    });
    assert_eq!(report.notes, [Note::ExitStatus(1)]);
    assert_eq!(report.blemish.unwrap().run.ending, Ending::Status(1));
}

/// C++ that never ends, with no sanitizers. It counts the runs that get the whole time limit.
struct Endless(Cell<u32>);

impl Program for Endless {
    type Error = Infallible;

    fn run(&self, feed: &Feed) -> Result<Run, Infallible> {
        self.0.set(self.0.get() + u32::from(feed.patience.is_none()));
        Ok(Run { ending: Ending::OutOfTime, time: Duration::from_secs(10), ..Run::default() })
    }

    fn clock(&self) -> Duration {
        Duration::from_secs(10) * self.0.get()
    }
}

#[test]
fn a_hang_is_waited_out_only_twice_and_a_missing_return_is_not_called_slow() {
    let what = "no return statement in function returning non-void".to_owned();
    let mut report = Report::<Shark>::new(Some(Source {
        name: "a.cpp".into(),
        language: Language::Cpp,
        text: String::new(),
        input_files: vec![InputFile { written: "in.txt".into(), path: "in.txt".into() }],
        notes: vec![Note::UndefinedBehaviour(Gist { what, line: Some(1) })],
    }));
    let program = Endless(Cell::new(0));
    let Ok(()) = check(&program, &plan(), &mut report, &mut |_, _| {});
    assert_eq!(summary(&report), "TLE undefined-behaviour missing-return");
    assert_eq!(program.0.get(), 2);
}

#[test]
fn a_slow_program_is_warned_of_once_and_at_once() {
    let slow = |rolls: &[u8], _| Run { time: Duration::from_secs(3), ..says(solve::<Yut>(rolls)) };
    let (report, events) = checked::<Yut>(&plan(), slow);
    assert_eq!((summary(&report).as_str(), &events[..]), ("AC slow", &[Event::Slow][..]));
}

#[test]
fn earlier_failures_run_first() {
    let earlier = vec![Yut::case(&[2; 10]).unwrap()];
    let plan = Plan { cases: Cases::Search { earlier, seed: 1, random: Some(0) }, ..plan() };
    let (report, _) =
        checked::<Yut>(&plan, |rolls, _| says(solve::<Yut>(rolls) + i64::from(rolls == [2; 10])));
    assert_eq!((report.cases, report.right), (1, 0));
    assert_eq!(
        checked::<Yut>(&plan, |rolls, _| says(solve::<Yut>(rolls))).1,
        [Event::EarlierFailuresPass]
    );
}

#[test]
fn chosen_cases_all_run_and_no_others_do() {
    let chosen = [[2; 10], [3; 10], [4; 10]];
    let cases = Cases::Chosen(chosen.iter().map(|rolls| Yut::case(rolls).unwrap()).collect());
    let (report, _) = checked::<Yut>(&Plan { cases, ..plan() }, |rolls, _| {
        assert!(chosen.iter().any(|case| case == rolls));
        says(solve::<Yut>(rolls) + i64::from(rolls[0] < 4))
    });
    assert_eq!(
        report.chosen.iter().map(|trial| trial.is_right).collect::<Vec<_>>(),
        [false, false, true]
    );
}
