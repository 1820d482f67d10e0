//! A check from start to end: habits, cases, the failure confirmed, its cause, a simpler case.

mod confirm;
mod explain;
mod form;
mod habits;
mod judging;
mod output;
mod plan;
mod session;
mod setup;
mod several;
mod steps;
mod symptoms;
#[cfg(test)]
mod tests;

pub use self::plan::{Cases, Plan};
use self::session::Session;
use self::setup::Setup;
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
pub async fn check<P: Puzzle, R: Program>(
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
    let setup = Setup::new(plan.format, plan.input_file.clone());
    let mut session = Session::new(program, report, setup, plan.alone, show);
    let result = match judging::judge(&mut session, plan).await {
        Ok(answers) => session.explain(answers, plan.is_chosen()).await,
        Err(error) => Err(error),
    };
    session.read_counterexample();
    if plan.is_chosen() {
        for trial in [&mut report.failure, &mut report.form_fault].into_iter().flatten() {
            trial.clip(plan.output_kept(trial));
        }
    }
    result
}
