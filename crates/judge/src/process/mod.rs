//! Runs one process under limits, and leaves none of its descendants behind.
//!
//! Helper threads block on the pipes and on the exit, and report through one channel. A quick
//! program is therefore seen to end at once; the timer only matters to one that keeps running.

mod helpers;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

pub(crate) use self::os::is_executable;
use crate::{Error, text};

/// More stdout than this is a flood.
const STDOUT_LIMIT: usize = 8 << 20;
/// Stderr may be endless: at least this much of its end is kept.
const STDERR_KEPT: usize = 256 << 10;
/// How often a running program is held against its limits.
const TICK: Duration = Duration::from_millis(10);
/// How long the pipes may stay open after the exit, held by a process that escaped the tree.
const PIPE_GRACE: Duration = Duration::from_secs(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ends every check in this process, now and later, with [`Error::Interrupted`]: their programs
/// are killed and their scratch folders removed. Call it from a Ctrl-C handler.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
    Cancelled,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) time: Duration,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

struct Exit {
    status: ExitStatus,
    /// In bytes; 0 where the system does not say.
    peak_memory: u64,
}

/// Wall time, less any spell in which the judge itself was stopped, by Ctrl-Z or a closed lid.
struct Clock {
    last: Instant,
    total: Duration,
}

impl Clock {
    /// It is read at every tick, so a far longer gap was such a spell.
    fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        self.total += (now - self.last).min(10 * TICK);
        self.last = now;
        self.total
    }
}

enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Exit(io::Result<Exit>),
}

/// Runs `command` on `input`, which must be small enough to sit in a pipe.
pub(crate) fn run(
    command: Command,
    input: &str,
    limits: Limits,
    cancelled: impl Fn() -> bool,
) -> Result<Run, Error> {
    let action = format!("run {}", command.get_program().display());
    let interrupted = || INTERRUPTED.load(Ordering::Relaxed);
    let run = supervise(command, input, limits, || interrupted() || cancelled());
    if interrupted() { Err(Error::Interrupted) } else { run.map_err(Error::io(action)) }
}

fn supervise(
    command: Command,
    input: &str,
    limits: Limits,
    cancelled: impl Fn() -> bool,
) -> io::Result<Run> {
    let mut clock = Clock { last: Instant::now(), total: Duration::ZERO };
    let (tree, events) = start(command, input)?;
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let (mut exit, mut breach, mut next_tick) = (None, None, TICK);
    loop {
        match events.recv_timeout(TICK) {
            Ok(Event::Stdout(bytes)) if stdout.len() <= STDOUT_LIMIT => stdout.extend(bytes),
            Ok(Event::Stderr(bytes)) => keep_end(&mut stderr, &bytes),
            Ok(Event::Exit(result)) => {
                exit = Some((result?, clock.elapsed()));
                tree.kill();
            }
            Ok(Event::Stdout(_)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        let now = clock.elapsed();
        if exit.as_ref().is_some_and(|(_, time)| now > *time + PIPE_GRACE) {
            break;
        }
        if exit.is_none() && breach.is_none() && now >= next_tick {
            next_tick = now + TICK;
            breach = if cancelled() {
                Some(Ending::Cancelled)
            } else {
                limits.breach(now, tree.resident_memory(), stdout.len())
            };
            if breach.is_some() {
                tree.kill();
            }
        }
    }
    let (exit, time) = exit.ok_or_else(|| io::Error::other("its exit was never reported"))?;
    let breach = breach.or_else(|| limits.breach(time, exit.peak_memory, stdout.len()));
    let ending = breach.unwrap_or(Ending::Exited(exit.status));
    Ok(Run { ending, time, stdout: text::decode(&stdout), stderr: text::decode(&stderr) })
}

impl Limits {
    fn breach(self, time: Duration, memory: u64, stdout: usize) -> Option<Ending> {
        if stdout > STDOUT_LIMIT {
            Some(Ending::Flooded)
        } else if memory > self.memory {
            Some(Ending::OutOfMemory)
        } else {
            (time > self.time).then_some(Ending::OutOfTime)
        }
    }
}

/// Takes the command by value: it holds the pipes' other ends, which must close for them to end.
fn start(mut command: Command, input: &str) -> io::Result<(os::Tree, mpsc::Receiver<Event>)> {
    // The input is in the pipe before the program starts, so it need never read it.
    let (stdin, mut feed) = io::pipe()?;
    feed.write_all(input.as_bytes())?;
    drop(feed);
    let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
    let (tree, child) = os::spawn(command.stdin(stdin).stdout(stdout_end).stderr(stderr_end))?;

    let (sender, events) = mpsc::sync_channel(8);
    forward(stdout, Event::Stdout, sender.clone())?;
    forward(stderr, Event::Stderr, sender.clone())?;
    helpers::begin(move || drop(sender.send(Event::Exit(os::wait(child)))))?;
    Ok((tree, events))
}

fn forward(
    mut pipe: io::PipeReader,
    event: fn(Vec<u8>) -> Event,
    sender: SyncSender<Event>,
) -> io::Result<()> {
    helpers::begin(move || {
        let mut buffer = [0; 8 << 10];
        loop {
            match pipe.read(&mut buffer) {
                Ok(count @ 1..) if sender.send(event(buffer[..count].to_vec())).is_ok() => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    })
}

fn keep_end(kept: &mut Vec<u8>, bytes: &[u8]) {
    if kept.len() > 2 * STDERR_KEPT {
        // Cutting at an ASCII byte leaves the rest valid in its encoding.
        let ascii = kept[STDERR_KEPT..].iter().position(|&byte| byte < b'A');
        kept.drain(..STDERR_KEPT + ascii.unwrap_or(0));
    }
    kept.extend(bytes);
}
