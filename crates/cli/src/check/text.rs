//! A check's result in words.

use std::path::Path;

use judge::{Counterexample, Diagnosis, Options, Report, Trend, Verdict};

use crate::puzzle::Puzzle;
use crate::terminal::{BAD, GOOD, NOTICE, STRONG, counted, escape, paint, wrap};

const OUTPUT_LINES: usize = 10;
const COMPILER_LINES: usize = 40;
const LONGEST_LINE: usize = 200;

pub(super) fn describe<P: Puzzle>(
    report: &Report<P>,
    options: &Options,
    saved: Option<&Path>,
) -> String {
    let mut paragraphs = vec![headline(report, options)];
    paragraphs.extend(report.compiler_message.as_deref().map(compiler_message));
    if let Some(example) = &report.counterexample {
        paragraphs.push(counterexample(example, report.verdict));
        paragraphs.extend(advice(report, options));
        paragraphs.push(next_step::<P>(&example.case, saved));
    }
    paragraphs.join("\n\n") + "\n"
}

fn headline<P: Puzzle>(report: &Report<P>, options: &Options) -> String {
    let (case, all) = (format!("on case {}", report.cases), counted(report.cases, "case"));
    let summary = match report.verdict {
        Verdict::Accepted => format!("Accepted: all {all} right"),
        Verdict::PresentationError => format!("All {all} right, but with extra output"),
        Verdict::WrongAnswer => format!("Wrong answer {case}"),
        Verdict::RuntimeError => format!("Runtime error {case}"),
        Verdict::TimeLimit => format!("Over {} s {case}", options.time_limit.as_secs_f64()),
        Verdict::MemoryLimit => format!("Over {} MB of memory {case}", options.memory_limit >> 20),
        Verdict::OutputLimit => format!("A flood of output {case}"),
        Verdict::CompileError => "The source does not compile".to_owned(),
    };
    let code =
        paint(if report.verdict == Verdict::Accepted { GOOD } else { BAD }, report.verdict.code());
    let (seed, slowest) = (options.seed, report.slowest.as_secs_f64());
    if report.cases == 0 {
        return format!("{code}  {summary} (seed {seed})");
    }
    let headline = format!("{code}  {summary} (seed {seed}, slowest run {slowest:.3} s)");
    if report.slowest <= P::NAME.facts().time_limit || report.verdict == Verdict::TimeLimit {
        return headline;
    }
    let (warning, limit) = (paint(NOTICE, "Warning:"), P::NAME.facts().time_limit.as_secs());
    format!("{headline}\n{warning} the slowest run is over the original limit of {limit} s.")
}

/// A compiler's first error is the one to read.
fn compiler_message(message: &str) -> String {
    let mut lines: Vec<_> = message.lines().take(COMPILER_LINES).map(shown).collect();
    lines.extend(message.lines().nth(COMPILER_LINES).map(|_| "...".to_owned()));
    lines.join("\n")
}

fn counterexample(example: &Counterexample<impl ToString>, verdict: Verdict) -> String {
    let mut lines = vec![
        format!("{}\n{}", paint(STRONG, "Input"), example.case.to_string()),
        field("Expected", &example.expected.0.to_string()),
        field("Output", &example.stdout),
    ];
    lines.extend(example.crash.as_deref().map(|crash| field("Ended by", crash)));
    if !example.stderr.trim().is_empty()
        && (verdict != Verdict::WrongAnswer || example.stdout.trim().is_empty())
    {
        lines.push(field("Stderr", &example.stderr));
    }
    lines.join("\n")
}

/// The last lines of the program's text, beside a title.
fn field(title: &str, text: &str) -> String {
    let mut lines: Vec<_> = text.trim_end().lines().map(shown).collect();
    if lines.len() > OUTPUT_LINES {
        lines.splice(..lines.len() - OUTPUT_LINES, ["...".to_owned()]);
    }
    let text = if lines.is_empty() { "(nothing)".to_owned() } else { lines.join("\n          ") };
    format!("{}  {text}", paint(STRONG, format!("{title:8}")))
}

fn shown(line: &str) -> String {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((cut, _)) => escape(&line[..cut]) + "...",
        None => escape(line),
    }
}

fn advice<P: Puzzle>(report: &Report<P>, options: &Options) -> Option<String> {
    if let Some(diagnosis) = &report.diagnosis {
        return Some(named_mistake::<P>(diagnosis));
    }
    let text = match (report.verdict, &report.opened_file, report.trend) {
        (Verdict::PresentationError, ..) => {
            "Remove the debug output, or send it to stderr: a judge wants only the answer."
                .to_owned()
        }
        (_, Some(file), _) if options.input_file.is_none() => opened_file(&escape(file)),
        (_, _, Some(Trend::TooHigh(count))) => format!(
            "No known mistake matches. All {count} wrong answers were too high, which suggests a \
             move that the rules forbid."
        ),
        (_, _, Some(Trend::TooLow(count))) => format!(
            "No known mistake matches. All {count} wrong answers were too low, which suggests a \
             move that is never tried."
        ),
        (_, _, Some(Trend::Mixed(count))) => format!(
            "No known mistake matches. Of {count} wrong answers some were too high and some too \
             low, which suggests a move that goes astray, or state that is not restored."
        ),
        (Verdict::WrongAnswer, ..) => unreadable(report.counterexample.as_ref()?)?.to_owned(),
        _ => return None,
    };
    Some(wrap(&text, 0))
}

/// Why output may be wrong although the program worked the answer out.
fn unreadable<Case>(example: &Counterexample<Case>) -> Option<&'static str> {
    let answer = example.expected.0.to_string();
    let mut numbers = example.stdout.split(|c: char| !c.is_ascii_digit());
    if example.stdout.trim().is_empty() {
        Some("Nothing came on stdout. The answer must be printed there, not to a file.")
    } else {
        numbers.any(|number| number == answer).then_some(
            "The answer is in the output, but it must be the last word, on its own. Remove the rest, \
             or send it to stderr.",
        )
    }
}

fn opened_file(name: &str) -> String {
    let is_local = !name.contains("..") && !name.contains(':') && !name.starts_with(['/', '\\']);
    let quote = if name.contains(' ') { "\"" } else { "" };
    let other_way = if is_local {
        format!(", or check again with --input-file {quote}{name}{quote}")
    } else {
        String::new()
    };
    format!(
        "The source seems to open the file {name}, but a judge gives the input on stdin. Read stdin{other_way}"
    )
}

fn named_mistake<P: Puzzle>(diagnosis: &Diagnosis<P::Mistake>) -> String {
    let [id, habit, rule, hint] = P::advice(diagnosis.mistake);
    let title = if diagnosis.exact { "Diagnosis" } else { "A guess, not certain" };
    let (matched, compared) = (diagnosis.matched, diagnosis.compared);
    let finding =
        format!("Your answers match, on {matched} of {compared} cases, a program that {}.", habit);
    [
        paint(STRONG, format!("{title}: {}", id)),
        wrap(&finding, 0),
        format!("{}  {}", paint(STRONG, "The rule"), wrap(rule, 10)),
        format!("{}  {}", paint(STRONG, "The code"), wrap(hint, 10)),
    ]
    .join("\n")
}

/// A command that works as it is in sh, PowerShell and cmd.
fn next_step<P: Puzzle>(case: &P::Case, saved: Option<&Path>) -> String {
    let name = P::FORM.name;
    let numbers = case.to_string().trim_end().replace('\n', " / ");
    let saved =
        saved.map(|path| format!("Saved as {} and .out\n", escape(&path.to_string_lossy())));
    format!(
        "{}To see the best play:\n  echo \"{numbers}\" | puzzles {name} --explain",
        saved.unwrap_or_default()
    )
}
