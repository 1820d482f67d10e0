//! Process trees on Windows: a job object that kills its members when it closes.

use std::cell::Cell;
use std::io;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use tutor::{Crash, Ending};
use win32job::{ExtendedLimitInfo, Job};

use super::Usage;

/// A process and its descendants. Dropping it kills them.
pub(super) struct Tree(Cell<Option<Job>>);

pub(super) fn spawn(command: &mut Command) -> io::Result<(Tree, Child)> {
    const CREATE_SUSPENDED: u32 = 4;
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    // It joins the job before it runs, so that a launcher cannot start anything outside it.
    let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
    let joined = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
    if let Err(error) = joined.and_then(|()| resume(&child)) {
        child.kill()?;
        return Err(error);
    }
    Ok((Tree(Cell::new(Some(job))), child))
}

#[expect(unsafe_code, reason = "std can start a process suspended, but not resume it")]
fn resume(child: &Child) -> io::Result<()> {
    #[link(name = "ntdll")]
    unsafe extern "system" {
        fn NtResumeProcess(process: RawHandle) -> i32;
    }
    // SAFETY: the call only takes a handle, which `child` keeps open.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("it did not resume (status {status:#x})"))),
    }
}

/// Proof that the root has ended.
pub(super) struct Exited(ExitStatus);

pub(super) fn wait(mut child: Child) -> io::Result<Exited> {
    child.wait().map(Exited)
}

/// A program's stack is fixed when it is linked.
pub(crate) fn allow_deep_recursion() {}

fn ending(status: ExitStatus) -> Ending {
    let code = status.code().unwrap_or(1);
    match code.cast_unsigned() {
        0 => Ending::Success,
        0xC000_0005 | 0xC000_00FD => Ending::Crash(Crash::BadAccess),
        0xC000_0409 => Ending::Crash(Crash::Abort),
        0xC000_0094 => Ending::Crash(Crash::Arithmetic),
        0xC000_0135 | 0xC000_0139 => Ending::Crash(Crash::MissingLibrary),
        _ => Ending::Status(code),
    }
}

pub(crate) fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["exe", "com", "bat", "cmd"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

impl Tree {
    pub(super) fn kill(&self) {
        drop(self.0.take());
    }

    /// Not measured: a job counts committed memory, which would condemn an idle JVM.
    #[expect(clippy::unused_self, reason = "it mirrors the Unix module")]
    pub(super) fn usage(&self) -> Usage {
        Usage::default()
    }

    /// How the root ended, and its peak memory in bytes.
    #[expect(clippy::unused_self, clippy::unnecessary_wraps, reason = "it mirrors the Unix module")]
    pub(super) fn finish(self, Exited(status): Exited) -> io::Result<(Ending, u64)> {
        Ok((ending(status), 0))
    }
}
