//! Process trees on Unix: a process group, and on Linux whatever `/proc` shows below it.

#![expect(unsafe_code, reason = "std has no `kill` for a group, and no peak memory")]

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::{fs, io, mem};

use libc::pid_t;

use super::Exit;

/// A process and its descendants. Dropping it kills them.
pub(super) struct Tree {
    root: pid_t,
}

pub(super) fn spawn(command: &mut Command) -> io::Result<(Tree, Child)> {
    let child = command.process_group(0).spawn()?;
    Ok((Tree { root: child.id().cast_signed() }, child))
}

/// Unlike `Child::wait`, this learns the peak memory, which a short run could hide between ticks.
#[expect(clippy::needless_pass_by_value, reason = "nothing may wait for the child again")]
pub(super) fn wait(child: Child) -> io::Result<Exit> {
    let (mut status, mut usage) = (0, no_usage());
    // SAFETY: both pointers are to live locals, and the id is that of our own unreaped child.
    while unsafe { libc::wait4(child.id().cast_signed(), &raw mut status, 0, &raw mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    // On Linux a child's peak starts from ours, so it says nothing until it is higher.
    let peak = if usage.ru_maxrss > own_peak() { usage.ru_maxrss } else { 0 };
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok(Exit {
        status: ExitStatus::from_raw(status),
        peak_memory: u64::try_from(peak).unwrap_or(0) * unit,
    })
}

fn own_peak() -> libc::c_long {
    let mut usage = no_usage();
    // SAFETY: the pointer is to a live local.
    unsafe { libc::getrusage(libc::RUSAGE_SELF, &raw mut usage) };
    usage.ru_maxrss
}

fn no_usage() -> libc::rusage {
    // SAFETY: `rusage` is plain integers, so all zeroes is a valid value.
    unsafe { mem::zeroed() }
}

pub(crate) fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0)
}

impl Tree {
    pub(super) fn kill(&self) {
        // A descendant may have left the group. A negative id names the group itself.
        for target in self.members().into_iter().skip(1).chain([-self.root]) {
            // SAFETY: `kill` takes no pointer; a target that is already gone is only an error code.
            unsafe { libc::kill(target, libc::SIGKILL) };
        }
    }

    /// In bytes, summed over the tree. It is 0 where there is no `/proc`.
    pub(super) fn resident_memory(&self) -> u64 {
        let kilobytes = |process| {
            let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
            let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
            line.split_whitespace().next()?.parse::<u64>().ok()
        };
        self.members().into_iter().filter_map(kilobytes).sum::<u64>() * 1024
    }

    /// The root first.
    fn members(&self) -> Vec<pid_t> {
        let (mut members, mut next) = (vec![self.root], 0);
        while let Some(process) = members.get(next) {
            for thread in
                fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten()
            {
                let children =
                    fs::read_to_string(thread.path().join("children")).unwrap_or_default();
                members
                    .extend(children.split_whitespace().filter_map(|id| id.parse::<pid_t>().ok()));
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
