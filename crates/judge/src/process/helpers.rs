//! Threads that are kept for the next process: starting three a case slows a quick program's check.

use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, thread};

type Task = Box<dyn FnOnce() + Send>;

static IDLE: Mutex<Vec<Sender<Task>>> = Mutex::new(Vec::new());

/// Begins `task` at once, on a thread that does nothing else until it ends. So it may block.
pub(super) fn begin(task: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let waiting = idle().pop();
    let helper = waiting.map_or_else(new_helper, Ok)?;
    helper.send(Box::new(task)).map_err(|_| io::Error::other("a helper thread has ended"))
}

fn new_helper() -> io::Result<Sender<Task>> {
    let (helper, tasks) = mpsc::channel::<Task>();
    let itself = helper.clone();
    thread::Builder::new().spawn(move || {
        for task in tasks {
            task();
            idle().push(itself.clone());
        }
    })?;
    Ok(helper)
}

fn idle() -> MutexGuard<'static, Vec<Sender<Task>>> {
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blocked_task_holds_up_no_later_one() {
        let (release, blocked) = mpsc::channel();
        let (report, reports) = mpsc::channel();
        begin(move || report.send(blocked.recv()).unwrap()).unwrap();
        begin(move || release.send("released").unwrap()).unwrap();
        assert_eq!(reports.recv().unwrap(), Ok("released"));
    }
}
