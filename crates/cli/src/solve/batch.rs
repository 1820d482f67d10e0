//! Answers a stream of cases in order, on several threads once it proves long.
//!
//! Each thread reads a batch, solves it, and waits its turn to write. The output itself is the
//! baton: it travels from the thread of one batch to the thread of the next.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::{mem, thread};

use anyhow::Context;
use views::Draw;

use super::output::Output;
use super::view::View;
use crate::input::Input;
use crate::language::tr;

/// Cases to answer on this thread before others are started.
const SOLO_CASES: usize = 1000;
/// Reading is serial, so more would only wait for it.
const MOST_THREADS: usize = 8;

struct Queue<P: Draw> {
    reader: Input<P>,
    /// Brings the output once every batch read so far is written.
    baton: Receiver<Output>,
}

pub(super) fn answer_all<P: Draw>(
    mut reader: Input<P>,
    view: View,
    mut output: Output,
) -> anyhow::Result<Output> {
    let mut answered = 0;
    while answered < SOLO_CASES {
        let batch = reader.next_batch(view.batch_size().min(SOLO_CASES));
        output.write(&view.render::<P>(&batch.cases))?;
        if let Some(end) = batch.end {
            return end.map(|()| output);
        }
        answered += batch.cases.len();
    }

    let (first_turn, baton) = mpsc::channel();
    let _ = first_turn.send(output);
    let queue = Arc::new(Mutex::new(Queue { reader, baton }));
    let (finish, finished) = mpsc::channel();
    for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS) {
        let (queue, finish) = (Arc::clone(&queue), finish.clone());
        // Not joined: after a failed write, another thread may be waiting for input for ever.
        let worker = move || work(&queue, view, &finish);
        thread::Builder::new()
            .spawn(worker)
            .with_context(|| tr!("cannot start a thread", "스레드를 시작할 수 없습니다"))?;
    }
    drop(finish);
    finished.recv()?
}

/// Returns once the baton has been dropped or sent to `finish`.
fn work<P: Draw>(
    queue: &Mutex<Queue<P>>,
    view: View,
    finish: &Sender<anyhow::Result<Output>>,
) -> Option<()> {
    loop {
        let (pass_on, next_baton) = mpsc::channel();
        let (batch, baton) = {
            let mut queue = queue.lock().ok()?;
            (queue.reader.next_batch(view.batch_size()), mem::replace(&mut queue.baton, next_baton))
        };
        let rendered = view.render::<P>(&batch.cases);
        let mut output = baton.recv().ok()?;
        match output.write(&rendered).err().map(Err).or(batch.end) {
            Some(end) => return finish.send(end.map(|()| output)).ok(),
            None => pass_on.send(output).ok()?,
        }
    }
}
