//! Runs one process under limits, and leaves none of its descendants behind.
//!
//! Helper threads block on the pipes and on the exit, and report through one channel. A quick
//! program is therefore seen to end at once; the timer only matters to one that keeps running.

mod helpers;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use tutor::limits::OUTPUT_BYTES;
use tutor::{Crash, Ending, Run};

pub(crate) use self::os::{allow_deep_recursion, is_executable, plainly_named};
use crate::error::{Action, Error};

/// Stderr may be endless: at least this much of its end is kept.
const STDERR_KEPT: usize = 256 << 10;
/// How often a running program is held against its limits.
const TICK: Duration = Duration::from_millis(10);
/// How long the pipes may stay open after the exit, held by a process that escaped the tree.
const PIPE_GRACE: Duration = Duration::from_secs(1);

/// These make Node, Python and compilers colour their output even in a pipe.
const COLOUR_VARIABLES: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    /// How many bytes to keep of the start of stderr. Without this, its end is kept.
    pub(crate) stderr_start: Option<usize>,
}

/// What a tree of processes has used so far. Each is 0 where the system does not say.
#[derive(Clone, Copy, Default)]
struct Usage {
    /// In bytes.
    memory: u64,
    /// How long it has waited for a core. That is the machine's doing, and is not charged.
    starved: Duration,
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
    Exit(io::Result<os::Exited>),
}

/// Runs `command`, whose stdin must be set, unless `stop` ends it first.
pub(crate) fn run(
    mut command: Command,
    limits: Limits,
    stop: impl Fn() -> bool,
) -> Result<Run, Error> {
    let program = command.get_program().to_owned();
    for name in COLOUR_VARIABLES.into_iter().filter(|name| std::env::var_os(name).is_some()) {
        command.env_remove(name);
    }
    if stop() {
        return Err(Error::Stopped);
    }
    let run = supervise(command, limits, &stop);
    if stop() {
        Err(Error::Stopped)
    } else {
        run.map_err(|error| Error::Io(Action::Run(program), error))
    }
}

/// As much of a file that a program wrote as it could have printed.
pub(crate) fn read_output(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(OUTPUT_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn supervise(command: Command, limits: Limits, stop: impl Fn() -> bool) -> io::Result<Run> {
    let mut clock = Clock { last: Instant::now(), total: Duration::ZERO };
    let (tree, events) = start(command)?;
    let (mut stdout, mut stderr, mut starved) = (Vec::new(), Vec::new(), Duration::ZERO);
    let (mut exit, mut breach, mut next_tick) = (None, None, TICK);
    loop {
        match events.recv_timeout(TICK) {
            Ok(Event::Stdout(bytes)) if stdout.len() <= OUTPUT_BYTES => stdout.extend(bytes),
            Ok(Event::Stderr(bytes)) => match limits.stderr_start {
                Some(most) => stderr.extend(bytes.iter().take(most - stderr.len())),
                None => keep_end(&mut stderr, &bytes),
            },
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
            let usage = tree.usage();
            starved = starved.max(usage.starved);
            breach = limits.breach(now.saturating_sub(starved), usage.memory, stdout.len());
            if breach.is_some() || stop() {
                tree.kill();
            }
        }
    }
    let (exited, time) = exit.ok_or(io::ErrorKind::UnexpectedEof)?;
    let (time, (ending, peak_memory)) = (time.saturating_sub(starved), tree.finish(exited)?);
    let ending =
        breach.or_else(|| limits.breach(time, peak_memory, stdout.len())).unwrap_or(ending);
    let [stdout, stderr] = [stdout, stderr].map(|bytes| reader::decode(&bytes));
    let ending = if cfg!(windows) { with_abort(ending, &stderr) } else { ending };
    Ok(Run { ending, time, stdout, stderr, ..Run::default() })
}

/// MinGW's `abort` only ends with status 3, as a program may do by itself.
fn with_abort(ending: Ending, stderr: &str) -> Ending {
    let has_aborted =
        ["Assertion failed", "terminate called", "requested the Runtime to terminate"]
            .iter()
            .any(|words| stderr.contains(words));
    if ending == Ending::Status(3) && has_aborted { Ending::Crash(Crash::Abort) } else { ending }
}

impl Limits {
    fn breach(self, time: Duration, memory: u64, stdout: usize) -> Option<Ending> {
        if stdout > OUTPUT_BYTES {
            Some(Ending::Flooded)
        } else if memory > self.memory {
            Some(Ending::OutOfMemory)
        } else {
            (time > self.time).then_some(Ending::OutOfTime)
        }
    }
}

/// Takes the command by value: it holds the pipes' other ends, which must close for them to end.
fn start(mut command: Command) -> io::Result<(os::Tree, mpsc::Receiver<Event>)> {
    let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
    let (tree, child) = os::spawn(command.stdout(stdout_end).stderr(stderr_end))?;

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
