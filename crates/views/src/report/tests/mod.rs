mod reports;

use std::time::Duration;

use serde_json::{Value, json};
use tutor::step::Finding;
use tutor::{
    Answer, Coverage, ErrorSummary, Format, Note, Place, Puzzle, Report, Searched, Shark, Source,
    Tendency, Topic, Verdict, Yut,
};

use self::reports::{diagnosed, mistake, mistakes, report, source, wrong_step};
use super::*;
use crate::style::width;
use crate::{Draw, Lang};

fn checked<P: Puzzle>(report: &Report<P>, lang: Lang) -> Checked<'_, P> {
    let setting = Setting {
        lang,
        seed: 123_456,
        time_limit: Duration::from_secs(10),
        memory_limit: 512,
        format: Format::Baekjoon,
        has_own_tool: false,
        watching: false,
        host: Host::Terminal(".\\puzzles"),
    };
    Checked { program: "a.cpp", report, setting, saved: None }
}

fn plain<P: Draw>(checked: &Checked<'_, P>) -> String {
    anstream::adapter::strip_str(&text(checked)).to_string()
}

/// The words of `text`, however its lines are broken.
fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn english<P: Draw>(report: &Report<P>) -> String {
    words(&plain(&checked(report, Lang::En)))
}

fn fields<P: Draw>(report: &Report<P>) -> Value {
    serde_json::from_str(&json(&checked(report, Lang::En))).unwrap()
}

/// The last screen of a report, in which every line fits.
#[track_caller]
fn last_screen<P: Draw>(checked: &Checked<'_, P>) -> String {
    let text = plain(checked);
    let lines: Vec<_> = text.lines().collect();
    assert!(lines.iter().all(|line| width(line) < 80), "{text}");
    lines[lines.len().saturating_sub(23)..].join("\n")
}

fn assert_conclusions_fit<P: Draw>(step: Option<&Finding>) {
    for suspect in mistakes::<P>() {
        let mut report = diagnosed::<P>(suspect.clone());
        report.diagnosis.as_mut().unwrap().causes[0].alike = mistakes::<P>().take(3).collect();
        report.places = vec![
            Place { lines: 1..=20, focus: 12, topic: Topic::Choice },
            Place { lines: 21..=25, focus: 22, topic: Topic::Undo },
        ];
        for (lang, exact) in Lang::ALL.into_iter().flat_map(|lang| [(lang, true), (lang, false)]) {
            // A step would outweigh a guess.
            report.step = step.filter(|_| exact).cloned();
            report.tendency = Some(Tendency::NeverAbove);
            let diagnosis = report.diagnosis.as_mut().unwrap();
            (diagnosis.exact, diagnosis.matched) = (exact, if exact { 40 } else { 31 });
            let checked = Checked { saved: Some("tests/a-1.in"), ..checked(&report, lang) };
            let (screen, said) =
                (last_screen(&checked), P::describe(&suspect.slips, checked.look()));
            let trial = report.counterexample().unwrap();
            let [input, expected] = [trial.case.to_string(), trial.expected.to_string()];
            let place = "my_solution_final.cpp:12 12 | if (board[row][col] < 12)";
            let next = lang.pick("Next", "할 일");
            for part in ["WA ", &input, &expected, &said.behaviour, said.code, place, next] {
                assert!(words(&screen).contains(&words(part)), "{part}\n{screen}");
            }
            assert!(!plain(&checked).contains("debug"));
        }
    }
}

#[test]
fn the_conclusion_of_every_shark_mistake_fits_the_screen() {
    assert_conclusions_fit::<Shark>(Some(&wrong_step()));
}

#[test]
fn the_conclusion_of_every_yut_mistake_fits_the_screen() {
    assert_conclusions_fit::<Yut>(None);
}

#[test]
fn a_step_with_no_cause_is_the_conclusion_and_names_its_own_input() {
    let [first, second, ..] = Shark::samples();
    let report = Report { step: Some(wrong_step()), ..report::<Shark>(second, "1") };
    for lang in Lang::ALL {
        let (checked, line) = (checked(&report, lang), "30 | if (board[row][col] < 30)");
        let screen = last_screen(&checked);
        assert!(
            ["WA ", &second.to_string(), line].iter().all(|part| screen.contains(part)),
            "{screen}"
        );
        assert!(
            plain(&checked).contains(&first.to_string())
                && fragment(&checked).contains(first.to_string().trim())
        );
    }
    assert!(english(&report).contains("The board changed here."));
    assert_eq!(fields(&report)["first_wrong_step"]["input"], first.to_string());
}

#[test]
fn every_form_drops_a_guess_that_a_step_outweighs() {
    let mut report = diagnosed::<Shark>(mistake::<Shark>("score-only-at-wall"));
    let diagnosis = report.diagnosis.as_mut().unwrap();
    (diagnosis.exact, diagnosis.matched) = (false, 31);
    let forms = |report: &Report<Shark>| {
        let checks = [checked(report, Lang::En)];
        [text(&checks[0]), fragment(&checks[0]), table(&checks, Lang::En)]
            .map(|it| it.contains("Guess"))
    };
    assert_eq!((forms(&report), &fields(&report)["diagnosis"]["matched"]), ([true; 3], &json!(31)));
    assert!(english(&report).contains("31 of 40") && !english(&report).contains("online"));

    report.step = Some(wrong_step());
    assert_eq!(forms(&report), [false; 3]);
    assert!(fields(&report)["diagnosis"].is_null() && fields(&report)["causes"] == json!([]));
}

#[test]
fn each_alternative_has_its_own_advice() {
    let [likeliest, other] = ["forty-unshared", "finished-piece-moves"].map(mistake::<Yut>);
    let mut report = diagnosed::<Yut>(likeliest);
    report.diagnosis.as_mut().unwrap().causes[0].alike = vec![other.clone(), other.clone()];
    let said = Yut::describe(&other.slips, checked(&report, Lang::En).look());
    let both = format!("Also fits {} Check {}", said.behaviour, said.code);
    assert_eq!(english(&report).matches(&both).count(), 1);
    assert!(fields(&report)["causes"][0]["text"].as_str().unwrap().ends_with(&said.behaviour));
}

#[test]
fn a_wrong_entry_is_underlined_in_every_form() {
    let topic = Topic::WrongEntry { written: "18".into(), right: "19".into(), span: 24..26 };
    let places = vec![Place { lines: 17..=19, focus: 18, topic }];
    let report = Report { places, ..report::<Yut>(Yut::samples()[0], "1") };
    let (checked, label) =
        (checked(&report, Lang::En), "This entry is wrong: `18` should be `19`.");
    assert!(
        plain(&checked).contains(&format!("// <u>\n   | {:22}^^\n19 |", "")),
        "{}",
        plain(&checked)
    );
    assert!(
        fragment(&checked).contains("&lt; <mark>18</mark>) best")
            && !fragment(&checked).contains("<u>")
    );
    assert_eq!(
        fields(&report)["places"],
        json!([{"first_line": 17, "last_line": 19, "text": label}])
    );
    assert_eq!(
        marks(&checked),
        [Mark { first_line: 17, last_line: 19, focus: 18, label: label.into() }]
    );
}

#[test]
fn any_line_can_be_shown() {
    let long = format!("x = [{}]", "'물고기', ".repeat(60));
    for text in
        ["", "\n\n\n", " \t \n", "\u{3000}가\u{1b}[2J\r\n", &long, &format!("{:90}{long}\ny", "")]
    {
        for line in 0..3 {
            let notes =
                vec![Note::Exception(ErrorSummary { what: "Boom".into(), line: Some(line) })];
            let source = Some(Source { text: text.to_owned(), ..source() });
            let report = Report { source, notes, ..report::<Yut>(Yut::samples()[0], "1") };
            let checked = checked(&report, Lang::En);
            assert!(plain(&checked).contains("Boom") && fragment(&checked).contains("Boom"));
            assert_eq!(
                marks(&checked).len(),
                usize::from((1..=text.lines().count()).contains(&line))
            );
        }
    }
}

#[test]
fn with_no_cause_the_facts_are_given() {
    let above = |given, best| Tendency::Above { given: Answer(given), best: Answer(best) };
    for (searched, tendency, sentences) in [
        (
            Searched::Wholly,
            Tendency::AlwaysOff(-2),
            "No cause was found. Every answer was too low by exactly 2.",
        ),
        (
            Searched::Partly,
            Tendency::NeverAbove,
            "Time ran out before a cause was found. No answer was above",
        ),
        (Searched::Wholly, above(200, 190), "On this input your program answers 200"),
        (Searched::Wholly, above(150, 133), "On another input your program answers 150"),
    ] {
        let (searched, tendency) = (Some(searched), Some(tendency));
        let text =
            english(&Report { searched, tendency, ..report::<Yut>(Yut::samples()[0], "200") });
        assert!(text.contains(sentences) && text.ends_with(".\\puzzles yut --explain"), "{text}");
    }
}

#[test]
fn an_accepted_program_is_told_how_much_was_run() {
    let rare_cases_cut = Some(Coverage { run: 12, total: 300 });
    let report = Report { rare_cases_cut, ..report::<Yut>(Yut::samples()[0], "190") };
    assert_eq!(report.verdict(), Verdict::Accepted);
    assert!(english(&report).contains("only 12 of the 300"));
}

#[test]
fn a_browser_gets_no_advice_for_a_terminal() {
    let notes = vec![Note::Slow, Note::OtherPuzzle];
    let report = Report { notes, ..report::<Shark>(Shark::samples()[0], "1") };
    let mut checked = checked(&report, Lang::En);
    let advice = ["puzzles check yut", "--watch", "original limit"];
    assert_eq!(advice.map(|part| fragment(&checked).contains(part)), [true; 3]);
    checked.setting.host = Host::Browser;
    assert_eq!(advice.map(|part| fragment(&checked).contains(part)), [false; 3]);
}

#[test]
fn a_table_gives_sentences_and_the_compilers_reason() {
    let wrong = diagnosed::<Yut>(mistake::<Yut>("forty-unshared"));
    let message = "a.cpp: In function 'main':\na.cpp:3:1: error: expected ';'\n".to_owned();
    let refused = Report::<Yut> { compile_error: Some(message), ..Report::new(None) };
    for program in ["a.cpp", &"long/".repeat(9)] {
        let checks =
            [&wrong, &refused].map(|report| Checked { program, ..checked(report, Lang::En) });
        let table = table(&checks, Lang::En);
        assert!(table.lines().all(|line| width(line) < 80), "{table}");
        let said = Yut::describe(&mistake::<Yut>("forty-unshared").slips, checks[0].look());
        assert!(
            words(&table).contains(&said.behaviour) && table.contains("3:1: error: expected"),
            "{table}"
        );
    }
}
