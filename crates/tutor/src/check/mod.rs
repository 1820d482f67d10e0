//! A check from start to end: habits, cases, the failure confirmed, its cause, a simpler case.

mod confirm;
mod explain;
mod habits;
mod judging;
mod output;
mod plan;
mod session;
mod steps;
mod symptoms;
#[cfg(test)]
mod tests;

pub use self::plan::{Cases, Plan};
use self::session::{Session, Setup};
use crate::habit::Habit;
use crate::note::Note;
use crate::program::Program;
use crate::puzzle::Puzzle;
use crate::report::{Event, Report};
use crate::trial::Format;

/// Judges `program`, filling in `report` and telling `show` what happens.
///
/// # Errors
/// If the program cannot be run, or the check is interrupted. The report keeps what was found.
pub fn check<P: Puzzle, R: Program>(
    program: &R,
    plan: &Plan<P>,
    report: &mut Report<P>,
    show: &mut dyn FnMut(Event, &Report<P>),
) -> Result<(), R::Error> {
    report.fed = plan.format;
    if plan.format == Format::Swea {
        // Only Baekjoon wants the class to be `Main`.
        report.notes.retain(|note| !matches!(note, Note::Habit(Habit::ClassName(_))));
    }
    let setup = Setup { format: plan.format, file: plan.input_file.clone(), patience: None };
    let mut session = Session::new(program, report, setup, plan.alone, show);
    let result = judging::judge(&mut session, plan)
        .and_then(|evidence| session.explain(evidence, plan.is_chosen()));
    session.read_counterexample();
    result
}
