//! Reports to word, made with no process.

use std::convert::Infallible;
use std::fmt::Write;
use std::time::Duration;

use teen_shark::{Cell, Sea, best_play};
use tutor::cause::{Cause, Diagnosis, Rarity, Suspect};
use tutor::step::Finding;
use tutor::{Cases, Feed, Format, Language, Plan, Program, Puzzle, Report, Run, Shark, Source};

/// A program that prints this, whatever it reads.
struct Prints(String);

impl Program for Prints {
    type Error = Infallible;

    async fn run(&self, _: &Feed) -> Result<Run, Infallible> {
        Ok(Run { stdout: self.0.clone(), ..Run::default() })
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }
}

/// A source of forty lines, each of which holds its number.
pub(super) fn source() -> Source {
    let line =
        |number| format!("\t\tif (board[row][col] < {number}) best = max(best, sum); // <u>\n");
    let text = (1..=40).map(line).collect::<Vec<_>>().concat();
    Source {
        name: "my_solution_final.cpp".into(),
        language: Language::Cpp,
        text,
        notes: Vec::new(),
    }
}

/// The report of a search that found just that the program prints `output` for `case`.
pub(super) fn report<P: Puzzle>(case: P::Case, output: &str) -> Report<P> {
    let cases = Cases::Chosen(vec![case]);
    let plan = Plan { cases, format: Format::Baekjoon, input_file: None, alone: true };
    let (program, mut report) = (Prints(output.to_owned()), Report::new(None));
    let Ok(()) = pollster::block_on(tutor::check(&program, &plan, &mut report, &mut |_, _| {}));
    Report { source: Some(source()), chosen: Vec::new(), notes: Vec::new(), ..report }
}

/// The report on a program with just this mistake.
pub(super) fn diagnosed<P: Puzzle>(suspect: Suspect<P::Slip>) -> Report<P> {
    let diagnosis = Diagnosis::<P> {
        rules: P::rules(&suspect.slips),
        causes: vec![Cause { suspect, alike: Vec::new() }],
        exact: true,
        matched: 40,
        compared: 40,
        rarity: Rarity { wrong: 3, tried: 5000, passes_samples: true, ..Rarity::default() },
    };
    let mut cases = P::suite().into_iter().chain(P::rare_cases());
    let case = cases.find(|case| diagnosis.answer(case) != P::answer(case)).unwrap();
    let output = format!("debug 1 2 3\n{}\n", diagnosis.answer(&case));
    Report { diagnosis: Some(diagnosis), ..report(case, &output) }
}

pub(super) fn mistakes<P: Puzzle>() -> impl Iterator<Item = Suspect<P::Slip>> {
    Suspect::all::<P>().into_iter().filter(|suspect| suspect.is_named)
}

pub(super) fn mistake<P: Puzzle>(id: &str) -> Suspect<P::Slip> {
    mistakes::<P>().find(|suspect| suspect.id == id).unwrap()
}

/// A step on line 30, from a program whose fourth board on the first sample is wrong.
pub(super) fn wrong_step() -> Finding {
    let [case, ..] = Shark::samples();
    let numbers = |sea: &Sea| Cell::ALL.map(|cell| sea.fish_at(cell).map_or(0, |it| it.0.number()));
    let play = best_play(&case);
    let mut boards: Vec<_> =
        play.moves()[0].swims[..4].iter().map(|it| numbers(&it.after)).collect();
    boards[3].swap(12, 15);
    let mut output = String::new();
    for row in boards.concat().chunks(4) {
        writeln!(output, "{} {} {} {}", row[0], row[1], row[2], row[3]).unwrap();
    }
    let Some(Finding::Wrong(mut step)) = report::<Shark>(case, &(output + "1\n")).step else {
        panic!("no step was found")
    };
    step.line = Some(30);
    Finding::Wrong(step)
}
