//! Process trees on Unix: a process group, and on Linux whatever `/proc` shows below it.
//!
//! An id is free for another process once it has been reaped. So the root is reaped last of all,
//! and a descendant, which its parent may reap at any time, is signalled only through a handle.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{fs, io, mem};

use rustix::io::retry_on_intr;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use tutor::{Crash, Ending};

use super::Usage;

/// Half the usual memory limit, so that endless recursion is still a crash.
const STACK: u64 = 256 << 20;

/// A process and its descendants. Dropping it kills them.
pub(super) struct Tree {
    root: Pid,
}

/// Proof that the root has ended. It is not yet reaped.
pub(super) struct Exited(());

pub(super) fn spawn(command: &mut Command) -> io::Result<(Tree, Child)> {
    let child = command.process_group(0).spawn()?;
    Ok((Tree { root: Pid::from_child(&child) }, child))
}

#[expect(clippy::needless_pass_by_value, reason = "nothing else may wait for the child")]
pub(super) fn wait(child: Child) -> io::Result<Exited> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    retry_on_intr(|| process::waitid(WaitId::Pid(Pid::from_child(&child)), options))?;
    Ok(Exited(()))
}

/// Gives every process started from now on a large stack, as Baekjoon does.
pub(crate) fn allow_deep_recursion() {
    let maximum = process::getrlimit(Resource::Stack).maximum;
    let current = Some(maximum.map_or(STACK, |maximum| maximum.min(STACK)));
    _ = process::setrlimit(Resource::Stack, Rlimit { current, maximum });
}

pub(crate) fn plainly_named(folder: std::path::PathBuf) -> std::path::PathBuf {
    folder
}

pub(crate) fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
}

impl Tree {
    pub(super) fn kill(&self) {
        #[cfg(target_os = "linux")]
        self.kill_descendants();
        _ = process::kill_process_group(self.root, Signal::KILL);
    }

    /// Some may have left the group.
    #[cfg(target_os = "linux")]
    fn kill_descendants(&self) {
        let open = |id| Some((id, process::pidfd_open(id, process::PidfdFlags::empty()).ok()?));
        let handles: Vec<_> = self.members().into_iter().skip(1).filter_map(open).collect();
        if handles.is_empty() {
            return;
        }
        // An id that is still in the tree was not given away before its handle was opened.
        let members = self.members();
        for (_, handle) in handles.iter().filter(|(id, _)| members.contains(id)) {
            _ = process::pidfd_send_signal(handle, Signal::KILL);
        }
    }

    pub(super) fn usage(&self) -> Usage {
        let kilobytes = |&id: &Pid| {
            let status = fs::read_to_string(folder(id).join("status")).ok()?;
            let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
            line.split_whitespace().next()?.parse::<u64>().ok()
        };
        let members = self.members();
        let schedules = members.iter().flat_map(|&id| of_each_thread(id, "schedstat"));
        let waits = schedules.filter_map(|line| line.split_whitespace().nth(1)?.parse().ok());
        Usage {
            memory: members.iter().filter_map(kilobytes).sum::<u64>() * 1024,
            starved: Duration::from_nanos(waits.max().unwrap_or(0)),
        }
    }

    /// How the root ended, and its peak memory in bytes, which a short run hides between ticks.
    #[expect(unsafe_code, reason = "no safe call gives a child's peak memory")]
    pub(super) fn finish(self, _: Exited) -> io::Result<(Ending, u64)> {
        let root = mem::ManuallyDrop::new(self).root.as_raw_nonzero().get();
        // SAFETY: `rusage` is plain integers, so all zeroes is a valid value.
        let (mut status, mut usage, mut own) =
            (0, unsafe { mem::zeroed() }, unsafe { mem::zeroed() });
        // SAFETY: the pointers are to live locals, and the id is that of our own unreaped child.
        if unsafe { libc::wait4(root, &raw mut status, 0, &raw mut usage) } < 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the pointer is to a live local.
        unsafe { libc::getrusage(libc::RUSAGE_SELF, &raw mut own) };
        // On Linux a child's peak starts from ours, so it says nothing until it is higher.
        let peak = if usage.ru_maxrss > own.ru_maxrss { usage.ru_maxrss } else { 0 };
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        Ok((ending(ExitStatus::from_raw(status)), u64::try_from(peak).unwrap_or(0) * unit))
    }

    /// The root first. Where there is no `/proc`, the root alone.
    fn members(&self) -> Vec<Pid> {
        let (mut members, mut next) = (vec![self.root], 0);
        while let Some(&id) = members.get(next) {
            for children in of_each_thread(id, "children") {
                let ids = children.split_whitespace();
                members.extend(ids.filter_map(|id| Pid::from_raw(id.parse().ok()?)));
            }
            next += 1;
        }
        members
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.kill();
    }
}

fn folder(id: Pid) -> PathBuf {
    format!("/proc/{}", id.as_raw_nonzero()).into()
}

fn of_each_thread(id: Pid, file: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(folder(id).join("task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| fs::read_to_string(thread.path().join(file)).ok())
}

fn ending(status: ExitStatus) -> Ending {
    match (status.code(), status.signal().unwrap_or(0)) {
        (Some(0), _) => Ending::Success,
        (Some(code), _) => Ending::Status(code),
        (None, libc::SIGSEGV | libc::SIGBUS) => Ending::Crash(Crash::BadAccess),
        (None, libc::SIGABRT) => Ending::Crash(Crash::Abort),
        (None, libc::SIGFPE) => Ending::Crash(Crash::Arithmetic),
        (None, signal) => Ending::Crash(Crash::Signal(signal)),
    }
}
