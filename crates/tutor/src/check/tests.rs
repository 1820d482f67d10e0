//! Whole checks, against programs that are only functions.

use std::cell::Cell;
use std::convert::Infallible;
use std::fmt::Display;
use std::ops::ControlFlow;
use std::time::Duration;

use pollster::block_on;

use super::{Cases, Plan, check};
use crate::{
    Ending, Event, Feed, Format, Note, Program, Puzzle, Report, Run, Searched, Shark, Tendency, Yut,
};

/// The function is told whether other runs are going on.
struct Function<F> {
    plays: F,
    runs: Cell<u32>,
    each: Duration,
}

impl<F: Fn(&[u8], bool) -> Run> Function<F> {
    fn call(&self, feed: &Feed, crowded: bool) -> Run {
        self.runs.set(self.runs.get() + 1);
        let numbers: Vec<_> =
            feed.text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        (self.plays)(&numbers, crowded)
    }
}

impl<F: Fn(&[u8], bool) -> Run> Program for Function<F> {
    type Error = Infallible;

    async fn run(&self, feed: &Feed) -> Result<Run, Infallible> {
        Ok(self.call(feed, false))
    }

    fn clock(&self) -> Duration {
        self.each * self.runs.get()
    }

    async fn run_each<Tag>(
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
    plays: impl Fn(&[u8], bool) -> Run,
) -> (Report<P>, Vec<Event>) {
    let (mut report, mut events) = (Report::new(None), Vec::new());
    let Ok(()) = block_on(check(
        &Function { plays, runs: Cell::new(0), each: Duration::from_millis(1) },
        plan,
        &mut report,
        &mut |event, _| {
            events.extend((!matches!(event, Event::Progress { .. })).then_some(event));
        },
    ));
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
    assert!(report.searched.is_some() && report.diagnosis.is_none());
}

#[test]
fn a_named_mistake_is_diagnosed_and_shrunk_on_its_rules() {
    let mistake = teen_shark::Mistake::all().iter().find(|it| it.id() == "four-tries").unwrap();
    let (report, _) = checked::<Shark>(&plan(), |numbers, _| {
        says(Shark::case(numbers).map_or(0, |case| mistake.answer(&case).get()))
    });
    assert!(report.has_exact_cause());
    assert_eq!(report.diagnosis.unwrap().mistake(), Some("four-tries"));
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
        assert_eq!(report.cases, (Yut::suite().len() + Yut::rare_cases().len()) as u64 + 5);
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
        assert!(report.diagnosis.is_none() && !report.failure.unwrap().is_right);
    }
}

#[test]
fn symptoms_are_named() {
    let summary = |plays: &dyn Fn(&[u8]) -> Run| {
        summary(&checked::<Shark>(&plan(), |numbers, _| plays(numbers)).0)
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
    assert_eq!(report.form_fault.unwrap().run.ending, Ending::Status(1));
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

#[test]
fn a_debug_line_that_holds_the_right_value_is_not_the_answer() {
    let (report, _) = checked::<Shark>(&plan(), |numbers, _| {
        let best = solve::<Shark>(numbers);
        says(format!("{best} 0 0\nans: {best}\n{}", best * 2 + 1))
    });
    assert!(summary(&report).starts_with("WA extra-output"), "{}", summary(&report));
    assert!(!summary(&report).contains("unstable") && !summary(&report).contains("ambiguous"));
}

#[test]
fn an_output_that_could_be_read_otherwise_gets_no_other_symptom() {
    let (report, _) =
        checked::<Yut>(&plan(), |rolls, _| says(format!("{}\n0", solve::<Yut>(rolls))));
    assert_eq!(
        (summary(&report).as_str(), report.tendency),
        ("WA extra-output ambiguous-answer", None)
    );
}

#[test]
fn odd_labels_and_one_line_are_faults_of_form() {
    type Form = fn(u8, i64) -> String;
    let forms: [(Form, _); 5] = [
        (|case, best| format!("# {case} {best}\n"), "PE label-form"),
        (|case, best| format!("{case}: {best}\n"), "PE label-form"),
        (|case, best| format!("#{case} {best} "), "PE answers-on-one-line"),
        (|_, best| format!("{best} "), "PE no-case-label answers-on-one-line"),
        (|_, best| best.to_string(), "PE no-case-label answers-on-one-line"),
    ];
    for (form, expected) in forms {
        let (report, _) = checked::<Yut>(&Plan { format: Format::Swea, ..plan() }, |numbers, _| {
            let cases = (1..=numbers[0]).zip(numbers[1..].chunks(10));
            says(cases.map(|(case, rolls)| form(case, solve::<Yut>(rolls))).collect::<String>())
        });
        assert_eq!(summary(&report), expected);
    }
}

#[test]
fn with_no_cause_the_facts_are_given() {
    let tendency = |gap: fn(&[u8]) -> i64| {
        let (report, _) = checked::<Yut>(&plan(), |it, _| says(solve::<Yut>(it) + gap(it)));
        assert_eq!(report.searched, Some(Searched::Wholly));
        report.tendency.unwrap()
    };
    assert_eq!(tendency(|_| 1), Tendency::AlwaysOff(1));
    assert_eq!(tendency(|rolls| -i64::from(rolls[3] % 3)), Tendency::NeverAbove);
    assert!(matches!(tendency(|rolls| i64::from(rolls[3] % 3)), Tendency::Above { .. }));
}

#[test]
fn a_slow_program_is_told_how_many_rare_cases_ran() {
    let plays = |rolls: &[u8], _| says(solve::<Yut>(rolls));
    let program = Function { plays, runs: Cell::new(0), each: Duration::from_secs(1) };
    let mut report = Report::<Yut>::new(None);
    let Ok(()) = block_on(check(&program, &plan(), &mut report, &mut |_, _| {}));
    assert_eq!(report.rare_cases_cut.map(|cut| cut.run), Some(20));
    assert_eq!(report.cases, Yut::suite().len() as u64 + 20 + 5);
}

#[test]
fn chosen_cases_keep_both_ends_of_a_flood() {
    let cases = Cases::Chosen(Yut::samples().into());
    let (report, _) = checked::<Yut>(&Plan { cases, ..plan() }, |_, _| Run {
        ending: Ending::Flooded,
        ..says(format!("first\n{}last", "상어 1 2\n".repeat(50_000)))
    });
    for trial in report.chosen.iter().chain(&report.failure) {
        let kept = &trial.run.stdout;
        assert!(trial.is_clipped && kept.len() < 5000 && kept.contains("2\n...\n상어"));
        assert!(kept.starts_with("first\n") && kept.ends_with("last\n"));
    }
}
